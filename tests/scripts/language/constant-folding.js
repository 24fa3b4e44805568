// V8 folds arithmetic on two literals, and the result is a Smi if it fits.
const half = 0.5;
console.log(%IsSmi(0.5 + 0.5), %IsSmi(half + half), %IsSmi(2 ** 3), %IsSmi(1.0), %IsSmi(-0), %IsSmi(5.5 % 4.5));
console.log(1 / 0, 0 / 0, -0 * 1, 1 << 31, -1 >>> 0, ~~1.5, 5 % 0, 1 ** Infinity, 0.1 + 0.2, !0, !"", -(-0));
console.log(%HasSmiElements([1 + 1, -3, 4 / 2]), %HasDoubleElements([1 / 2]), %HasHoleyElements([1, , 3]));
