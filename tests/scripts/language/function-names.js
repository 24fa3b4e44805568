const plain = function () {};
const arrow = () => {};
const Class = class {};
let assigned;
assigned ??= () => {};
const { fallback = () => {} } = {};
const key = Symbol("described");
const object = { method() {}, value: () => {}, [key]() {}, ["a" + "b"]: class {}, get size() {}, 1: () => {} };
object.member = () => {};
console.log([plain, arrow, Class, assigned, fallback, ...Object.values(object), object[key]].map((f) => f?.name));
console.log(Object.getOwnPropertyDescriptor(object, "size").get.name);
const factorial = function self(n) {
  self = null;
  return n < 2 ? 1 : n * self(n - 1);
};
console.log(factorial(5), typeof self, String(object.method), String(Class), String(async (a) => a));
