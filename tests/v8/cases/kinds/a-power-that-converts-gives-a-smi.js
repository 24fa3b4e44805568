// A power of two numbers is boxed. One whose operand must first become a number is a Smi if it fits.
const same = (value) => value;
for (const base of [3, "3", true, null, { valueOf: () => 3 }, "0.5"]) {
  console.log(%IsSmi(same(base) ** 2), %IsSmi(same(2) ** same(base)));
}
