// Listing, copying, describing and locking objects.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const tag = Symbol("tag");
const o = Object.create({ inherited: 1 }, { b: { value: 1, enumerable: true }, hidden: { get: () => 2 } });
Object.assign(o, { 2: 0.5, a: 2, [tag]: 3 }, null, "x");
console.log(Object.keys(o), Object.values(o), Object.entries(o), Object.getOwnPropertyNames(o), Object.getOwnPropertySymbols(o));
console.log(Object.getOwnPropertyDescriptors(o), Object.hasOwn(o, "inherited"), Object.is(0, -0));
console.log(Object.fromEntries(new Map([["k", 1]])), Object.groupBy([1, 2, 3], (n) => (n % 2 ? "odd" : "even")));
console.log(Object.values({ get a() { return delete this.b; }, b: 1, c: 2 }));
for (const lock of [Object.preventExtensions, Object.seal, Object.freeze]) {
  const locked = lock({ a: 1 });
  console.log(Object.isExtensible(locked), Object.isSealed(locked), Object.isFrozen(locked));
}
attempt(() => Object.create(1));
attempt(() => Object.defineProperty(1, "a", {}));
attempt(() => Object.defineProperty({}, "a", { get: 1 }));
attempt(() => Object.defineProperty({}, "a", { get() {}, value: 1 }));
attempt(() => Object.fromEntries([1]));
attempt(() => Object.freeze(new Int8Array(1)));
