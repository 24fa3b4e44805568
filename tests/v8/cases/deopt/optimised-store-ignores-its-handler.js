// A change to a prototype ends a store's handler, but not optimised code that writes inside a packed array.
function put(a) { a[0] = 0.5; }
%PrepareFunctionForOptimization(put);
put([1.5]);
%OptimizeFunctionOnNextCall(put);
put([1.5]);
Array.prototype.extra = 1;
put([1.5]);
console.log("afterwards", %ActiveTierIsTurbofan(put));
%DebugPrint(put);
