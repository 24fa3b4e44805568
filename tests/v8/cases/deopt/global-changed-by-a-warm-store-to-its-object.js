// A store to the global object that its own cache expects still breaks what depends on that global.
var rate = 1;
function read() {
  return rate;
}
function write(value) {
  globalThis.rate = value;
}
%PrepareFunctionForOptimization(write);
write(1);
write(1);
%PrepareFunctionForOptimization(read);
read();
%OptimizeFunctionOnNextCall(read);
read();
console.log(%ActiveTierIsTurbofan(read));
write(2);
console.log(%ActiveTierIsTurbofan(read), read());
