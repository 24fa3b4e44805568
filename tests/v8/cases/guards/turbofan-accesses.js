// What TurboFan asks of receivers, keys and callees, and which code that has never run it leaves out.
// flags: --trace-deopt
// v8: --no-concurrent-recompilation
// Warms `f` on its usual arguments. Then, for each odd list, optimises it and calls it with that.
function attempt(f, usual, ...odds) {
  console.log(String(f));
  %PrepareFunctionForOptimization(f);
  for (let i = 0; i < 3; i++) f(...usual());
  for (const odd of odds) {
    %PrepareFunctionForOptimization(f);
    %OptimizeFunctionOnNextCall(f);
    f(...usual());
    try { f(...odd()); } catch { console.log("throws"); }
    console.log(%ActiveTierIsTurbofan(f));
  }
}
%NeverOptimizeFunction(attempt);
const makeCold = () => () => 1, makeWarm = () => () => 1;
for (let i = 0; i < 20; i++) makeWarm()();
attempt((o) => o.x, () => [{ x: 1 }], () => [{ y: 1 }], () => [1]);
attempt((s) => s.length, () => ["s"], () => [1]);
attempt((o, k) => o[k], () => [{ x: 1 }, "x"], () => [{ x: 1 }, "y"]);
attempt((o, k) => (o[k] = 1), () => [{ p: 1 }, "p"], () => [{ p: 1 }, "q"]);
attempt((a, i) => a[i], () => [[1], 0], () => [[1], 1]);
attempt((a, i) => a[i], () => [[1], 0], () => [[1], "x"]);
attempt((a, i) => a[i], () => [[1], 0], () => [[1], 0.5]);
attempt((a, i) => a[i], () => [[1], 0], () => [[1], undefined]);
attempt((a, i) => a[i], () => [[1, , 1], 0], () => [[1, , 1], 1]);
attempt((a, i) => a[i], () => [[1.5, , 1], 0], () => [[1.5, , 1], 1]);
attempt((a, v) => (a[0] = v), () => [[1.5], 1.5], () => [[1.5], "s"]);
attempt((f) => f(), () => [Number], () => [Boolean], () => [String]);
attempt((f) => f(), () => [makeCold()], () => [() => 2]);
attempt((f) => f(), () => [makeWarm()], () => [makeWarm()], () => [() => 2], () => [Number]);
attempt((goes, v) => (goes ? v.x : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? v[0] : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? -v : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? +v : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? v() : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? new v() : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? [v] : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? { v } : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? Math : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? "x" in v : 0), () => [false, Number], () => [true, Number]);
attempt((goes, v) => (goes ? v instanceof v : 0), () => [false, Number], () => [true, Number]);
