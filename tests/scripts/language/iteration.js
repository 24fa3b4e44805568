function counter(name, limit) {
  let count = 0;
  return {
    [Symbol.iterator]: () => ({
      next: () => ({ done: count >= limit, value: count++ }),
      return: () => (console.log("closed", name), {}),
    }),
  };
}
for (const n of counter("never", 2)) console.log(n);
for (const n of counter("by break", 9)) break;
outer: for (const n of counter("outer, not at all", 1)) for (const m of counter("by continue", 9)) continue outer;
console.log((() => { for (const n of counter("by return", 9)) return "returned"; })());
try {
  for (const n of counter("by throw", 9)) throw "thrown";
} catch (error) {
  console.log(error);
}
const [first] = counter("by a pattern", 9);
const [all, beyond] = counter("never", 1);
const [] = counter("by an empty pattern", 1);
console.log(first, all, beyond);
const target = {};
for (target.key in { a: 1, __proto__: { b: 2 } }) console.log(target.key);
for (var key in null) console.log("never");
// Old transpilers use this string as a key. It is not the symbol.
const { "@@iterator": legacy } = { "@@iterator": String("a string key") };
console.log(legacy, []["@@iterator"]);
