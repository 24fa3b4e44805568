// A change to a property cache leaves at least 500 calls to go. One to a call or a global does not.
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
const first = { x: 1 }, second = { y: 1, x: 1 };
watch("steady", (o) => o.x, 3100, () => first);
watch("early change", (o) => o.x, 3100, (call) => (call < 300 ? first : second));
watch("late change", (o) => o.x, 3500, (call) => (call < 2900 ? first : second));
watch("global", () => Math, 3100, () => 0);
watch("second callee", (f) => f(), 3100, (call) => (call < 300 ? Number : Boolean));
