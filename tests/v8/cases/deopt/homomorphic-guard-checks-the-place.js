// Optimised code for a HOMOMORPHIC load takes any map with the property in that place, and relies on no field.
let count = 0;
const five = (make) => Array.from({ length: 5 }, () => make("k" + count++));
function read(o) { return o.x; }
const shapes = five((key) => ({ x: 1, [key]: 1 }));
%PrepareFunctionForOptimization(read);
for (const shape of shapes) read(shape);
%OptimizeFunctionOnNextCall(read);
read({ x: 1, unseen: 1 });
console.log("a new map", %ActiveTierIsTurbofan(read));
shapes[0].x = "s";
read(shapes[0]);
console.log("widened", %ActiveTierIsTurbofan(read));
read({ a: 1, x: 1 });
console.log("another place", %ActiveTierIsTurbofan(read));
%DebugPrint(read);
