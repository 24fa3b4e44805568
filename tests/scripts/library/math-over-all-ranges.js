// A digest of each function's results, for arguments of every size, near 1, near right angles and at the edges.
let state = 7;
const next = () => (state = (Math.imul(state, 1103515245) + 12345) >>> 0) / 4294967296;
const bits = new DataView(new ArrayBuffer(8));
const twoTo = (power) => (bits.setFloat64(0, 0), bits.setUint16(0, (1023 + Math.floor(power)) << 4), bits.getFloat64(0));
const EDGES = [0, -0, NaN, Infinity, -Infinity, 1, -1, 0.5, 709.7, 710.4, -745, 5e-324, 1.7e308, -2, 3];
const RANGES = [
  () => next() * 2 - 1,
  () => next() * 1500 - 750,
  () => Math.floor(next() * 60) - 20,
  () => 1 + (next() - 0.5) * twoTo(next() * -50),
  () => next() * twoTo(next() * 2000 - 1000),
  () => (Math.floor(next() * 9000) * Math.PI) / 12,
  () => EDGES[Math.floor(next() * EDGES.length)],
];
const NAMES = "cbrt exp expm1 log log1p log2 log10 sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh atan2 pow";
for (const name of NAMES.split(" ")) {
  let digest = 0;
  for (let round = 0; round < 10; round++) {
    for (const first of RANGES) {
      for (const second of RANGES) {
        const result = Math[name](first(), second());
        bits.setFloat64(0, result);
        if (result === result) digest = (Math.imul(digest, 31) + bits.getInt32(0) + bits.getInt32(4)) | 0;
      }
    }
  }
  console.log(name, digest);
}
console.log(Math.cos(6.77272363450368e78), Math.cos(31580390847227.887));
