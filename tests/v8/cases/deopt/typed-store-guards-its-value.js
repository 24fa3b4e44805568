// An optimised store into a typed array takes numbers and oddballs only.
function put(a, value) { a[0] = value; }
const bytes = new Uint8Array(1);
%PrepareFunctionForOptimization(put);
put(bytes, 1);
%OptimizeFunctionOnNextCall(put);
put(bytes, 1);
put(bytes, 1.5);
put(bytes, undefined);
console.log("undefined", %ActiveTierIsTurbofan(put));
put(bytes, "7");
console.log("string", %ActiveTierIsTurbofan(put));
