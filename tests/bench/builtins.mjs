// A program for each built-in on a small input and on a large one, with about the same number of items in all.

const SIZES = { small: 8, large: 10_000 };
const ITEMS_IN_ALL = 600_000;

// Each is made only for the expressions that name it. `n` is the size.
const INPUTS = {
  numbers: "Array.from({ length: n }, (_, i) => (i * 7919) % n)",
  doubles: "Array.from({ length: n }, (_, i) => i + 0.37)",
  words: 'Array.from({ length: n }, (_, i) => "w" + ((i * 7919) % n))',
  pairs: 'Array.from({ length: n }, (_, i) => ["k" + i, i])',
  record: 'Object.fromEntries(Array.from({ length: n }, (_, i) => ["k" + i, i]))',
  text: '"ab, cd ef".repeat(n)',
  json: "JSON.stringify(Array.from({ length: n }, (_, i) => ({ id: i, name: 'n' + i })))",
  typed: "new Float64Array(n).map((_, i) => (i * 7919) % n)",
  table: "new Map(Array.from({ length: n }, (_, i) => [i, i]))",
};

const EXPRESSIONS = `
  numbers.slice(1); numbers.concat(numbers); numbers.indexOf(-1); numbers.lastIndexOf(-1); doubles.includes(-1);
  words.indexOf("x"); numbers.join(); doubles.join(); words.join(""); numbers.reverse(); numbers.fill(1);
  numbers.copyWithin(0, 1); numbers.push(numbers.shift()); numbers.unshift(numbers.pop()); numbers.splice(1, 1, 0);
  numbers.toSorted(); numbers.toSorted((a, b) => a - b); words.toSorted(); numbers.toReversed(); numbers.with(0, 1);
  numbers.toSpliced(1, 1); pairs.flat(); pairs.flatMap((pair) => pair); numbers.map((x) => x); numbers.find((x) => x < 0);
  numbers.filter((x) => x & 1); numbers.reduce((a, b) => a ^ b); numbers.every((x) => x >= 0); [...numbers];
  [...numbers.entries()]; Array.from(numbers); Array.from({ length: n }, (_, i) => i); new Array(n); Math.max(...numbers);
  Object.keys(record); Object.values(record); Object.entries(record); Object.fromEntries(pairs); ({ ...record });
  Object.assign({}, record); Object.freeze([...numbers]); words.map((word) => Object.hasOwn(record, word));
  JSON.stringify(record); JSON.stringify(doubles); JSON.parse(json); new Map(pairs); new Set(words); [...table];
  table.forEach((x) => x); numbers.map((x) => table.get(x)); text.split(" "); text.split(""); text.indexOf("x");
  text.includes("efx"); text.replaceAll("cd", "x"); text.toUpperCase(); text.slice(1); text.trim(); [...text];
  "ab".repeat(n); "a".padStart(n, "x"); words.map((word) => word.startsWith("w1")); words.map((word) => word[1]);
  String.fromCharCode(...numbers); doubles.map(String); doubles.map((x) => x.toFixed(2)); doubles.map(Math.floor);
  numbers.map((x) => x.toString(16)); words.map((word) => parseInt(word, 36)); doubles.map((x) => Math.sin(x));
  doubles.map((x) => x ** 1.5); typed.slice(); typed.fill(1); typed.set(numbers); typed.slice().sort();
  typed.map((x) => x); typed.indexOf(-1); new Int32Array(numbers)`;

function programOf(expression, size) {
  const inputs = Object.entries(INPUTS).filter(([name]) => expression.includes(name));
  return `function main(n) {
    ${inputs.map(([name, maker]) => `const ${name} = ${maker};`).join("\n")}
    let result;
    for (let turn = 0; turn < ${ITEMS_IN_ALL / size}; turn++) result = ${expression};
    console.log(typeof result, String(result?.length ?? result?.size));
  }
  main(${size});`;
}

export const BUILTIN_PROGRAMS = EXPRESSIONS.split(";").flatMap((expression) =>
  Object.entries(SIZES).map(([label, size]) => ({
    name: `${label}/${expression.trim()}`,
    source: programOf(expression, size),
  })),
);
