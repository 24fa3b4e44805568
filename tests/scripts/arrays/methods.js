// Each method, on a fast array, an array with holes, a dictionary, a subclass and an array-like.
class List extends Array {}
const receivers = [
  () => [3, 1, 2, 1],
  () => [0.5, NaN, -0, 1],
  () => Object.assign(Array(4), { 0: "b", 2: undefined, 3: 1 }),
  () => Object.defineProperty([3, 1, 2, 1], 1, { get: () => 1, set() {} }),
  () => List.of(3, 1, [2, [1]]),
  () => ({ length: 3, 0: 2, 2: 1 }),
];
const calls = [
  ["at", -1],
  ["concat", [7], 8],
  ["copyWithin", 1, 0, 2],
  ["every", (x) => x > 0],
  ["fill", 9, -2],
  ["filter", (_, i) => i > 0],
  ["find", (x) => !x],
  ["findIndex", (x) => x === undefined],
  ["findLast", (x) => x > 1],
  ["findLastIndex", (x) => x === 1],
  ["flat", Infinity],
  ["flatMap", (x, i) => (i % 2 ? [] : [x, [i]])],
  ["includes", NaN],
  ["includes", undefined],
  ["indexOf", 0],
  ["indexOf", 1, 2],
  ["join", "-"],
  ["lastIndexOf", 1, -2],
  ["map", (x, i) => `${i}:${x}`],
  ["pop"],
  ["push", 4, 5],
  ["reduce", (all, x) => `${all} ${x}`],
  ["reduceRight", (all, _, i) => all + i, ""],
  ["reverse"],
  ["shift"],
  ["slice", 1, -1],
  ["some", (x) => x === 2],
  ["sort"],
  ["splice", 1, 1, "x", "y"],
  ["splice", 0, 2],
  ["toReversed"],
  ["toSorted"],
  ["toSpliced", 1, 2, "x"],
  ["unshift", 4, 5],
  ["with", -1, "x"],
];
for (const make of receivers) {
  for (const [name, ...values] of calls) {
    const receiver = make();
    console.log(name, Array.prototype[name].apply(receiver, values), receiver);
  }
}
