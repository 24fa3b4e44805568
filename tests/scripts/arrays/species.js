// Methods make their results through Symbol.species, and concat asks Symbol.isConcatSpreadable.
class Stack extends Array {}
class Plain extends Array {
  static get [Symbol.species]() {
    return Array;
  }
}
for (const Class of [Stack, Plain]) {
  const list = Class.from([1, 2, 3]);
  console.log(list.map(String), list.slice(1), list.concat(4), list.toSorted(), list.splice(0, 1), list);
}

const filled = Object.assign(Array(3), { 0: 1, 2: 3 });
filled.constructor = { [Symbol.species]: Array.bind(null, "a", "b") };
console.log(filled.slice(), filled.concat([4]));

const pair = { length: 2, 0: "a", 1: "b", [Symbol.isConcatSpreadable]: true };
const whole = Object.assign([1, 2], { [Symbol.isConcatSpreadable]: false });
console.log(JSON.stringify([0].concat(pair, whole)));
