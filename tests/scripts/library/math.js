// Math's functions at their edges, and to 14 digits elsewhere.
const inputs = [0, -0, 1, -1, 0.5, -0.5, 2.5, -2.5, 0.49999999999999994, 30, 710, 1e300, 1 / 0, -1 / 0, 0 / 0];
const rounded = (x) => (Object.is(x, -0) ? "-0" : Number(x.toPrecision(14)));
for (const name of Object.getOwnPropertyNames(Math).sort()) {
  if (Math[name].length === 1) console.log(name, inputs.map((x) => rounded(Math[name](x))).join(" "));
}
for (const base of inputs) console.log(inputs.map((x) => rounded(base ** x)).join(" "));
console.log(Math.log2(8), Math.log10(1000), Math.log(Math.E), Math.exp(1) === Math.E, 10 ** 22, 10 ** 23, 2 ** -1074, 3 ** 33);
console.log(Math.max(), Math.min(), Math.max(-0, 0), Math.min(0, -0), Math.max(1, 0 / 0, 2), Math.min(3, "2"), Math.max(1, 2));
console.log(Math.hypot(), Math.hypot(3, 4), Math.hypot(0 / 0, 1 / 0), Math.hypot(1e300, 1e300), Math.atan2(1, -1));
console.log(Math.imul(0x7fffffff, 3), Math.imul(2 ** 32 + 2, -3.5));
const draws = Array.from({ length: 200 }, Math.random);
console.log(draws.every((x) => x >= 0 && x < 1), new Set(draws).size);
