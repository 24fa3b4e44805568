// The guards of the built-ins on numbers that Maglev inlines.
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
attempt((x) => Math.abs(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.floor(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.ceil(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.round(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.trunc(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.sign(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.fround(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.clz32(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.sqrt(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.cbrt(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.sin(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.cos(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.tan(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.exp(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.log(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.log2(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.hypot(x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.min(2, x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.max(2, x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.pow(2, x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.atan2(2, x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => Math.imul(2, x), () => [1], () => [1.5], () => [true], () => ["1"]);
attempt((x) => isNaN(x), () => [1], () => [1.5], () => [{}], () => [{}]);
attempt((x) => isFinite(x), () => [1], () => [1.5], () => [{}], () => [{}]);
attempt((x) => Number.isNaN(x), () => [1], () => [1.5], () => [{}], () => [{}]);
attempt((x) => Number(x), () => [1], () => [1.5], () => [{}], () => [{}]);
attempt((x) => parseInt(x), () => [1], () => [1.5], () => [{}], () => [{}]);
