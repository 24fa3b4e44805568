// Code that reads a constant function's `prototype`, or tests against it, relies on its not being replaced.
function Read() {}
function Tested() {}
function read() { return Read.prototype; }
function test(o) { return o instanceof Tested; }
for (const f of [read, test]) {
  %PrepareFunctionForOptimization(f);
  f({});
  f({});
  %OptimizeFunctionOnNextCall(f);
  f({});
}
Read.prototype.extra = Tested.prototype.extra = 1;
console.log("extended", %ActiveTierIsTurbofan(read), %ActiveTierIsTurbofan(test));
Read.prototype = {};
Tested.prototype = {};
console.log("replaced", %ActiveTierIsTurbofan(read), %ActiveTierIsTurbofan(test));
