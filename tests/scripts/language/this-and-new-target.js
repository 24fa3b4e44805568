function sloppy() {
  return this;
}
function strict() {
  "use strict";
  return this;
}
console.log(sloppy() === globalThis, strict(), typeof sloppy.call(1), this === globalThis);
const object = {
  strict,
  nested() {
    return (() => () => this)()();
  },
};
console.log(object.nested() === object, (object.strict)() === object, (0, object.strict)());
function Target() {
  console.log((() => new.target?.name)());
}
Target();
new Target();
