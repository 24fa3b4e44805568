// A store or a delete through globalThis changes a global just as one through its name does.
var limit = 1;
globalThis.loose = 1;
function getLimit() { return limit; }
function getLoose() { return typeof loose; }
for (const f of [getLimit, getLoose]) {
  %PrepareFunctionForOptimization(f);
  f();
  %OptimizeFunctionOnNextCall(f);
  f();
}
globalThis.limit = 1;
console.log("same value", %ActiveTierIsTurbofan(getLimit));
globalThis.limit = 2;
console.log("another value", %ActiveTierIsTurbofan(getLimit));
delete globalThis.loose;
console.log("deleted", %ActiveTierIsTurbofan(getLoose));
