// Each access runs often enough to get its inline cache, and must give the same answers from it.
function repeat(access) {
  const answers = [];
  for (let turn = 0; turn < 40; turn++) {
    try {
      answers.push(access(turn));
    } catch (error) {
      answers.push(error.message);
    }
  }
  console.log([...new Set(answers)].join(" | "));
}

class Box {
  held = 0;
  get twice() {
    return 2 * this.held;
  }
  set twice(value) {
    this.held = value / 2;
  }
}
const box = new Box();
repeat((turn) => {
  box.twice = turn % 3;
  return box.twice;
});

const own = {
  get last() {
    return this.stored;
  },
  set last(value) {
    this.stored = value;
  },
};
repeat((turn) => {
  if (turn === 30) Object.defineProperty(own, "last", { value: "now data" });
  own.last = turn % 2;
  return own.last;
});

const shared = { limit: 1 };
const heir = Object.create(shared);
repeat((turn) => {
  if (turn % 10 === 9) shared.limit += 0.5;
  return heir.limit;
});

repeat((turn) => ["", "ab", "é€😀"][turn % 3].length);
repeat((turn) => "a€c"[turn % 4]);
repeat((turn) => ["a", "b", "ab"][turn % 3] < "aa");

const typed = [new Int8Array([-1]), new Uint16Array([65535]), new Float32Array([0.5]), new Uint32Array([2 ** 32 - 1])];
repeat((turn) => typed[turn % 4][0]);
repeat((turn) => (turn < 30 ? [1, 2] : { true: "odd" })[turn < 30 ? 1 : true]);
repeat((turn) => {
  (turn < 30 ? [] : null)[turn < 35 ? 0 : true] = 1;
});

const holey = [0, , 2];
repeat((turn) => {
  if (turn === 30) Array.prototype[1] = "inherited";
  return holey[1];
});
delete Array.prototype[1];

repeat((turn) => {
  const made = { first: 1 };
  made.second = turn < 20 ? 1 : turn < 30 ? 0.5 : "text";
  return made.second;
});
repeat((turn) => JSON.stringify({ ...(turn < 30 ? { a: 1 } : turn < 35 ? { a: 0.5 } : [7]) }));
repeat(() => {
  const slow = { __proto__: null, a: 1, 5000: 2 };
  slow.a++;
  return slow.a + slow[5000]++;
});
