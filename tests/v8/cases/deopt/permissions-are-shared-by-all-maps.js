// One read past the end gives the permission to every listed map.
function at(a, i) { return a[i]; }
const words = ["a"], numbers = [1];
%PrepareFunctionForOptimization(at);
at(words, 0);
at(numbers, 5);
%OptimizeFunctionOnNextCall(at);
at(words, 5);
console.log("other map", %ActiveTierIsTurbofan(at));
