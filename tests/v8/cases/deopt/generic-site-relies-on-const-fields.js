// A site that lists a dictionary has no guard, but still relies on the const fields of its fast maps.
function getX(o) { return o.x; }
const point = { x: 1 };
%PrepareFunctionForOptimization(getX);
getX(Object.create(null));
%PrepareFunctionForOptimization(getX);
getX(point);
%OptimizeFunctionOnNextCall(getX);
getX(point);
getX({ y: 1, x: 1 });
console.log("another map", %ActiveTierIsTurbofan(getX));
point.x = 2;
console.log("overwritten", %ActiveTierIsTurbofan(getX));
