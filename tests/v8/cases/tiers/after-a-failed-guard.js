// The budget starts afresh, and is longer for good once code of Maglev's has failed early.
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
watch("early", (a) => a + 1, 3100, (call) => (call < 700 ? 1 : 1.5));
watch("late", (a) => a + 1, 6300, (call) => (call < 3200 ? 1 : 1.5));
watch("early, then late", (a) => a + 1, 6300, (call) => (call < 700 ? 1 : call < 3200 ? 1.5 : "s"));
