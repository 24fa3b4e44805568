// The guards of the built-ins of arrays and DataViews that Maglev inlines.
// flags: --trace-deopt
// v8: --no-concurrent-recompilation
function probe() {}
%PrepareFunctionForOptimization(probe);
%OptimizeMaglevOnNextCall(probe);
probe();
const hasMaglev = %ActiveTierIsMaglev(probe);
// Warms `f` on its usual arguments. Then, for each odd list, optimises it and calls it with that.
function attempt(f, usual, ...odds) {
  if (!hasMaglev) return;
  console.log(String(f));
  %PrepareFunctionForOptimization(f);
  for (let i = 0; i < 3; i++) f(...usual());
  for (const odd of odds) {
    %PrepareFunctionForOptimization(f);
    %OptimizeMaglevOnNextCall(f);
    f(...usual());
    try { f(...odd()); } catch { console.log("throws"); }
    console.log(%ActiveTierIsMaglev(f));
  }
}
%NeverOptimizeFunction(attempt);
const view = new DataView(new ArrayBuffer(8));
let change;
function visit() { change?.(); change = undefined; }
%NeverOptimizeFunction(visit);
function empty() { const a = [1]; a.pop(); return a; }
function shrinking() { const a = Array.of(1, 2, 3); change = () => { a.length = 1; }; return a; }
function widening() { const a = Array.of(1, 2, 3); change = () => { a[1] = 1.5; }; return a; }
attempt((a, v) => a.push(v), () => [[1], 1], () => [[1], 1.5], () => [[1], 1.5]);
attempt((a, v) => a.push(v), () => [[1.5], 1.5], () => [[1.5], 1], () => [[1.5], "s"]);
attempt((a, v) => a.push(1, v), () => [[1], 1], () => [[1], "s"]);
attempt((a, v) => a.unshift(v), () => [[1], 1], () => [[1], 1.5]);
attempt((a) => a.pop(), () => [[1]], () => [empty()]);
attempt((a) => a.shift(), () => [[1]], () => [empty()]);
attempt((a, i) => a.at(i), () => [[1], 0], () => [[1], 5], () => [[1], 0.5]);
attempt((a, i) => a.indexOf(1, i), () => [[1], 0], () => [[1], -1], () => [[1], 0.5]);
attempt((a, i) => a.includes(1, i), () => [[1], 0], () => [[1], undefined]);
attempt((a) => a.reduce(visit), () => [[1, 2]], () => [empty()], () => [empty()]);
attempt((a) => a.forEach(visit), () => [[1, 2, 3]], () => [shrinking()], () => [shrinking()]);
attempt((a) => a.forEach(visit), () => [[1, 2, 3]], () => [widening()]);
attempt((a) => a.map(visit), () => [[1, 2, 3]], () => [shrinking()], () => [shrinking()]);
attempt((a) => a.map(visit), () => [[1, 2, 3]], () => [widening()]);
attempt((a) => a.filter(visit), () => [[1, 2, 3]], () => [shrinking()], () => [shrinking()]);
attempt((a) => a.filter(visit), () => [[1, 2, 3]], () => [widening()]);
attempt((a) => a.find(visit), () => [[1, 2, 3]], () => [shrinking()], () => [shrinking()]);
attempt((a) => a.find(visit), () => [[1, 2, 3]], () => [widening()]);
attempt((a) => a.findIndex(visit), () => [[1, 2, 3]], () => [shrinking()], () => [shrinking()]);
attempt((a) => a.findIndex(visit), () => [[1, 2, 3]], () => [widening()]);
attempt((a) => a.some(visit), () => [[1, 2, 3]], () => [shrinking()], () => [shrinking()]);
attempt((a) => a.some(visit), () => [[1, 2, 3]], () => [widening()]);
attempt((a) => a.findLast(visit), () => [[1, 2, 3]], () => [shrinking()], () => [shrinking()]);
attempt((a) => a.findLast(visit), () => [[1, 2, 3]], () => [widening()]);
attempt((a) => a.reduce(visit, 0), () => [[1, 2, 3]], () => [shrinking()]);
attempt((a) => a.reduceRight(visit, 0), () => [[1, 2, 3]], () => [widening()]);
attempt((n) => new Array(n), () => [2], () => [200000], () => [200000]);
attempt((n) => new Array(n), () => [2], () => ["s"], () => ["s"]);
attempt((n) => new Array(n), () => [2], () => [1.5], () => [-1], () => [16375]);
attempt((i) => view.getInt32(i), () => [0], () => [4], () => [5]);
attempt((i) => view.getUint32(i), () => [0], () => [4], () => [5]);
attempt((i) => view.getFloat32(i), () => [0], () => [4], () => [5]);
attempt((i) => view.getInt8(i), () => [0], () => [7], () => [0.5]);
attempt((v) => view.setInt16(0, v), () => [0], () => [1.5], () => ["1"]);
attempt((v) => view.setFloat64(0, v), () => [0], () => [undefined], () => ["1"]);
