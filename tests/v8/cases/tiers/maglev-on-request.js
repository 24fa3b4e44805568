// Maglev's code can be asked for where V8 uses it, and TurboFan's can then replace it.
// v8: --no-concurrent-recompilation
function next(a) { return a + 1; }
%PrepareFunctionForOptimization(next);
next(1);
%OptimizeMaglevOnNextCall(next);
next(1);
console.log(%ActiveTierIsMaglev(next), %ActiveTierIsTurbofan(next));
%OptimizeFunctionOnNextCall(next);
next(1);
console.log(%ActiveTierIsMaglev(next), %ActiveTierIsTurbofan(next));
