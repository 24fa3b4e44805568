// The guards of the string built-ins that TurboFan inlines. A call site gives up on them once one has failed.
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
attempt((s, i) => s.charCodeAt(i), () => ["abc", 1], () => ["abc", 3], () => ["abc", 3], () => ["abc", 1.5], () => ["abc", 1.5]);
attempt((s, i) => s.charCodeAt(i), () => ["abc", 1], () => ["abc", 1.5], () => ["abc", -1]);
attempt((s, i) => s.charCodeAt(i), () => ["abc", 1], () => ["abc", "1"]);
attempt((s, i) => s.charCodeAt(i), () => ["abc", 1], () => ["abc", undefined]);
attempt((s, i) => s.charAt(i), () => ["abc", 1], () => ["abc", 3], () => ["abc", 3], () => ["abc", 1.5], () => ["abc", 1.5]);
attempt((s, i) => s.charAt(i), () => ["abc", 1], () => ["abc", 1.5], () => ["abc", -1]);
attempt((s, i) => s.charAt(i), () => ["abc", 1], () => ["abc", "1"]);
attempt((s, i) => s.charAt(i), () => ["abc", 1], () => ["abc", undefined]);
attempt((s, i) => s.codePointAt(i), () => ["abc", 1], () => ["abc", 3], () => ["abc", 3], () => ["abc", 1.5], () => ["abc", 1.5]);
attempt((s, i) => s.codePointAt(i), () => ["abc", 1], () => ["abc", 1.5], () => ["abc", -1]);
attempt((s, i) => s.codePointAt(i), () => ["abc", 1], () => ["abc", "1"]);
attempt((s, i) => s.codePointAt(i), () => ["abc", 1], () => ["abc", undefined]);
attempt((s) => s.charCodeAt(), () => ["a"], () => [""]);
attempt((s, i) => s.at(i), () => ["abc", 1], () => ["abc", 9], () => ["abc", 1.5]);
attempt((s, i) => s.slice(i), () => ["abc", 1], () => ["abc", 9], () => ["abc", 1.5], () => ["abc", 1.5]);
attempt((s, i) => s.slice(1, i), () => ["abc", 2], () => ["abc", undefined], () => ["abc", "2"]);
attempt((s, i) => s.substring(i), () => ["abc", 1], () => ["abc", 9], () => ["abc", 1.5], () => ["abc", 1.5]);
attempt((s, i) => s.substring(1, i), () => ["abc", 2], () => ["abc", undefined], () => ["abc", "2"]);
attempt((s, i) => s.substr(i), () => ["abc", 1], () => ["abc", 9], () => ["abc", 1.5], () => ["abc", 1.5]);
attempt((s, i) => s.substr(1, i), () => ["abc", 2], () => ["abc", undefined], () => ["abc", "2"]);
attempt((s, t) => s.indexOf(t), () => ["abc", "b"], () => ["abc", null]);
attempt((s, i) => s.indexOf("b", i), () => ["abc", 1], () => ["abc", -1], () => ["abc", undefined], () => ["abc", 1.5]);
attempt((s, t) => s.includes(t), () => ["abc", "b"], () => ["abc", null]);
attempt((s, i) => s.includes("b", i), () => ["abc", 1], () => ["abc", -1], () => ["abc", undefined], () => ["abc", 1.5]);
attempt((s, t) => s.startsWith(t), () => ["abc", "b"], () => ["abc", null]);
attempt((s, i) => s.startsWith("b", i), () => ["abc", 1], () => ["abc", -1], () => ["abc", undefined], () => ["abc", 1.5]);
attempt((s, t) => s.endsWith(t), () => ["abc", "b"], () => ["abc", null]);
attempt((s, i) => s.endsWith("b", i), () => ["abc", 1], () => ["abc", -1], () => ["abc", undefined], () => ["abc", 1.5]);
attempt((s, t) => s.lastIndexOf(t), () => ["abc", "b"], () => ["abc", null]);
attempt((s, i) => s.lastIndexOf("b", i), () => ["abc", 1], () => ["abc", -1], () => ["abc", undefined], () => ["abc", 1.5]);
attempt((s, t) => s.concat(t), () => ["a", "b"], () => ["a", 1]);
attempt((s, t) => s.concat(t, t), () => ["a", "b"], () => ["a", 1]);
attempt((n) => String.fromCharCode(n), () => [65], () => [65.5], () => [true], () => ["65"]);
attempt((n) => String.fromCodePoint(n), () => [65], () => ["65"], () => [0x110000]);
attempt((n) => String.fromCodePoint(n), () => [65], () => [true]);
