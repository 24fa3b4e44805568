// Sorting is stable at every size around those at which its merges change, and a comparator may sort, or throw.
let seed = 1;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const SHAPES = { random: () => random(9), rising: (i) => i >> 1, falling: (i) => -i };
for (const [name, keyAt] of Object.entries(SHAPES)) {
  const digests = [2, 3, 63, 64, 65, 127, 129, 200].map((length) => {
    const keys = Array.from({ length }, (_, i) => keyAt(i));
    const order = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
    return [...order, ...keys.sort(), ...Int16Array.from(keys).sort()].reduce((digest, x) => (digest * 31 + x) | 0);
  });
  console.log(name, digests.join());
}
const nested = (depth) => [2, 1].sort((a, b) => (depth ? nested(depth - 1).length * (a - b) : a - b));
console.log(nested(500));
const array = [3, 2, 1];
try {
  array.sort((a, b) => a.missing[b]);
} catch (error) {
  console.log(error.name, array);
}
