// A load through `super` relies on the const field that it finds.
class Base { size() { return 1; } }
class Derived extends Base { inherited() { return super.size; } }
const item = new Derived(), inherited = Derived.prototype.inherited;
%PrepareFunctionForOptimization(inherited);
item.inherited();
%OptimizeFunctionOnNextCall(inherited);
item.inherited();
console.log("optimised", %ActiveTierIsTurbofan(inherited));
Base.prototype.size = function () { return 2; };
console.log("replaced", %ActiveTierIsTurbofan(inherited));
