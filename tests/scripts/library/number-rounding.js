// toFixed, toExponential and toPrecision round the exact value, and toLocaleString the printed one.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
for (const n of [0, -0, 0.5, 1.5, 2.5, -0.0001, 1.005, 1.0005, 999.9995, 99.5, 1e21, 1234567.891, 1e-7, 5e-324, 1 / 0]) {
  console.log(n.toFixed(), n.toFixed(2), n.toExponential(), n.toExponential(1), n.toPrecision(2), n.toLocaleString("en-US"));
}
console.log((0.1).toFixed(100), (1e20).toPrecision(30), Number.NaN.toPrecision(200));
attempt(() => (1).toFixed(101));
attempt(() => (1).toExponential(-1));
attempt(() => (1).toPrecision(0));
