// An element load that has met both a string and an array has no guard.
function at(a, i) { return a[i]; }
%PrepareFunctionForOptimization(at);
at("abc", 0);
%PrepareFunctionForOptimization(at);
at([1], 0);
%OptimizeFunctionOnNextCall(at);
at([1], 0);
at([1.5], 9);
console.log("another kind", %ActiveTierIsTurbofan(at));
