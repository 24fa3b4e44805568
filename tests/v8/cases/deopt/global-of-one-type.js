// A global that has held objects of one stable map, or only booleans, is relied on to go on doing so.
var point = { x: 1 }, flag = true;
point = { x: 2 };
flag = false;
function getPoint() { return point; }
function getFlag() { return flag; }
%PrepareFunctionForOptimization(getPoint);
getPoint();
%OptimizeFunctionOnNextCall(getPoint);
getPoint();
%PrepareFunctionForOptimization(getFlag);
getFlag();
%OptimizeFunctionOnNextCall(getFlag);
getFlag();
point = { x: 3 };
flag = true;
console.log("same map", %ActiveTierIsTurbofan(getPoint));
console.log("boolean", %ActiveTierIsTurbofan(getFlag));
point.y = 1;
flag = 1;
console.log("map extended", %ActiveTierIsTurbofan(getPoint));
console.log("number", %ActiveTierIsTurbofan(getFlag));
