// Array.from takes array-likes and iterables, and closes an iterator if its mapper throws.
console.log(Array.from({ length: 2, 0: "a" }), Array.from("a😀"), Array.from(new Map([[1, 2]])), Array.of(7));
console.log(Array.from([1, 2].keys(), (x, i) => x + i + 0.5));

const endless = {
  [Symbol.iterator]: () => ({
    next: () => ({ value: 1 }),
    return: () => console.log("closed"),
  }),
};
try {
  Array.from(endless, (_, i) => (i < 2 ? i : Array(-1)));
} catch (error) {
  console.log(error.message);
}
