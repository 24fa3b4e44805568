// A function climbs the tiers that its V8 has, each after a budget of its own.
// v8: --no-concurrent-recompilation
// Prints each change of tier, with its call to the nearest ten.
function watch(name, f, calls, argumentFor) {
  for (let call = 1, last = "none"; call <= calls; call++) {
    f(argumentFor(call));
    const tier = %ActiveTierIsTurbofan(f) ? "TurboFan" : %ActiveTierIsMaglev(f) ? "Maglev" : "none";
    if (tier !== last) console.log(name, tier, Math.round(call / 10) * 10);
    last = tier;
  }
}
%NeverOptimizeFunction(watch);
watch("sum", (a) => a + 1, 20000, () => 1);
watch("early return", (a) => { if (a > 5) a = a * a + a * a + a * a; return a; }, 3100, () => 1);
watch("loop", (n) => { let sum = 0; for (let i = 0; i < n; i++) sum += i; return sum; }, 400, () => 10);
function prepared(a) { return a + 1; }
%PrepareFunctionForOptimization(prepared);
watch("prepared", prepared, 3100, () => 1);
