// Code that a built-in calls may empty, grow or reshape what the built-in is reading.
const meddlers = [
  (target) => { for (const key of Object.keys(target)) delete target[key]; },
  (target) => { for (let i = 0; i < 30; i++) target[`k${i}`] = [i]; },
  (target) => { target[1] = 0.5; target.b = 0.5; target[3000] = "far"; },
  (target) => { target.length = 0; },
  Object.freeze,
];
const readers = [
  (target) => JSON.stringify(target).length,
  (target) => Object.values(target).length,
  (target) => Object.entries(target).at(-1)[0],
  (target) => Object.keys(Object.assign({}, target)).length,
  (target) => Reflect.apply((...all) => all.length, null, target),
];
for (const meddle of meddlers) {
  for (const make of [() => [0, 1, 2], () => ({ a: 0, b: 1, length: 2 })]) {
    const results = readers.map((read) => {
      const target = make();
      const get = () => meddle(target) && "seen";
      return read(Object.defineProperty(target, Object.keys(target)[0], { get }));
    });
    console.log(results.join());
  }
  const list = [{ toJSON: () => meddle(list) && 0 }, 1, 2];
  const record = { a: { toJSON: () => meddle(record) && 0 }, b: 1, c: 2 };
  console.log(JSON.stringify(list), JSON.stringify(record));
  let isFirst = true;
  const revived = JSON.parse("[1,2,3]", function (_, value) {
    if (isFirst) meddle(this);
    isFirst = false;
    return value;
  });
  console.log(revived.length, revived[1]);
}
const set = new Set([{ [Symbol.for("nodejs.util.inspect.custom")]: () => set.clear() ?? "cleared" }, 1, 2]);
console.log(set);
const garbage = () => Array.from({ length: 20 }, (_, i) => ({ i })).length;
console.log("a-b-c".replaceAll("-", garbage), Object.groupBy("abc", garbage), "x".padEnd({ valueOf: garbage }, { toString: garbage }));
