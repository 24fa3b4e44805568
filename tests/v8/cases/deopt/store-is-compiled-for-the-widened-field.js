// A store guards what its field takes when it is optimised, not what it took when the cache learnt.
function set(o, value) { o.x = value; }
const box = { x: 1 };
%PrepareFunctionForOptimization(set);
set(box, 2);
box.x = "text";
%PrepareFunctionForOptimization(set);
set(box, 3);
%OptimizeFunctionOnNextCall(set);
set(box, 3);
set(box, "more");
console.log("string", %ActiveTierIsTurbofan(set));
