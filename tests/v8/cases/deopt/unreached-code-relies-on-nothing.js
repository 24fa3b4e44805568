// A global that was never read, and anything after an access that never ran, is not compiled in.
var limit = 1;
let rate = 1;
function getLimit(rare) { if (rare) return limit; return 0; }
function getRate(rare) { if (rare) return rare.x + rate; return 0; }
%PrepareFunctionForOptimization(getLimit);
getLimit(false);
%OptimizeFunctionOnNextCall(getLimit);
getLimit(false);
%PrepareFunctionForOptimization(getRate);
getRate(false);
%OptimizeFunctionOnNextCall(getRate);
getRate(false);
limit = rate = 2;
console.log("var", %ActiveTierIsTurbofan(getLimit));
console.log("let", %ActiveTierIsTurbofan(getRate));
