// An array method is inlined on the promise that no prototype has elements.
function last(a) { return a.pop(); }
function joined(a) { return a.join(); }
for (const f of [last, joined]) {
  %PrepareFunctionForOptimization(f);
  f([1]);
  %OptimizeFunctionOnNextCall(f);
  f([1]);
}
Array.prototype[3] = 0;
console.log(%ActiveTierIsTurbofan(last), %ActiveTierIsTurbofan(joined));
