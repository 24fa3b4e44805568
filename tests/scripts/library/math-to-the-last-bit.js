// The functions that we compute ourselves, with every digit, from small arguments to the largest.
const inputs = [5e-324, 1e-9, 0.29, 0.31, 0.68, 0.79, 0.98, 1, Math.PI / 2, Math.PI, 11.3, 355, 709.7, 1048575.5, 1048576.5, 1e22];
inputs.push(6381956970095103 * 2 ** 797, Number.MAX_VALUE);
for (const name of ["sin", "cos", "tan", "exp", "log", "log10", "asin", "acos", "atan"]) {
  console.log(name, inputs.flatMap((x) => [Math[name](x), Math[name](-x)]).join(" "));
  const results = Float64Array.from({ length: 300 }, (_, i) => Math[name]((i * i * i) / (name.startsWith("a") ? 2.7e7 : 29)));
  console.log(name, new Int32Array(results.buffer).reduce((digest, word) => (digest * 31 + word) | 0));
}
const edges = [0, -0, 1, -3, 1e-300, -1e300, 1 / 0, -1 / 0, 0 / 0];
for (const y of edges) console.log(...edges.map((x) => Math.atan2(y, x)));
