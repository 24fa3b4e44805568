// `===` that has met objects checks only that its left operand is one.
function same(a, b) { return a === b; }
const item = {};
%PrepareFunctionForOptimization(same);
same(item, item);
%OptimizeFunctionOnNextCall(same);
same(item, item);
same(item, null);
console.log("right", %ActiveTierIsTurbofan(same));
same(null, item);
console.log("left", %ActiveTierIsTurbofan(same));
