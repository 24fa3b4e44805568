// Maglev's code is discarded when an object first leaves a map that it has checked. TurboFan's is not.
// v8: --no-concurrent-recompilation
function byMaglev(o) { return o.x; }
function byTurbofan(o) { return o.x; }
%PrepareFunctionForOptimization(byMaglev);
%PrepareFunctionForOptimization(byTurbofan);
byMaglev({ x: 1 });
byTurbofan({ x: 1 });
%OptimizeMaglevOnNextCall(byMaglev);
%OptimizeFunctionOnNextCall(byTurbofan);
byMaglev({ x: 1 });
byTurbofan({ x: 1 });
console.log(%ActiveTierIsMaglev(byMaglev), %ActiveTierIsTurbofan(byTurbofan));
const other = { x: 1 };
other.y = 2;
console.log(%ActiveTierIsMaglev(byMaglev), %ActiveTierIsTurbofan(byTurbofan));
