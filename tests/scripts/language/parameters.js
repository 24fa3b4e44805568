function defaults(a, b = a + 1, { c = b * 2 } = {}, ...rest) {
  return [a, b, c, rest, arguments.length];
}
console.log(defaults(1), defaults(1, null, { c: 0 }, 4, 5), defaults.length);
function separate(a, read = () => a) {
  var a = "body";
  return [a, read()];
}
console.log(separate("parameter"));
function inherits(a = 1) {
  var a;
  return a;
}
console.log(inherits(), (function (same, same) { return same; })(1, 2), ((...[x, y]) => x + y)(1, 2));
