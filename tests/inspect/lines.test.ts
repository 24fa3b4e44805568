// Each sentence, tag, finding and piece of output belongs to the line that caused it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { plainText, type Snapshot } from "../../wasm/index.ts";
import { card, command, finish, record, sentences } from "./support.ts";

async function snapshotsOf(code: string) {
  const { run, outcome } = await record(code);
  return Array.from({ length: outcome.steps }, (_, index) => run.snapshot(index + 1));
}

const told = ({ line, notes }: Snapshot) => [line, ...notes.map(({ kind }) => kind)].join(" ");

const ODD_ROWS: Record<string, [code: string, line: number]> = {
  constant: ['const rows = [\n{ id: 1, name: "a" },\n{ name: "b", id: 2 },\n];', 3],
  nested: ["const data = {\nrows: [\n{ at: { x: 1, y: 2 } },\n{ at:\n{ y: 1, x: 2 } },\n] };", 5],
  computed: ["const n = 1, rows = [\n{ id: n, name: n },\n{ name: n, id: n },\n];", 3],
  "begun by another object": ["const other = { b: 1, c: 2 };\nconst rows = [\n{ a: 1, b: 2 },\n{ b: 1, a: 2 },\n];", 4],
};

for (const [name, [code, line]] of Object.entries(ODD_ROWS)) {
  test(`the odd record has its own line: ${name}`, async () => {
    const { findings, tags, maps, difference } = await finish(code);
    assert.deepEqual(
      findings.map((finding) => [finding.kind, finding.line]),
      [["order-split", line]],
    );
    const tag = tags.find((each) => each.line === line);
    assert.equal(maps.find(({ id }) => id === tag?.map)?.note, `made on line ${line}`);
    assert.match(plainText(difference?.text ?? []), new RegExp(`\\(line ${line}\\)\\.$`));
  });
}

test("the odd record of a warm literal, which is made without a word, has its own line", async () => {
  const { findings } = await finish(`const other = { b: 1, c: 2 };
function f() { return [\n{ a: 1, b: 2 },\n{ b: 1, a: 2 },\n]; }
%EnsureFeedbackVectorForFunction(f);
const rows = f();`);
  assert.deepEqual(
    findings.map(({ kind, line }) => [kind, line]),
    [["order-split", 4]],
  );
});

test("objects from different roots are put on their own lines, not on their roots'", async () => {
  const { run, outcome, last } = await record("const z = { q: 1 };\nconst a = { x: 1 };\nconst b = {};\nb.x = 1;");
  const { difference } = run.snapshot(outcome.steps, { compare: [card(last, "a").id, card(last, "b").id] });
  assert.match(plainText(difference?.text ?? []), /1 slot \(line 2\).*4 slots \(line 3\)/);
});

const STORIES: Record<string, [code: string, steps: string[]]> = {
  "an argument": ["function getX(p) {\nreturn p.x + 1;\n}\ngetX({ x: 1 });", ["2", "4 CREATED"]],
  "a construction": [
    "class P { constructor() {\nthis.x = 1;\n} }\nnew P();",
    ["1", "2 TRANSITION_MADE", "4 SLACK_TRACKING_STARTED CREATED"],
  ],
  "a constructor that is not written out": [
    "class A {}\nclass B extends A {}\nnew B();",
    ["1", "2", "3 SLACK_TRACKING_STARTED CREATED"],
  ],
  "a default parameter": ["function f(o = { x: 1 }) {\nreturn o;\n}\nf();", ["2", "4 CREATED"]],
  "a callback": ["[{ x: 1 }].forEach((o) => {\no.x;\n});", ["2", "1 CREATED"]],
  "a getter": [
    "class A { get x() {\nreturn 1;\n} }\nconst o = {};\n(o.y = 1) + A.prototype.x;",
    ["1", "4 CREATED", "2", "5 TRANSITION_MADE"],
  ],
  "a method's cache": [
    "const o = { m() {\nreturn 0; } };\nfunction f() {\nreturn o.m(); }\n%EnsureFeedbackVectorForFunction(f);\nf();",
    ["1 CREATED", "5 WARMED", "2", "4 CACHE_CHANGED", "6"],
  ],
  "optimising on entry": [
    "function f() { return 1; }\n%PrepareFunctionForOptimization(f);\n%OptimizeFunctionOnNextCall(f);\nf();",
    ["2 WARMED", "3", "1", "4 OPTIMIZED"],
  ],
  "each call of a recursion": [
    "function f(n) {\nreturn n && f(n - 1, n == 2 ? { x: 1 } : 0);\n}\nf(2);",
    ["2", "2", "2 CREATED", "4"],
  ],
  "only the turn that did it": [
    "function f() {\nreturn 1; }\nfor (const n of [1, 0])\nf(n && { x: 1 });",
    ["3", "2", "4 CREATED", "3", "2", "4", "3"],
  ],
  "a statement that threw": ["try {\n({ x: 1 }).y.z;\n} catch {\n1;\n}", ["4"]],
};

for (const [name, [code, steps]] of Object.entries(STORIES)) {
  test(`a step tells what its own statement did: ${name}`, async () => {
    assert.deepEqual((await snapshotsOf(code)).map(told), steps);
  });
}

test("what the caller has done so far is set apart, and its mark is at the step that tells it", async () => {
  const { run, outcome } = await record(STORIES["an argument"][0]);
  assert.deepEqual(
    run.snapshot(1).otherNotes.map(({ kind, line }) => [kind, line]),
    [["CREATED", 4]],
  );
  assert.deepEqual(
    outcome.marks.map(({ step, line, places }) => [step, line, places]),
    [[2, 4, [{ file: "code.js", line: 4 }]]],
  );
});

test("a function that warms as it returns is told of by the call", async () => {
  const snapshots = await snapshotsOf("function f() {\nreturn 1;\n}\nfor (let i = 0; i < 20; i++)\nf();");
  const warmed = snapshots.filter((snapshot) => sentences(snapshot).some((text) => text.startsWith("f is now warm")));
  assert.deepEqual(
    warmed.map(({ line, notes }) => [line, notes[0].line]),
    [[5, 5]],
  );
});

test("a note outlasts a long call and its collections", async () => {
  const last = await finish(
    "function f() { for (let i = 0; i < 300000; i++) [i, i, i, i]; }\nf({ x: 1 }, [1].push(0.5));",
  );
  assert.match(sentences(last).join(" "), /The new object is the first.*0\.5 does not fit PACKED_SMI_ELEMENTS/);
});

test("a statement that prints and then throws is a step of its own", async () => {
  const snapshots = await snapshotsOf('console.log("a");\nconsole.log("b", { x: 1 }.x), null.x;');
  assert.deepEqual(
    snapshots.map((snapshot) => [
      snapshot.step,
      snapshot.line,
      snapshot.notes[0]?.kind,
      snapshot.console.map(({ text }) => text),
    ]),
    [
      [1, 1, undefined, ["a"]],
      [2, 2, "CREATED", ["a", "b 1"]],
    ],
  );
});

test("an array that only turns holey is tagged so", async () => {
  const code = "const a = [1.5];\na.push(undefined);";
  assert.equal((await finish(code, { profile: "chrome" })).tags[0].text, "now holey");
  assert.equal((await finish(code)).tags[0].text, "now ANY");
});

const changedIn = ({ stack }: Snapshot) =>
  stack.flatMap(({ variables }) =>
    variables.filter(({ changed }) => changed).map(({ name, value }) => name + value.text),
  );

test("variables of one name have their scopes, and only the one that changed is marked", async () => {
  const snapshots = await snapshotsOf("let x = 1;\n{\nlet x = 2;\nx = 3;\n0;\n}\n0;");
  assert.deepEqual(snapshots.map(changedIn), [["x1"], ["x2"], ["x3"], [], []]);
  assert.deepEqual(
    snapshots[2].stack[0].variables.map(({ scope, shadowed }) => [scope, shadowed]),
    [
      ["block, line 3", false],
      ["top level", true],
    ],
  );
});

test("a variable that only comes into view is not marked", async () => {
  const closure = await snapshotsOf("function make(n) { return () => {\nreturn n; }; }\nconst f = make(7);\nf();");
  assert.deepEqual(changedIn(closure[2]), []);
  const deep = await snapshotsOf("function f(n) {\nif (n) f(n - 1);\n}\nf(20);");
  assert.deepEqual(deep.slice(21).flatMap(changedIn), []);
  assert.deepEqual(changedIn(deep[19]), ["n1"]);
});

test("a sentence does not call an object by a name that means another there", async () => {
  const snapshots = await snapshotsOf("const o = {}, set = () => [o][0];\n{ const o = 1;\nset().x = 1; }");
  assert.match(sentences(snapshots.at(-1) as Snapshot)[0], /moved the outer o to/);
});

const CALLS: Record<string, string | undefined> = {
  "class A { f() { return this.x; } } const a = new A();": "a.f()",
  "class A { f() {} } class B extends A { f() {} } const b = new B(), all = [new A()]; %EnsureFeedbackVectorForFunction(b.f);":
    "all[0].f()",
  "class A { f() { return this.x; } }": "new A().f()",
  "class A { static f() { return this.name; } }": "A.f()",
  "class A { get f() { return this.x; } } const a = new A();": "a.f",
  "class A { static get f() { return this.name; } }": "A.f",
  "const value = 1, o = { set f(value) { this.x = value; } };": "o.f = value",
  "const o = { inner: { f() { return this.x; } } };": "o.inner.f()",
  "function A() {} A.prototype.g = function f() { return this.x; }; const a = new A();": "a.g()",
  "'use strict'; function f() { this.x = 1; } 0;": "new f()",
  "const g = (function () { return function f() {}; })();": "g()",
  "(function () { function f() {} f.x = 1; })();": undefined,
  "class A { #f() {} }": undefined,
  "const o = { 'a-b': function f() {} };": undefined,
};

for (const [code, call] of Object.entries(CALLS)) {
  test(`the call that is offered works: ${code}`, async () => {
    const unjudged = (await finish(code)).unjudged.find(({ name }) => /f$/.test(name));
    assert.ok(unjudged);
    assert.equal(unjudged.call, call);
    if (!call) return;
    const after = await finish(`${code}\nfor (let round = 0; round < 100; round++) ${call};`);
    assert.ok(!after.unjudged.some(({ name }) => name === unjudged.name));
  });
}

test("only the command advises the command's options", async () => {
  for (const code of ["for (;;);", "const a = new Array(1e6).fill(0); for (;;) a.indexOf(1);", "let x: number;"]) {
    const { error } = (await record(code, { maxSteps: 1000 })).outcome;
    assert.doesNotMatch(error?.message ?? "max-steps", /max-steps|language|file/);
    assert.ok(error?.overBudget || error?.typescript);
    assert.match(command(["--max-steps=1000", "-"], code).stderr, /--max-steps|--language=ts/);
  }
});
