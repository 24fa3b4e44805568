// `in` takes a hole as it comes, but needs permission to look past the end.
function has(a, i) { return i in a; }
const doubles = [1.5, , 3.5];
%PrepareFunctionForOptimization(has);
has(doubles, 0);
%OptimizeFunctionOnNextCall(has);
has(doubles, 0);
has(doubles, 1);
console.log("hole", %ActiveTierIsTurbofan(has));
has(doubles, 3);
console.log("past the end", %ActiveTierIsTurbofan(has));
