// A constant's stable map is compiled in, even one that its site never met.
const origin = { x: 0 };
function originX() { return origin.x; }
%PrepareFunctionForOptimization(originX);
originX();
origin.y = 1;
%OptimizeFunctionOnNextCall(originX);
originX();
console.log("new map", %ActiveTierIsTurbofan(originX));
%DebugPrint(originX);
origin.z = 1;
console.log("left it", %ActiveTierIsTurbofan(originX));
