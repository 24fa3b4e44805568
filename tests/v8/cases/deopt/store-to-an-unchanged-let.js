// Node 22 gives up at any optimised store to a `let` that never changed. Later ones rely on its holding Smis.
let rate = 1, count = 1;
count = 2;
function setRate(value) { rate = value; }
function getCount() { return count; }
%PrepareFunctionForOptimization(setRate);
setRate(1);
%OptimizeFunctionOnNextCall(setRate);
setRate(1);
console.log("same value", %ActiveTierIsTurbofan(setRate));
%PrepareFunctionForOptimization(getCount);
getCount();
%OptimizeFunctionOnNextCall(getCount);
getCount();
count = 0.5;
console.log("fraction", %ActiveTierIsTurbofan(getCount));
