// Printing runs code too, which may empty or reshape what is being printed.
const inspect = Symbol.for("nodejs.util.inspect.custom");
const meddler = (change) => ({ [inspect]: () => (change(), "meddler") });

const object = { a: meddler(() => Object.assign(object, { b: 0.5, z: 1 })), b: 1 };
console.log(object);
const map = new Map([[1, meddler(() => map.clear())]]).set(2, 2);
console.log(map);
const set = new Set([meddler(() => set.delete(1)), 1, 2]);
console.log(set);
const array = [meddler(() => array.fill(0.5, 1)), 1, 2];
console.log(array);
const tagged = {
  a: 1,
  get [Symbol.toStringTag]() {
    tagged.a = "changed";
    return "Tag";
  },
};
console.log(tagged);
const list = [1, 2, 3];
console.log("%s %d %j", { toString: () => `${list.pop()}` }, { valueOf: () => list.pop() }, { toJSON: () => list }, list);
const rows = [Object.defineProperty({}, "a", { get: () => rows.fill({ b: 2 }, 1).length, enumerable: true }), { b: 2 }];
console.table(rows);
