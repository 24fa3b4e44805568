// After its guard fails on a deprecated map, a named load hits on that map and does not migrate the object.
function getX(o) { return o.x; }
const stale = { x: 1 }, widened = { x: 2 };
%PrepareFunctionForOptimization(getX);
getX(stale);
widened.x = 2.5;
%OptimizeFunctionOnNextCall(getX);
getX(stale);
console.log("deprecated", %ActiveTierIsTurbofan(getX));
console.log("migrated", %HaveSameMap(stale, widened));
