// Which of Math's whole results are Smis.
let zero = 0.5;
zero -= 0.5;
const one = zero + 1;
for (const name of Object.getOwnPropertyNames(Math).sort()) {
  if (typeof Math[name] !== "function" || ["random", "f16round", "sumPrecise"].includes(name)) continue;
  console.log(name, [0, 1, zero, one, 2 ** 30].map((x) => %IsSmi(Math[name](x, x))).join(), %IsSmi(Math[name](one)));
}
