// The methods that every object inherits.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const { toString: describe, isPrototypeOf: isAbove, propertyIsEnumerable: isListed } = Object.prototype;
console.log([undefined, null, 1, "", true, Symbol(), [], describe, new Error(), Math, {}].map((v) => describe.call(v)).join());
const o = { a: 1 };
o.__defineGetter__("g", () => 2);
o.__defineSetter__("g", () => {});
const child = {};
child.__proto__ = o;
console.log(child.g, child.__lookupGetter__("g"), child.__lookupSetter__("a"), child.__proto__ === o, child.toLocaleString());
console.log(isAbove.call(o, child), isAbove.call(child, o), isListed.call(o, "a"), isListed.call([], "length"));
attempt(() => Object.setPrototypeOf(o, child));
