// Keys are compared by SameValueZero, and stay in the order in which they were first added.
const half = 0.5;
const object = {};
const map = new Map([
  [1, "one"],
  [NaN, "not a number"],
  [-0, "zero"],
  ["ab", "text"],
  [object, "object"],
]);
console.log(map.get(half + half), map.get(Math.sqrt(-1)), map.get(0), map.get(["a", "b"].join("")), map.get({}));
console.log(map.set(1, "again").delete(object), map.delete(object), map.size, map);
console.log(new Set([1, "1", half * 2, -0, 0, 2 ** 40, 2 ** 40, null, undefined]), [...new Set("aab").entries()]);
