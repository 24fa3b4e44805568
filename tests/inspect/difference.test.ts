import assert from "node:assert/strict";
import { test } from "node:test";
import { type DifferenceCause, plainText } from "../../wasm/index.ts";
import { card, record } from "./support.ts";

// Each has a program that plants the cause, its sentence, and a similar program in which a and b share a map.
const CASES: [DifferenceCause, string, RegExp, string][] = [
  [
    "key-order",
    "const a = { x: 1, y: 2 };\nconst b = { y: 1, x: 2 };",
    /^Their first property: a got x \(line 1\), b got y \(line 2\)/,
    "const a = { x: 1, y: 2 }, b = { x: 3, y: 4 };",
  ],
  [
    "extra-key",
    "const a = { x: 1 }, b = { x: 1 };\nb.y = 2;",
    /^b has y \(line 2\), and a does not/,
    "const a = { x: 1 }, b = { x: 1 }; b.y = 2; a.y = 3;",
  ],
  [
    "root",
    "const a = { x: 1 };\nconst b = {}; b.x = 1;",
    /a from literal with 1 slot.*b from literal with 4 slots/,
    "const a = {}, b = {}; a.x = 1; b.x = 1;",
  ],
  [
    "root",
    "class A { x = 1 } class B { x = 1 }\nconst a = new A(), b = new B();",
    /a from new A.*b from new B/,
    "class A { x = 1 } const a = new A(), b = new A();",
  ],
  [
    "prototype",
    "const a = Object.create({}), b = Object.create({});",
    /prototype/,
    "const p = {}, a = Object.create(p), b = Object.create(p);",
  ],
  [
    "attributes",
    "const a = { x: 1 }, b = { x: 1 };\nObject.defineProperty(b, 'x', { writable: false });",
    /WEC in a.*_EC in b \(line 2\)/,
    "const a = { x: 1 }, b = { x: 1 }; Object.defineProperty(b, 'x', { value: 2 });",
  ],
  [
    "integrity-level",
    "const a = { x: 1 };\nconst b = Object.freeze({ x: 1 });",
    /a is extensible, and b went through freeze \(line 2\)/,
    "const a = Object.freeze({ x: 1 }), b = Object.freeze({ x: 2 });",
  ],
  [
    "integrity-level",
    "const a = Object.freeze(Object.seal({ x: 1 })), b = Object.freeze({ x: 1 });",
    /seal.* and freeze/,
    "const a = Object.seal({ x: 1 }), b = Object.seal({ x: 2 });",
  ],
  [
    "elements-kind",
    "const a = [1], b = [1.5];",
    /a is PACKED_SMI_ELEMENTS, and b is PACKED_DOUBLE_ELEMENTS/,
    "const a = [1], b = [2, 3];",
  ],
  [
    "dictionary-mode",
    "const a = { x: 1 }, b = { x: 1, y: 2 };\ndelete b.y;",
    /^b is in dictionary mode \(line 2\)/,
    "const a = { x: 1 }, b = { y: 2 }; delete a.x; delete b.y;",
  ],
  [
    "deprecated",
    "const a = { x: 1 }, b = { x: 1 };\nb.x = 1.5;",
    /^a is still on the deprecated M1/,
    "const a = { x: 1 }, b = { x: 1 }; b.x = 1.5; a.x;",
  ],
  [
    "unshared",
    "const p = {}, a = { x: 1, __proto__: p }, b = { x: 1, __proto__: p }; a.y = 1; b.y = 1;",
    /no transition leads to both/,
    "const p = {}, a = { x: 1, __proto__: p }, b = { x: 1, __proto__: p };",
  ],
];

async function compare(code: string) {
  const { run, outcome, last } = await record(code);
  const { difference } = run.snapshot(outcome.steps, { compare: [card(last, "a").id, card(last, "b").id] });
  assert.ok(difference);
  return difference;
}

for (const [cause, planted, sentence, clean] of CASES) {
  test(`${cause}: ${planted}`, async () => {
    const difference = await compare(planted);
    assert.equal(difference.cause, cause);
    assert.match(plainText(difference.text), sentence);
    assert.equal((await compare(clean)).cause, "none");
  });
}

test("unrelated objects are not compared unasked", async () => {
  const { last } = await record("const user = { name: 'a' }, point = { x: 1, y: 2 };");
  assert.equal(last.difference, undefined);
});
