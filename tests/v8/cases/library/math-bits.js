// Each V8's last bit, as a digest of each function's results. A wrong one names its function.
// The sample is small, to miss the few results that depend on the system's C library (site/docs/language.md).
let state = 1;
const next = () => (state = (Math.imul(state, 1103515245) + 12345) >>> 0) / 2 ** 32;
const bits = new DataView(new ArrayBuffer(8));
const names = "cbrt exp expm1 log log1p log2 log10 sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh atan2 pow";
for (const name of names.split(" ")) {
  let digest = 0;
  for (let i = 0; i < 16; i++) {
    const result = Math[name](next() * (i % 2 ? 1 : 40), next() * 20 - 5);
    bits.setFloat64(0, result);
    digest = (Math.imul(digest, 31) + (result === result ? bits.getInt32(4) : 0)) | 0;
  }
  console.log(name, digest);
}
let rate = 1.05;
console.log(String(Math.cbrt(27)), String(1000 * 1.05 ** 10), String(1000 * rate ** 10), String(10 ** 308));
console.log(String(Math.tanh(1e-9)), String(Math.log2(0.86)));
