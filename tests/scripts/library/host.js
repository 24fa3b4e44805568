// Clocks run forwards, and checks for what we lack still work.
// The readings stay inside a function, so that the last snapshot is the same in every run.
function readClocks() {
  const start = performance.now();
  const before = process.hrtime();
  console.log(performance.now() >= start, Number.isInteger(Date.now()), Date.now() > 1e12, process.hrtime(before)[0] >= 0);
}
readClocks();
console.log(process.version.split(".")[0], process.versions.v8.split(".", 2), process.env.SHAPELAB_UNSET);
console.log({} instanceof Date, [] instanceof RegExp, typeof Promise, globalThis.globalThis === global);
