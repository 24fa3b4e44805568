// Errors have V8's wording.
for (const mistake of [
  () => Map(),
  () => new Map([1]),
  () => new Set(1),
  () => new Map().forEach(1),
  () => Map.prototype.get.call({}),
  () => Set.prototype.has.call(new Map()),
  () => Reflect.get(Map.prototype, "size", 1),
  () => new WeakMap().set(Symbol.for("shared")),
  () => new WeakSet().add("a"),
]) {
  try {
    console.log(mistake());
  } catch (error) {
    console.log(`${error}`);
  }
}
