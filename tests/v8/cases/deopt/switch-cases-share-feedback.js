// The comparisons of one switch share their feedback, so a case that was never reached does not deoptimise.
function name(n) {
  switch (n) {
    case 1: return "one";
    case 2: return "two";
    case 3: return "three";
  }
}
%PrepareFunctionForOptimization(name);
name(1);
%OptimizeFunctionOnNextCall(name);
name(1);
console.log(name(3), %ActiveTierIsTurbofan(name));
console.log(name("3"), %ActiveTierIsTurbofan(name));
