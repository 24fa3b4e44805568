// The built-ins whose commonest case the interpreter runs itself, on that case and on its edges.
const values = [0, -0, 1, -7, 4, 2.25, -0.5, 2 ** 30, 2 ** 31 - 1, -(2 ** 31), 2 ** 53, NaN, "3", undefined];
const tagged = (number) => `${Object.is(number, -0) ? "-0" : number}${%IsSmi(number) ? "s" : ""}`;
for (const a of values) {
  const results = [Math.floor(a), Math.abs(a), Math.sqrt(a), "abcde".charCodeAt(a), new Int8Array(3).length];
  for (const b of values) results.push(Math.min(a, b), Math.max(a, b, 1), Math.imul(a, b));
  console.log(results.map(tagged).join());
}
for (const list of [[1, 2, 3, 4], [0.5, 1.5, 2], ["a", 1.5, {}], [1, , 3, 4], Array.from({ length: 60 }, (_, i) => i)]) {
  for (const value of values) list.push(value);
  const results = [
    list.map((x) => x * 2),
    list.filter((x, i) => i % 3),
    list.reduce((sum, x) => `${sum}${x}`),
    list.flatMap((x) => [x, x]).length,
    list.find((x) => x === 4),
    list.findIndex((x) => x === undefined),
    list.some((x) => x === 2.25),
    list.every((x, i) => i < 9),
  ];
  list.forEach((x, i) => i === 5 && list.pop());
  for (const x of list) results.push(x);
  while (list.length > 0) results.push(list.pop());
  console.log(results.length, list.pop());
}
