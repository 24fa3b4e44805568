// Each limit of site/docs/limits.md, on both builds: what is within it runs, and what is past it is refused by name.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { command, engine } from "../inspect/support.ts";

const BUILDS = {
  native(source, { language = "js", maxSteps = 1e9 } = {}) {
    const { stdout, stderr, status } = command([`--language=${language}`, `--max-steps=${maxSteps}`, "-"], source);
    assert.equal(status, stderr ? 1 : 0);
    return stderr || stdout.trim();
  },
  async wasm(source, options) {
    const run = engine.run(source, { maxSteps: 1e9, ...options });
    const outcome = await run.outcome;
    run.dispose();
    return outcome.error?.report ?? outcome.console.map(({ text }) => text).join("\n");
  },
};

const numbered = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join("");
const nested = (form, depth) => {
  const [before, inside, after] = form.split("|");
  return before.repeat(depth) + inside + after.repeat(depth);
};

// Each form is what comes before, inside and after.
const NESTED_CODE = [
  ...["(|1|)", "[|1|]", "x={a:|1|}", "{||}", "- |x|", "a=>|1|", "(a=|1|)=>1", "(a=|1|)", "x?1:|1|", "x**|1|"],
  ...["(function(){||})()", "(class{m(){||}})", "(class{a=|1|})", "class A{static{||}}", "(class extends |Map|{})"],
  ...["`\u0024{|1|}`", "if(x)|;|", "for(const i of [1])|;|", "try{||}finally{}", "switch(x){case 1:||}", "Number(|1|)"],
  ...["|globalThis|.globalThis", "|x|?.a", "|x|<x", "[...|[]|]", "({get a(){return |1|}})", "[|a|]=[]"],
];
const NESTED_TYPES = ["Array<|x|>", "(|x|)", "()=>|x|", "{a:|x|}", "a extends b?|x|:y", "<T extends |x|>()=>1"];

const RECURSIONS = [
  "(function f() { f(); })()",
  "({ get a() { return this.a; } }).a",
  "+{ valueOf() { return +this; } }",
  "(function f() { [1, 2].sort(f); })()",
  "(function f() { [1].map(f); })()",
  "(function f() { 'a'.replace('a', f); })()",
  "new (class A { a = new A(); })()",
  "JSON.stringify(1, (key, value) => [value])",
  "JSON.parse('[1, 2]', function () { this[1] = [1, 2]; })",
  "[...{ [Symbol.iterator]() { return [...this]; } }]",
  "const a = [Reflect.apply, 0]; a.push(a); Reflect.apply(...a)",
  "const error = new Error(); error.name = error; String(error)",
  "String(deep)",
  "deep.flat(Infinity)",
  "JSON.stringify(deep)",
  "Math.max(...Array(200000))",
];
const DEEP = "let deep = []; for (let i = 0; i < 11000; i++) deep = [deep];";

// Each with the depth that it reaches in Node 22, rounded up.
const NESTED_DATA = `const arrays = () => { let a = []; while (n--) a = [a]; return a; };
  const objects = () => { let a = {}; while (n--) a = { a }; return a; };`;
const DEEP_AS_IN_NODE = {
  "JSON.stringify(arrays())": 6300,
  "JSON.stringify(objects(), (key, value) => value)": 6300,
  "JSON.parse('['.repeat(n) + ']'.repeat(n), (key, value) => value)": 2600,
  "arrays().flat(Infinity)": 7900,
  "String(arrays())": 3200,
  "arrays().toLocaleString()": 3500,
  "'' + { toString() { return n-- ? '' + this : ''; } }": 4700,
  "({ get a() { return n-- && Reflect.get(this, 'a'); } }).a": 3100,
  "(function f() { return n-- && 'a'.replace('a', f); })()": 4100,
  "[...{ [Symbol.iterator]() { return (n-- ? [...this] : []).values(); } }]": 4400,
  "(function f() { if (n--) Map.groupBy([1], f); })()": 3600,
  "1 instanceof { [Symbol.hasInstance]() { return n-- && 1 instanceof this; } }": 8200,
};

const LONG_STRINGS = [
  "for (let s = 'a'; ; ) s += s",
  "'ab'.repeat(2 ** 27)",
  "''.padStart(2 ** 30)",
  "Array(2 ** 30).join('ab')",
];

const LARGE_HEAPS = ["for (let a = [1]; ; ) a = a.concat(a)", "for (const a = []; ; ) a.push(new Uint8Array(1e8))"];

const ENDLESS_LOOPS = ["for (;;);", "for (;;) try { for (;;); } finally { continue; }"];

// These do much in each step.
const ENDLESS_WORK = [
  "function f(n, a = n && f(n - 1) + f(n - 1)) {} f(99)",
  "Array.prototype.indexOf.call({ length: 2 ** 53 }, 1)",
  "Array(2 ** 32 - 1).reverse()",
  "const f = (n) => (n ? f(n - 1) : null.x); for (;;) try { f(20); } catch {}",
  "const a = Array(1e6).fill(0); for (;;) [...a]",
  "const a = 'a'.repeat(1e7), b = 'a'.repeat(1e7); for (;;) a < b",
  "const a = 'a'.repeat(1e7); for (;;) (a + 'b' + 'c')[0]",
  "const a = Array(1e6).fill(0); for (;;) for (const key in a) break",
  "let o = {}; for (let i = 0; i < 3e4; i++) o = Object.create(o); for (;;) o instanceof Map",
];

// These have no limit but the size of the source or of the heap.
const LONG_NAME = "A".repeat(100000);
const UNLIMITED = [
  `let x = 1; x${" + x".repeat(50000)}; x${" && x".repeat(50000)}; x${", x".repeat(50000)};`,
  `let x = 0; ${"if (x) x++; else ".repeat(20000)};`,
  `class ${LONG_NAME} { ${numbered(30000, (i) => `m${i}() {}`)} }`,
  `enum ${LONG_NAME} { ${numbered(30000, (i) => `m${i},`)} }`,
  `function f(x) { ${nested(`try {|${"if (x) return;".repeat(30000)}|} finally {}`, 300)} }`,
  "let list = null; for (let i = 0; i < 3e5; i++) list = { list };",
  "let rope = ''; for (let i = 0; i < 3e5; i++) rope = i % 2 ? 'a' + rope : rope + '€'; rope[5];",
  "let o = { a: 1 }; for (let i = 0; i < 2e4; i++) o = Object.create(o); (o as any).b ?? o instanceof Map;",
  "JSON.parse('['.repeat(1e5) + ']'.repeat(1e5));",
];

const caught = (code) => `try { ${code}; } catch (error) { console.log("caught " + error); }`;

for (const [build, run] of Object.entries(BUILDS)) {
  async function assertEach(sources, wanted, options) {
    for (const source of sources) {
      const answer = await run(source, options);
      assert.ok(wanted.test(answer), `${source.slice(0, 200)}\ngave: ${answer.slice(-400)}`);
    }
  }

  describe(`the ${build} build`, () => {
    test("nesting of code and of types", async () => {
      const code = (depth) => NESTED_CODE.map((form) => `var x = 1, a; ${nested(form, depth)}`);
      const types = (depth) => NESTED_TYPES.map((form) => `let v: ${nested(form, depth)}`);
      const refusal = /^Limit: The code is nested too deeply: the limit is 1,000 levels/m;
      await assertEach(code(200), /^$/);
      await assertEach(code(20000), refusal);
      await assertEach(types(200), /^$/, { language: "ts" });
      await assertEach(types(20000), refusal, { language: "ts" });
    });

    test("brackets that each look like an arrow's", () =>
      assertEach([nested(`(a=|/*${" ".repeat(100000)}*/1|)`, 200)], /^Limit: .* to tell arrows from brackets/m));

    test("lines", async () => {
      await assertEach([`${"\n".repeat(1048574)}1`], /^$/);
      await assertEach([`${"\n".repeat(1048575)}1`], /^Limit: .* 1,048,575 lines/m);
    });

    test("call depth, which can be caught", async () => {
      await assertEach(["console.log((function f(n) { return n && 1 + f(n - 1); })(10000))"], /^10000$/);
      await assertEach(
        RECURSIONS.map((code) => DEEP + caught(code)),
        /^caught RangeError: Maximum call stack size exceeded$/,
      );
    });

    test("built-ins nest as deep as in Node", () =>
      assertEach(
        Object.entries(DEEP_AS_IN_NODE).map(([code, depth]) => `let n = ${depth}; ${NESTED_DATA} ${code}`),
        /^$/,
      ));

    test("overflows of the stack, which cannot be retried for ever", () =>
      assertEach(
        ["finally", "catch"].map((clause) => `function f() { try { f(); } ${clause} { f(); } } f();`),
        /^Limit: the call stack overflowed 5,000 times/m,
      ));

    test("string length, which can be caught", () =>
      assertEach(LONG_STRINGS.map(caught), /^caught RangeError: Invalid string length$/));

    test("the heap, which cannot", () => assertEach(LARGE_HEAPS.map(caught), /^Limit: the heap would pass 256 MB/m));

    test("steps, which cannot", async () => {
      await assertEach(ENDLESS_LOOPS.map(caught), /^Limit: the run used up its budget of 100,000 steps/m, {
        maxSteps: 1e5,
      });
      await assertEach(ENDLESS_WORK.map(caught), /^Limit: built-in functions used up/m, { maxSteps: 1e5 });
    });

    test("console output, which cannot", () =>
      assertEach(
        ["for (;;) console.log('a'.repeat(1e5))", "for (const o = { ['k'.repeat(1e3)]: 1 }; ; ) %DebugPrint(o)"].map(
          caught,
        ),
        /^Limit: the console output passed/m,
      ));

    test("long runs and deep data are within the limits", () => assertEach(UNLIMITED, /^$/, { language: "ts" }));
  });
}
