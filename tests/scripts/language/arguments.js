function sloppy(a, b) {
  a = "changed";
  arguments[1] = "too";
  return [arguments[0], b, arguments.length, arguments.callee === sloppy];
}
function strict(a) {
  "use strict";
  a = "changed";
  return arguments[0];
}
function throughArrow() {
  return (() => [...arguments])();
}
console.log(sloppy(1, 2), sloppy(), strict(1), throughArrow(1, 2, 3));
console.log((function (arguments) { return arguments; })("named"));
