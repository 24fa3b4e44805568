import assert from "node:assert/strict";
import { test } from "node:test";
import { type FindingKind, plainText } from "../../wasm/index.ts";
import { command, finish } from "./support.ts";

const moving = (field: string) => `class P { ${field}; move() { this.x += 0.5; } }
const p = new P(); p.x = 0.5;
for (let i = 0; i < 500; i++) p.move();`;

const reading = (shapes: number) => `function read(o) { return o.x; }
const all = [];
for (let i = 0; i < ${shapes}; i++) all.push({ x: 1, ["k" + i]: 2 });
for (let i = 0; i < 200; i++) read(all[i % all.length]);`;

const optimised = (last: string) => `function read(o) { return o.x; }
%PrepareFunctionForOptimization(read); read({ x: 1 }); read({ x: 2 });
%OptimizeFunctionOnNextCall(read); read({ x: 3 });
read(${last});`;

const CASES: Record<FindingKind, { planted: string; clean: string; line: number; cause: RegExp }> = {
  "order-split": {
    planted: "const a = { x: 1, y: 2 };\nconst b = { y: 1, x: 2 };",
    clean: "const a = { x: 1, y: 2 };\nconst b = { x: 3, y: 4 };\nconst c = { y: 1, z: 2 };",
    line: 2,
    cause: /M4 has the same keys as M2, but y comes before x/,
  },
  "boxing-field": { planted: moving("x"), clean: moving("x = 0"), line: 1, cause: /x became Tagged on line 2/ },
  "dictionary-mode": {
    planted: "const user = { name: 'a', token: 'b' };\ndelete user.token;",
    clean: "const user = { name: 'a', token: 'b' };\nuser.token = null;\nconst bare = Object.create(null);",
    line: 2,
    cause: /token was deleted, so user went into dictionary mode/,
  },
  "holey-array": {
    planted: "const list = [1, 2, 3];\nlist[5] = 7;",
    clean: "const list = [1, 2, 3];\nlist[3] = 7;\nconst sized = new Array(9).fill(0);",
    line: 2,
    cause: /Index 5 is past length 3/,
  },
  "widened-array": {
    planted: "const list = [1.5, 2];\nlist.push(null);",
    clean:
      "const list = [1, 2];\nlist.push(NaN);\nconst names = [];\nnames.push('a');\nconst both = [list, names];\nlist.map(String);",
    line: 2,
    cause: /null does not fit PACKED_DOUBLE_ELEMENTS/,
  },
  "sparse-array": {
    planted: "const list = [1, 2, 3];\nlist[2000] = 7;",
    clean: "const list = [1, 2, 3];\nfor (let i = 3; i <= 2000; i++) list[i] = 7;",
    line: 2,
    cause: /Index 2,000 is 1,024 or more past capacity 3/,
  },
  "megamorphic-site": {
    planted: reading(5),
    clean: reading(4),
    line: 1,
    cause: /o\.x met M\d+, and a cache holds only four/,
  },
  deoptimisation: { planted: optimised("{ w: 1, x: 4 }"), clean: optimised("{ x: 4 }"), line: 1, cause: /wrong map/ },
};

for (const [kind, { planted, clean, line, cause }] of Object.entries(CASES)) {
  test(`finds a planted ${kind}, and nothing else`, async () => {
    const { findings } = await finish(planted);
    assert.deepEqual(
      findings.map((finding) => [finding.kind, finding.line]),
      [[kind, line]],
    );
    assert.match(plainText(findings[0].cause), cause);
    assert.ok(findings[0].count >= 1);
    assert.ok(command(["--explain", "-"], planted).stdout.includes(`Line ${line}: ${findings[0].title}`));
  });

  test(`finds nothing in the clean twin of ${kind}`, async () => {
    assert.deepEqual((await finish(clean)).findings, []);
  });
}

test("the costliest finding comes first, with its count", async () => {
  const { findings } = await finish("const one = [1]; one[3] = 1;\nfor (let i = 0; i < 70; i++) delete { a: 1 }.a;");
  assert.deepEqual(
    findings.map(({ kind, count, unit }) => [kind, count, unit]),
    [
      ["dictionary-mode", 70, "objects"],
      ["holey-array", 1, "array"],
    ],
  );
});

test("hot, clean code has no findings", async () => {
  const { findings } = await finish(`
    class Vector { constructor(x, y) { this.x = x; this.y = y; } plus(v) { return new Vector(this.x + v.x, this.y + v.y); } }
    let sum = new Vector(0, 0);
    function add(n) { for (let i = 0; i < n; i++) sum = sum.plus(new Vector(1, 2)); return sum.x; }
    console.log(add(100000));`);
  assert.deepEqual(findings, []);
});

test("code that never ran or never warmed is listed, with a way to call it", async () => {
  const { unjudged } = await finish(`function area(shape) { return shape.w * shape.h; }
class Point { constructor(x, y) { this.x = x; this.y = y; }
  move(dx) { this.x += dx; } }
function hot(o) { return o.x; }
const p = new Point(1, 2);
for (let i = 0; i < 50; i++) hot(p);`);
  assert.deepEqual(unjudged.map(({ line, reason, call }) => [line, reason, call]).sort(), [
    [1, "never ran", "area(shape)"],
    [2, "never warmed", "new Point(x, y)"],
    [3, "never ran", "p.move(dx)"],
  ]);
});

test("a HeapObject field that takes fractions is found, even if a warm site first gave it none", async () => {
  const sensor = (first: string, early: string) => `class S { x${first}; set(value) { this.x = value; } }
const s = new S();
for (let i = 0; i < 30; i++) s.set(${early});
for (let i = 0; i < 500; i++) s.set(i + 0.5);`;
  const [finding, ...others] = (await finish(sensor("", "null"))).findings;
  assert.deepEqual([finding.kind, finding.line, finding.count, others], ["boxing-field", 1, 500, []]);
  assert.match(plainText(finding.cause), /x held something other than a number before it got one on line 1/);
  assert.deepEqual((await finish(sensor(" = NaN", "NaN"))).findings, []);
});

test("in Chrome a load is a finding only once its maps keep the property in different places", async () => {
  const alike = await finish(reading(20), { profile: "chrome" });
  assert.deepEqual(alike.findings, []);
  assert.equal(alike.functions.find(({ name }) => name === "read")?.sites[0].state, "HOMOMORPHIC");
  const { findings } = await finish(`${reading(20)} read({ y: 1, x: 2 });`, { profile: "chrome" });
  assert.match(plainText(findings[0].cause), /does not keep the property as its other maps do/);
  assert.match(plainText(findings[0].fix), /the same keys in the same order/);
});
