// Statements about elements: making arrays, storing, resizing, locking, and the array methods.
import { define, lock, someObject } from "./objects.mjs";

const TYPED_ARRAYS = ["Int8", "Uint8", "Uint8Clamped", "Int16", "Int32", "Uint32", "Float32", "Float64"];
const CALLBACKS = ["(x) => x", "(x, i) => i", "(x, i) => i + 0.5", '() => "s"', "(x, i) => (i ? half : 1)"];

function items(p, least = 0, most = 4) {
  return p.several(least, most, p.pick(p.smi, p.smi, p.number, p.value));
}

export function arrayLiteral(p) {
  const parts = items(p);
  if (p.chance(15)) parts.splice(p.below(parts.length), 0, parts.length > 0 ? "" : ",");
  return `[${parts.join(", ")}]`;
}

const existing = (p) => (p.all("array").length > 0 ? someArray(p) : arrayLiteral(p));
const size = (p) => p.pick(0, 1, 2, 3, 3, 5, 17, 40, 70, 120);
const index = (p) => (p.chance(80) ? p.below(5) : p.pick(16, 17, 20, 100, 1000, 1030, 1100, 4000));
const list = (p, least, most) => items(p, least, most).join(", ");

const CREATIONS = [
  [40, arrayLiteral],
  [8, (p) => `${p.pick("new Array", "Array")}(${p.pick("", size(p), size(p), list(p, 2, 3))})`],
  [3, (p) => `new Array(${size(p)}).fill(${p.value()})`],
  [2, (p) => `Array.of(${list(p)})`],
  [3, (p) => `Array.from({ length: ${size(p)} }${p.chance(70) ? `, ${p.pick(...CALLBACKS)}` : ""})`],
  [3, (p) => `Array.from(${existing(p)}${p.chance(40) ? `, ${p.pick(...CALLBACKS)}` : ""})`],
  [2, (p) => p.pick("Array.from(#)", "[...#]").replace("#", p.pick(`new Set([${list(p)}])`, '"abc"', "[1, 2].keys()"))],
  [6, (p) => `[${p.pick("", "", `${p.value()}, `)}...${existing(p)}${p.pick("", "", `, ${p.value()}`)}]`],
  [1, (p) => `((...rest) => rest)(${list(p)})`],
  [1, (p) => `(([first, ...rest]) => rest)(${existing(p)})`],
  [2, (p) => `JSON.parse("[${p.several(0, 3, () => p.pick(1, 2, 0.5, "null"))}]")`],
  [1, (p) => `"a,b,c".split("${p.pick(",", "")}")`],
  [2, (p) => `Object.${p.pick("keys", "values", "entries")}(${p.pick(someObject, existing)(p)})`],
];

const METHODS = [
  [5, (p) => `map(${p.pick(...CALLBACKS)})`],
  [3, (p) => `filter(${p.pick("() => true", "() => false", "(x, i) => i % 2")})`],
  [5, (p) => `slice(${p.pick("", "0", "1", "0, 2", "9")})`],
  [3, (p) => `splice(${[p.below(3), p.pick(0, 1, 2, 200), ...items(p, 0, 2)].join(", ")})`],
  [6, (p) => `concat(${p.several(0, 2, () => (p.chance(70) ? existing(p) : p.value())).join(", ")})`],
  [2, (p) => p.pick("flat()", "flatMap((x, i) => [i, x])")],
  [2, () => "toSorted()"],
  [2, () => "toReversed()"],
  [2, (p) => `with(0, ${p.value()})`],
  [2, (p) => `toSpliced(${[p.below(2), p.below(2), ...items(p, 0, 2)].join(", ")})`],
];

const newArray = (p) => p.declare("array", p.oneOf(CREATIONS));
export const someArray = (p) => p.some("array", newArray);

function callMethod(p) {
  const call = `${someArray(p)}.${p.oneOf(METHODS)}`;
  const name = p.name("a");
  p.write(`let ${name} = []; try { ${name} = ${call}; } catch (error) { console.log(error.name); }`);
  p.remember("array", name);
}

export const ARRAY_CHANGES = [
  [25, (p, a) => p.write(`${a}[${index(p)}] = ${p.value()};`)],
  [6, (p, a) => p.write(`${a}[${a}.length] = ${p.value()};`)],
  [2, (p, a) => p.write(`${a}[${p.below(4)}] = ${someArray(p)}[0];`)],
  [14, (p, a) => p.attempt(`${a}.push(${list(p, 1, 3)});`)],
  [4, (p, a) => p.attempt(`${a}.unshift(${list(p, 0, 2)});`)],
  [8, (p, a) => p.attempt(`${a}.${p.pick("pop", "pop", "shift")}();`)],
  [8, (p, a) => p.write(`${a}.length = ${p.chance(90) ? size(p) : p.pick(1500, 6000)};`)],
  [6, (p, a) => p.write(`delete ${a}[${index(p)}];`)],
  [4, (p, a) => p.attempt(`${a}.fill(${p.value()}${p.pick("", "", ", 1", ", 0, 1")});`)],
  [4, (p, a) => p.attempt(`${a}.${p.pick("sort()", "reverse()", "copyWithin(0, 1)", "sort(() => 0)")};`)],
  [3, (p, a) => p.attempt(`for (let i = 0; i < ${size(p)}; i++) ${a}.${p.pick("push(i)", "push(i)", "pop()")};`)],
  [2, (p, a) => p.write(`for (let i = 0; i < ${size(p)}; i++) ${p.pick(`${a}[i] = i`, `delete ${a}[i]`)};`)],
  [4, lock],
  [2, (p, a) => define(p, a, p.below(4))],
  [1, (p, a) => p.write(`Object.defineProperty(${a}, "length", { writable: false });`)],
  [3, (p, a) => p.write(`${a}${p.pick(`.${p.key()}`, `.${p.key()}`, "[-1]", "[1.5]")} = ${p.value()};`)],
  [2, (p, a) => p.write(`${a}.${p.pick("indexOf(1)", "includes(0.5)", "forEach(getter)", "at(-1)")};`)],
  [2, (p, a) => p.write(`console.log(${a}.length, ${p.below(4)} in ${a}, typeof ${a}[${p.below(4)}]);`)],
];

function changeArray(p) {
  const array = someArray(p);
  p.oneOf(ARRAY_CHANGES, array);
  if (p.chance(35)) p.show(array);
}

function useTypedArray(p) {
  const typed = p.declare("typed", `new ${p.pick(...TYPED_ARRAYS)}Array(${p.pick(0, 3, "[1, 2.5]")})`);
  p.write(`${typed}[${p.below(4)}] = ${p.number()};`);
  p.write(`${someArray(p)}[0] = ${typed}[0];`);
}

function useArguments(p) {
  const body = `${p.pick("", '"use strict"; ')}return arguments;`;
  const object = p.declare("typed", `(function (${p.pick("", "x")}) { ${body} })(${list(p)})`);
  p.write(p.pick(`delete ${object}[0];`, `${object}[${index(p)}] = 1;`, `${object}.length;`));
}

function useSubclass(p) {
  const name = p.name("List");
  p.write(`class ${name} extends Array { ${p.pick("", "", "size = 0;")} }`);
  p.declare("array", p.pick(`new ${name}(${p.pick("", 3, list(p, 2, 3))})`, `${name}.from(${arrayLiteral(p)})`));
}

function giveEveryHoleAValue(p) {
  if (p.chance(25)) p.write(`${p.pick("Array", "Object")}.prototype[${p.below(3)}] = 9;`);
}

export const ARRAY_STATEMENTS = [
  [44, newArray],
  [36, callMethod],
  [110, changeArray],
  [2, useTypedArray],
  [2, useArguments],
  [1, useSubclass],
  [1, (p) => p.attempt(`Object.setPrototypeOf(${someArray(p)}, Object.create(Array.prototype));`)],
  [1, giveEveryHoleAValue],
];
