const [a, , b = 3, [c] = [4], ...rest] = [1, 2, undefined, undefined, 5, 6];
const { x, y: { z = 9 } = {}, ["k" + 1]: k, 0: zero, ...others } = { x: 1, k1: 2, 0: "zero", p: 3, q: 4 };
console.log(a, b, c, rest, x, z, k, zero, others);
let left = 1;
let right = 2;
[left, right] = [right, left];
const target = {};
console.log(left, right, ([target.first, { length: target["second"] }, ...target.rest] = "xyz"), target);
for (const [key, { value }] of new Map([["key", { value: 1 }]])) console.log(key, value);
try {
  throw { code: 7 };
} catch ({ code, reason = "none" }) {
  console.log(code, reason);
}
