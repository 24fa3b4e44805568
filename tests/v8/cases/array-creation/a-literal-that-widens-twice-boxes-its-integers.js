// The first item passes through a DOUBLE store, and comes out in a box.
const same = (value) => value;
console.log(%IsSmi([same(1), same(2.5), same("s")][0]), %IsSmi([same(1), same("s")][0]));
