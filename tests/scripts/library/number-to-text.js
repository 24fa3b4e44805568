// A number prints with the fewest digits that read back as it, in any radix.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const numbers = [0, -0, 1, -1.5, 0.1, 0.1 + 0.2, 1 / 3, 1e21, 1e21 - 1e5, 1e-6, 1e-7, 123e-20, 2 ** 53, 2 ** 63, 2 ** -1022];
for (const n of [...numbers, 5e-324, Number.MAX_VALUE, 1e23, 9007199254740994, 4.35, Number.NaN, -1 / 0]) console.log(n, `${n}`);
for (const radix of [2, 3, 16, 36]) {
  console.log([255, -255.5, 0.1, 1 / 3, 1e21, 0.9999999999999999, 1 / 0].map((n) => n.toString(radix)).join(" "));
}
attempt(() => (1).toString(37));
attempt(() => Number.prototype.toString.call("1"));
