// A store to a global that has had one value guards that value, and later its type.
var mode = "slow";
function setMode(value) { mode = value; }
%PrepareFunctionForOptimization(setMode);
setMode("slow");
%OptimizeFunctionOnNextCall(setMode);
setMode("slow");
setMode("fast");
console.log("second value", %ActiveTierIsTurbofan(setMode));
var level = 1;
level = 2;
function setLevel(value) { level = value; }
%PrepareFunctionForOptimization(setLevel);
setLevel(3);
%OptimizeFunctionOnNextCall(setLevel);
setLevel(3);
setLevel(4);
console.log("same type", %ActiveTierIsTurbofan(setLevel));
setLevel(0.5);
console.log("another type", %ActiveTierIsTurbofan(setLevel));
