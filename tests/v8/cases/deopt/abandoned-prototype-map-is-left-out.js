// A prototype that gains a property abandons its map, and the compiler passes over such a map in a cache.
// flags: --trace-deopt
class Only {}
function setOnly(o) { o.b = 1; }
%PrepareFunctionForOptimization(setOnly);
setOnly(Only.prototype);
%OptimizeFunctionOnNextCall(setOnly);
setOnly(Only.prototype);
console.log(%ActiveTierIsTurbofan(setOnly));

class Second {}
function setSecond(o) { o.b = 1; }
%PrepareFunctionForOptimization(setSecond);
setSecond({ a: 1 });
setSecond(Second.prototype);
%OptimizeFunctionOnNextCall(setSecond);
setSecond(Second.prototype);
console.log(%ActiveTierIsTurbofan(setSecond));
