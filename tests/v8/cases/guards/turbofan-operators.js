// What TurboFan asks of operands and results, and its words when they fail.
// flags: --trace-deopt
// v8: --no-concurrent-recompilation
// Warms `f` on its usual arguments. Then, for each odd list, optimises it and calls it with that.
function attempt(f, usual, ...odds) {
  console.log(String(f));
  %PrepareFunctionForOptimization(f);
  for (let i = 0; i < 3; i++) f(...usual());
  for (const odd of odds) {
    %PrepareFunctionForOptimization(f);
    %OptimizeFunctionOnNextCall(f);
    f(...usual());
    try { f(...odd()); } catch { console.log("throws"); }
    console.log(%ActiveTierIsTurbofan(f));
  }
}
%NeverOptimizeFunction(attempt);
const symbol = Symbol();
attempt((a, b) => a + b, () => [4, 2], () => [2 ** 31 - 1, 1]);
attempt((a, b) => a + b, () => [4, 2], () => [2 ** 30 - 1, 1]);
attempt((a, b) => a + b, () => [4.5, 2], () => [true, 2], () => ["s", 2]);
attempt((a, b) => a + b, () => ["a", "b"], () => [1, "b"]);
attempt((a, b) => a * b, () => [4, 2], () => [0, -1]);
attempt((a, b) => a / b, () => [4, 2], () => [1, 2]);
attempt((a, b) => a / b, () => [4, 2], () => [1, 0]);
attempt((a, b) => a % b, () => [4, 2], () => [-4, 2]);
attempt((a, b) => a ** b, () => [4, 2], () => [2, 40], () => [1.5, 2], () => ["s", 2]);
attempt((a, b) => a & b, () => [4.5, 2], () => [true, 2]);
attempt((a, b) => a << b, () => [4, 2], () => [1, 30]);
attempt((a, b) => a >>> b, () => [4, 2], () => [-1, 0]);
attempt((a) => a >>> 0, () => [4], () => [-1]);
attempt((a) => -a, () => [1], () => [0]);
attempt((a) => +a, () => [1], () => [1.5], () => ["1"], () => [{}]);
attempt((a, b) => a < b, () => [4.5, 2], () => [true, 2]);
attempt((a, b) => a < b, () => [true, false], () => [null, 1], () => ["s", 1]);
attempt((a, b) => a == b, () => [true, false], () => [1.5, true], () => [null, true]);
attempt((a, b) => a === b, () => [true, false], () => ["s", true]);
attempt((a, b) => a === b, () => [symbol, symbol], () => [symbol, 1]);
attempt((a, b) => a === b, () => [symbol, symbol], () => ["s", symbol]);
attempt((a, b) => a == b, () => [symbol, symbol], () => [symbol, 1]);
attempt((a, b) => a === b, () => [{}, {}], () => [{}, 1]);
attempt((a, b) => a === b, () => [{}, {}], () => [1, {}]);
attempt((a, b) => a instanceof b, () => [{}, Array], () => [1, Array], () => [{}, Map], () => [{}, Set]);
