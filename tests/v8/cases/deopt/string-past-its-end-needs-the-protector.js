// Reading past the end of a string relies on no prototype having elements. A typed array does not.
function character(s) { return s[5]; }
function byte(a) { return a[5]; }
%PrepareFunctionForOptimization(character);
character("abc");
%OptimizeFunctionOnNextCall(character);
character("abc");
%PrepareFunctionForOptimization(byte);
byte(new Uint8Array(1));
%OptimizeFunctionOnNextCall(byte);
byte(new Uint8Array(1));
Object.prototype[9] = 1;
console.log("string", %ActiveTierIsTurbofan(character));
console.log("typed array", %ActiveTierIsTurbofan(byte));
