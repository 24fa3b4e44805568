// In Chrome a repeated key has one slot, even as an accessor, and starts with its last value, even after a spread.
// flags: --trace-generalization
let half = 0.5;
%DebugPrint({ a() {}, get a() {}, a: 7, c: 1 });
%DebugPrint({ b: half, ...{}, b: 2 });
