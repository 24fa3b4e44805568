// A constant stays one in a local, under `in`, and in a pattern.
const origin = { x: 0 }, sibling = { x: 1 };
function aliased() { const o = origin; return o.x; }
function tested() { return "x" in origin; }
function unpacked() { const { x } = origin; return x; }
%PrepareFunctionForOptimization(aliased);
aliased();
%OptimizeFunctionOnNextCall(aliased);
aliased();
%PrepareFunctionForOptimization(tested);
tested();
%OptimizeFunctionOnNextCall(tested);
tested();
%PrepareFunctionForOptimization(unpacked);
unpacked();
%OptimizeFunctionOnNextCall(unpacked);
unpacked();
sibling.y = 1;
console.log("local", %ActiveTierIsTurbofan(aliased));
console.log("in", %ActiveTierIsTurbofan(tested));
console.log("pattern", %ActiveTierIsTurbofan(unpacked));
