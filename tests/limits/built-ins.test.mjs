// Built-ins pay for the lengths that a program chooses, and keep none of their callbacks' garbage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { command } from "../inspect/support.ts";

const list = (text) => text.split(";").map((item) => item.trim());

const ARRAY_CALLS = list(`copyWithin(1, 0); fill(1); find(no); findLastIndex(no); lastIndexOf(1); reverse(); shift();
  slice(0, 4e9); sort(); splice(0, 1); includes(1); indexOf(1); forEach(no); filter(no); flat(); flatMap(no);
  some(no); reduce(no); reduceRight(no)`);

for (const receiver of ["Array(2 ** 32 - 1)", "Object.setPrototypeOf({ length: 2 ** 53 - 1 }, Array.prototype)"]) {
  test(`one call on ${receiver} uses up the budget`, () => {
    for (const call of ARRAY_CALLS) {
      const { stderr } = command(["--max-steps=100", "-"], `const no = () => false; ${receiver}.${call}`);
      assert.match(stderr, /^Limit: .* budget of/m, call);
    }
  });
}

const LARGE = `const text = "a".repeat(1e6), twin = "a".repeat(1e6), wide = "€".repeat(1e6), bytes = new Uint8Array(1e6);
  const symbol = Symbol(text);`;
const LONG_CALLS = list(`text.indexOf("b"); text.lastIndexOf("ab"); wide.indexOf("€€b"); text.startsWith(twin);
  text.localeCompare(twin); text.toUpperCase(); wide.toWellFormed(); text.replaceAll("a", ""); text.slice(8e5);
  text.padEnd(2e6); encodeURI(text); parseInt(text, 36); JSON.stringify(text); [text, twin].sort(); [text].join();
  symbol.toString(); bytes.buffer.slice(); bytes.fill(1); bytes.reverse(); bytes.includes(1); bytes.slice();
  /b/.test(text); /[^a]/.test(text); /^.*$/u.test(wide); text.replace(/a/g, ""); text.split(/b/); text.match(/a/g);
  /^(.{500000})\\1/i.test(text); /a.*?b/y.test(text); new RegExp("[" + Math.random() + "]".repeat(1e4));
  text == twin; text < twin; +text; (text + "b" + "c")[0]; new Map().get(text + "b"); ({})[text + "b"]`);

test("calls on long strings and buffers use up the work before the steps", () => {
  for (const call of LONG_CALLS) {
    const { stderr } = command(["--max-steps=10000", "-"], `${LARGE} for (;;) ${call};`);
    assert.match(stderr, /^Limit: built-in functions used up/m, call);
  }
});

// A copy of the rest in each turn would take many times the budget.
const READING = list(`s = s.slice(s.indexOf("\\n") + 1); s = s.substring(s.split("\\n", 1)[0].length).trimStart();
  s = s.startsWith("12") && s.includes("\\n") && s.codePointAt(0) && s.slice(12); s = s.slice(parseInt(s));
  s = s.slice(parseFloat(s)); (s += "ab", s.endsWith("b")); (s += i, s += "€", s.lastIndexOf("€"), s[9]);
  s = s.slice(s.indexOf("\\n") + 1) + "more\\n"`);

test("a long string is read or added to, a line at a time, with linear work", () => {
  for (const turn of READING) {
    const source = `let s = "12 and more\\n".repeat(5e4); for (let i = 0; i < 5e4; i++) ${turn};`;
    assert.equal(command(["--max-steps=200000", "-"], source).stderr, "", turn);
  }
});

test("one match that backtracks uses up the budget", () => {
  for (const pattern of ["(a+)+$", "(a|a)*b", "(?<=b(a*)*)!", "(a*?)*\\1b"]) {
    const { stderr } = command(["--max-steps=100", "-"], `try { /${pattern}/.test("a".repeat(60) + "!") } catch {}`);
    assert.match(stderr, /^Limit: built-in functions used up/m, pattern);
  }
});

test("a pattern or a match past a limit throws an error that says which", () => {
  const messageOf = (call) =>
    command(["-"], `try { ${call} } catch (e) { console.log(e.name, e.message.slice(-50)) }`).stdout;
  const nested = (depth) => `RegExp("(".repeat(${depth}) + ")".repeat(${depth})).exec("")`;
  assert.equal(messageOf(nested(250)), "");
  assert.match(messageOf(nested(251)), /^SyntaxError .*Nested too deeply: the limit is 250 levels/);
  assert.match(messageOf('RegExp("[".repeat(1e5), "v")'), /^SyntaxError .*Nested too deeply/);
  assert.match(messageOf('RegExp("()".repeat(32768))'), /^SyntaxError .*Too many captures/);
  for (const source of ['"a".repeat(2 ** 20 + 1)', '"a|".repeat(2e5)', "String.raw`\\p{L}`.repeat(1e5)"]) {
    assert.match(messageOf(`RegExp(${source}, "u")`), /^SyntaxError .*Regular expression too large/, source);
  }
  assert.match(command(["-"], "/(?<é>)/;".repeat(2e5)).stderr, /^Limit: The regular expressions take too long/im);
  assert.match(messageOf('/(a|a)*/.test("a".repeat(2e6))'), /^RangeError Maximum call stack size exceeded/);
});

test("a listing with no end stops at the console's limit", () => {
  const source =
    "let pair = [1]; for (let i = 0; i < 60; i++) pair = [pair, pair]; console.dir(pair, { depth: null });";
  assert.match(command(["-"], source).stderr, /^Limit: the console output passed/m);
});

// Each makes 400 MB of garbage, in callbacks that nest in C.
const WASTEFUL = `const waste = () => new Float64Array(5000).length;
  const many = Array(1e4).fill({ toJSON: waste, toString: waste }), keys = () => many.keys();`;
const WASTEFUL_CALLS = list(`JSON.stringify(many); JSON.stringify({ ...many }, (_, x) => (waste(), x)); many.join();
  JSON.parse(JSON.stringify([...keys()]), (_, x) => (waste(), x)); "a".repeat(1e4).replaceAll("a", waste);
  "a".repeat(1e4).replace(/a/g, waste); "a".repeat(1e4).replace(new (class extends RegExp {})("a", "g"), waste);
  Int8Array.from(many, waste); many.sort(); many.sort(waste); Map.groupBy(many, waste);
  new Set(keys()).isSubsetOf({ size: 1e4, has: waste, keys });
  [...{ [Symbol.iterator]: (i = 0) => ({ next: () => ({ done: ++i > 1e4, value: waste() }) }) }];
  many.forEach(() => waste() + \`\${many[0]}\`)`);

test("the garbage of callbacks does not count against the heap", () => {
  for (const call of WASTEFUL_CALLS) assert.equal(command(["-"], `${WASTEFUL} ${call};`).stderr, "", call);
});
