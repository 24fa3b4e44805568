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
  lexicon: 'new Map(Array.from({ length: n }, (_, i) => ["w" + i, i]))',
  members: "new Set(Array.from({ length: n }, (_, i) => i))",
  points: "Array.from({ length: n }, (_, i) => ({ x: (i * 7919) % n, y: i, label: 'p' + i }))",
  numerals: "Array.from({ length: n }, (_, i) => String(i * 1.25))",
  view: "new DataView(new ArrayBuffer(n * 8))",
};

// Each copies or scans a whole input in one go. On the large one it takes more turns, or making the input would count.
const SWEEPING = `
  numbers.slice(1); numbers.concat(numbers); numbers.indexOf(-1); numbers.lastIndexOf(-1); doubles.includes(-1);
  words.indexOf("x"); points.includes(points); numbers.reverse(); numbers.fill(1); numbers.copyWithin(0, 1);
  numbers.push(numbers.shift()); numbers.unshift(numbers.pop()); numbers.splice(1, 1, 0); numbers.toReversed();
  numbers.with(0, 1); numbers.toSpliced(1, 1); [...numbers]; Array.from(numbers); new Array(n); new Array(n).fill(0);
  text.search(/efx/); text.indexOf("x"); text.replace("ef", "x"); text.slice(1); text.trim(); "ab".repeat(n); "a".padStart(n, "x");
  new Float64Array(n); typed.slice(); typed.subarray(1); typed.fill(1); typed.set(typed); typed.indexOf(-1);
  typed.reverse()`;

// Each visits the items of a whole input.
const VISITING = `
  numbers.join(); doubles.join(); words.join(""); numbers.toSorted(); numbers.toSorted((a, b) => a - b);
  words.toSorted(); points.slice().sort((a, b) => a.x - b.x); words.toSorted((a, b) => a.localeCompare(b));
  pairs.flat(); pairs.flatMap((pair) => pair); numbers.map((x) => x); numbers.forEach((x) => x);
  numbers.find((x) => x < 0); numbers.filter((x) => x & 1); numbers.reduce((a, b) => a ^ b);
  numbers.every((x) => x >= 0); [...numbers.entries()]; Array.from(members); Array.from({ length: n }, (_, i) => i);
  Array.of(...numbers); Math.max(...numbers); Object.keys(record); Object.values(record); Object.entries(record);
  Object.fromEntries(pairs); ({ ...record }); Object.assign({}, record); Object.freeze([...numbers]);
  Object.groupBy(numbers, (x) => x & 3); JSON.stringify(record); JSON.stringify(doubles); JSON.stringify(points);
  JSON.stringify(points, null, 2); JSON.stringify(text); JSON.parse(json); new Map(pairs); new Map(table);
  new Set(words); new Set(numbers); [...table]; [...table.values()]; [...members]; table.forEach((x) => x);
  text.split(" "); text.split(""); text.lastIndexOf("x"); text.includes("efx"); text.replaceAll("cd", "x");
  text.split(/,? /); text.match(/\\w+/g); text.replace(/(\\w)(\\w)/g, "$2$1"); text.replace(/\\w+/g, (x) => x.length);
  [...json.matchAll(/"\\w*"|\\d+|[^"]/gy)];
  text.toUpperCase(); [...text]; encodeURIComponent(text); String.fromCharCode(...numbers); new Int32Array(numbers);
  typed.set(numbers); typed.slice().sort(); typed.map((x) => x); typed.reduce((a, b) => a + b); Array.from(typed)`;

// Each is run for every index `i` of its input.
const SINGLE = `
  numbers.push(numbers.pop()); numbers.at(i); Array.isArray(numbers); table.get(i); table.has(-i); table.set(i, i);
  lexicon.get(words[i]); table.delete(i) && table.set(i, i); members.has(i); members.add(i); table.size; new Map();
  new WeakMap().set(points[i], i); Object.hasOwn(record, words[i]); points[i].hasOwnProperty("x"); Object.keys(points[i]);
  Object.entries(points[i]); Object.assign({}, points[i]); Object.defineProperty({}, "x", { value: i });
  Object.getOwnPropertyDescriptor(points[i], "x"); Object.create(points); Object.getPrototypeOf(points[i]);
  Object.freeze({ i }); Object.is(i, 1); Object.prototype.toString.call(i); Reflect.get(points[i], "x");
  main.bind(null, i); Math.abs.call(null, i); Math.min.apply(null, pairs[i].slice(1)); new Error("e"); Symbol("s");
  text.charCodeAt(i); text.charAt(i); text.codePointAt(i); text.substring(i, i + 5); text.slice(i, i + 5);
  words[i].startsWith("w1"); words[i].endsWith("1"); words[i].indexOf("1"); words[i].toLowerCase(); words[i].concat("x");
  words[i].padStart(8); words[i].split("w"); words[i].replace("w", "v"); String.fromCharCode(97 + (i & 15)); String(i);
  /^w\\d+$/.test(words[i]); /(\\d+)(?:\\.(\\d+))?/.exec(numerals[i]);
  String(doubles[i]); doubles[i].toFixed(2); doubles[i].toPrecision(4); i.toString(); i.toString(16);
  parseInt(numerals[i]); parseFloat(numerals[i]); Number(numerals[i]); Number.isInteger(i); isNaN(i);
  Math.floor(doubles[i]); Math.round(doubles[i]); Math.abs(-i); Math.sqrt(i); Math.min(i, 5); Math.max(doubles[i], 5);
  Math.imul(i, 31); Math.sin(doubles[i]); Math.exp(i / n); Math.log(doubles[i]); Math.pow(doubles[i], 1.5);
  Math.pow(2, i & 15); Math.atan2(i, n); Math.hypot(i, n); Math.random(); view.setInt32(i, i); view.getFloat64(i)`;

function programOf(expression, size, expressions) {
  const turns = (ITEMS_IN_ALL / size) * (expressions === SWEEPING && size === SIZES.large ? 40 : 1);
  const inputs = Object.entries(INPUTS).filter(([name]) => expression.includes(name));
  return `function main(n) {
    ${inputs.map(([name, maker]) => `const ${name} = ${maker};`).join("\n")}
    let result;
    for (let turn = 0; turn < ${turns}; turn++) {
      ${expressions === SINGLE ? "for (let i = 0; i < n; i++)" : ""} result = ${expression};
    }
    console.log(typeof result, String(result?.length ?? result?.size));
  }
  main(${size});`;
}

const programsOf = (expressions) =>
  expressions.split(";").flatMap((expression) =>
    Object.entries(SIZES).map(([label, size]) => ({
      name: `${label}/${expression.trim()}`,
      source: programOf(expression, size, expressions),
    })),
  );

export const BUILTIN_PROGRAMS = [SWEEPING, VISITING, SINGLE].flatMap(programsOf);
