// Reflect answers false where Object throws.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const o = { a: 1, get self() { return this; } };
console.log(Reflect.get(o, "self", 7), Reflect.set(o, "b", 2), Reflect.has(o, "toString"), Reflect.deleteProperty(o, "a"));
console.log(Reflect.ownKeys(o), Reflect.getOwnPropertyDescriptor(o, "b"), Reflect.getPrototypeOf(o) === Object.prototype);
console.log(Reflect.preventExtensions(o), Reflect.isExtensible(o), Reflect.defineProperty(o, "c", {}), Reflect.setPrototypeOf(o, null));
class A { constructor(x) { this.x = x; } }
class B {}
console.log(Reflect.construct(A, [1], B), Reflect.apply(Math.max, null, { length: 2, 0: 1, 1: 2 }));
attempt(() => Reflect.get(1, "a"));
attempt(() => Reflect.construct(A, [], Math.max));
attempt(() => Reflect.apply(1));
