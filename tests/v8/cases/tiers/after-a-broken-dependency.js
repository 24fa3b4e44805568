// The budget that was running goes on, so in place of Maglev's code there is none for a long while.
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
const early = { a: 1 }, late = { b: 1 };
watch("early", () => early.a, 4200, (call) => { if (call === 700) early.a = 2; });
watch("late", () => late.b, 4200, (call) => { if (call === 3200) late.b = 2; });
