// Each of these could be read as a type, and is not one.
const [a, b, c, d] = [1, 2, 3, 4];
console.log(a < b, c > d, a < (b + 1), c > (d), a < b || c > (d), a < [b][0 + 0], d >> a, a < b >> c);
console.log(a ? (b) : (c) => d, a ? (b): number => b : c, a ? (b ? c : d) : a);
let type = 1, declare = 2, abstract = 3, namespace = 4, as = 5, readonly = 6, module = 7;
type
declare
console.log(type + declare + abstract + namespace + as + readonly + module, (a as number) < b);
switch (a) {
  case (a): console.log("a case");
}
