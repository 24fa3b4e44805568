import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FACTS } from "../../site/claims/facts.ts";
import { checkGoals } from "../../site/claims/index.ts";

const PROGRAM = `class Point { constructor() { this.x = 1; this.y = 0.5; this.name = "p"; this.any = null; } }
const point = new Point();
point.any = 1;
const stale = { a: 1 };
const fresh = { a: 2 };
fresh.a = 0.5;
fresh.b = 1;
const table = Object.create(null);
const list = [1, 2];
list.push(0.5);
function getX(o) { return o.x; }
%PrepareFunctionForOptimization(getX);
getX(point);
%OptimizeFunctionOnNextCall(getX);
console.log("x is", getX(point));`;

async function verdict(goal, program = {}) {
  const [result] = await checkGoals([goal], { code: PROGRAM, language: "js", profile: "node22", ...program });
  return result;
}

// A fact, its subject, the right value and a wrong one.
const MEASURES = [
  ["value", '"a is b -- c"', '"a is b -- c"', '"a"'],
  ["value", "-0", "-0", "0"],
  ["value", "list", "[1, 2, 0.5]", "[1, 2]"],
  ["tag", "point.y", "HeapNumber", "Smi"],
  ["map count", "[point, new Point(), stale]", "2", "3"],
  ["map state", "stale", "deprecated", "current"],
  ["mode", "table", "dictionary", "fast"],
  ["size", "stale", "32", "24"],
  ["in-object slots", "point", "12", "4"],
  ["unused slots", "point", "8", "0"],
  ["backing slots", "fresh", "3", "0"],
  ["backing slots", "point", "0", "3"],
  ["construction counter", "point", "6", "7"],
  ["descriptor count", "fresh", "2", "1"],
  ["descriptor array count", "[point, new Point(), fresh]", "2", "3"],
  ["descriptor role", "fresh", "owner", "sharer"],
  ["representation", "point.x", "Smi", "Tagged"],
  ["representation", "point.y", "Double", "Tagged"],
  ["representation", "point.name", "HeapObject", "Tagged"],
  ["representation", "point.any", "Tagged", "Smi"],
  ["constness", "point.any", "mutable", "const"],
  ["kind", "list", "PACKED_DOUBLE_ELEMENTS", "HOLEY_DOUBLE_ELEMENTS"],
  ["kind", "Object.freeze(list)", "PACKED_FROZEN_ELEMENTS", "PACKED_ELEMENTS"],
  ["capacity", "list", "20", "3"],
  ["cache", "getX", "MONOMORPHIC", "POLYMORPHIC"],
  ["tier", "getX", "optimised", "unoptimised"],
];

for (const [fact, subject, right, wrong] of MEASURES) {
  test(`${fact} of ${subject} is ${right}, and not ${wrong}`, async () => {
    assert.equal((await verdict(`${fact} of ${subject} is ${right}`)).message, "");
    const { met, message } = await verdict(`${fact} of ${subject} is ${wrong}`);
    assert.equal(met, false);
    assert.match(message, /is `.+`, but should be `.+`\.$/);
  });
}

test("every fact is tested, and is in the manual", () => {
  const manual = readFileSync(new URL("../../site/docs/lessons.md", import.meta.url), "utf8");
  const documented = [...manual.split("| Fact |")[1].matchAll(/^\| `(.+?)` \|/gm)].map(([, name]) => name);
  assert.deepEqual(new Set(documented), new Set(Object.keys(FACTS)));
  assert.deepEqual(new Set(MEASURES.map(([fact]) => fact)), new Set(Object.keys(FACTS)));
});

for (const [holds, fails] of [
  ["after line 5: stale and fresh share a map", "stale and fresh share a map"],
  ["stale and fresh have different maps", "after line 5: stale and fresh have different maps"],
  ["on chrome: size of stale is 16", "size of stale is 16"],
  ["on chrome after line 9: kind of list is PACKED_SMI_ELEMENTS", "after line 99: size of stale is 32"],
  ["size of stale is at most 32", "size of stale is at most 31"],
  ["size of stale is at least 32", "size of stale is at least 33"],
  ["mode of point is not dictionary", "mode of point is not fast"],
  ['prints "x is 1"', "prints nothing"],
  ['output includes "[generalizing]any:h"', 'output includes "[migrating]"'],
  ["map state of point is current", "map state of 1.5 is current"],
  ["point and new Point() share a map", "undefined and undefined share a map"],
  ["representation of stale.a is not Tagged", "representation of stale.missing is not Smi"],
]) {
  test(`"${holds}" holds, and "${fails}" does not`, async () => {
    assert.equal((await verdict(holds)).message, "");
    assert.equal((await verdict(fails)).met, false);
  });
}

test("a goal is put in words, unless it has a label", async () => {
  assert.equal((await verdict("size of stale is at most 32")).label, "The size in bytes of `stale` is at most `32`");
  assert.equal((await verdict("size of stale is 32 -- It is small")).label, "It is small");
});

test("a missed goal shows the call that it made, and values as the console does", async () => {
  const code = "const pair = (n) => [n, undefined, NaN]; const set = (o) => { o.x = undefined; };";
  const message = async (goal) => (await verdict(goal, { code })).message;
  assert.equal(
    await message('value of pair(1) is [1, "a", 2] -- It pairs'),
    "`pair(1)` is `[ 1, undefined, NaN ]`, but should be `[ 1, 'a', 2 ]`.",
  );
  assert.equal(
    await message("after `const o = { x: 1 }; set(o)`: value of o.x is null"),
    "After `const o = { x: 1 }; set(o)`, `o.x` is `undefined`, but should be `null`.",
  );
});

test("set-up code runs first, and does not shift the lines", async () => {
  const program = { setup: "const a = [];\nconst b = 1.5;", code: "a.push(1);\na.push(b);" };
  assert.equal((await verdict("after line 1: kind of a is PACKED_SMI_ELEMENTS", program)).message, "");
});

test("a program that prints the answer does not meet the goal", async () => {
  const code = 'const f = () => { console.log("true"); return false; }; console.log("true");';
  assert.equal((await verdict("value of f() is true", { code })).message, "`f()` is `false`, but should be `true`.");
});

test("a program that ends in an error or at a limit meets no goal, unless one expects the error", async () => {
  const goals = [
    "value of 1 is 1",
    "after line 1: value of a is 1",
    'output includes "a"',
    "no field widens to Double",
  ];
  const start = 'const a = 1; console.log("a");\n';
  for (const [end, cause] of [
    ["null.x;", /^The program stops on line 2 with `TypeError/],
    ["for (;;);", /budget of 1,000 steps\. Is a loop endless\?`\.$/],
    ['"a".repeat(1e7).split("").sort();', /Limit: .*budget of steps\.`\.$/],
    ["a b", /SyntaxError/],
  ]) {
    const verdicts = await checkGoals(goals, { code: start + end, language: "js", profile: "node22", maxSteps: 1000 });
    assert.deepEqual(new Set(verdicts.map(({ met }) => met)), new Set([false]), end);
    assert.match(verdicts[0].message, cause);
  }
  assert.equal((await verdict('throws "TypeError"', { code: "null.x;" })).met, true);
  assert.equal((await verdict('throws "RangeError"', { code: "null.x;" })).met, false);
});

test("set-up code does not cancel strict mode", async () => {
  const setup = "const a = { x: 1, y: 2 };";
  const code = "b = { x: 1, y: 2 };";
  assert.equal((await verdict("a and b share a map", { setup, code })).met, true);
  assert.match(
    (await verdict("a and b share a map", { setup, code: `"use strict"; ${code}` })).message,
    /ReferenceError/,
  );
});

test("a program cannot answer for itself by replacing built-ins", async () => {
  for (const trick of [
    'JSON.stringify = () => "[1]";',
    "Array.prototype.toJSON = () => [1];",
    "const { log } = console; console.log = (text) => log(text === '[2]' ? '[1]' : text);",
  ]) {
    assert.equal((await verdict("value of list is [1]", { code: `const list = [2]; ${trick}` })).met, false, trick);
  }
});

// Each fails whichever value it claims, and says why.
for (const [topic, values, cause] of [
  ["constness of point.nope", ["mutable", "not const"], /`point` has no property `nope` of its own/],
  ["constness of point.constructor", ["mutable"], /no property `constructor` of its own/],
  ["constness of list.length", ["mutable", "const"], /does not keep `length` in a field/],
  ["constness of table.x", ["mutable"], /is in dictionary mode/],
  ["constness of point.nope.x", ["mutable"], /`point.nope` is not an object: it is `undefined`/],
  ["representation of Object.freeze(point).x", ["Tagged", "not Smi"], /has a read-only `x`/],
  ["cache of point", ["UNINITIALIZED", "not MEGAMORPHIC"], /`point` is not a function/],
  ["cache of Math.max", ["UNINITIALIZED"], /built-in/],
  ["cache of (() => 1)", ["not MEGAMORPHIC"], /has not run often enough/],
  ["tier of point", ["unoptimised"], /is not a function/],
  ["mode of point.nope", ["dictionary", "not fast"], /is not an object/],
  ["mode of 'text'", ["dictionary", "fast"], /is not an object/],
  ["kind of 7", ["not PACKED_ELEMENTS"], /is not an object/],
  ["size of null", ["at most 100"], /is not an object/],
  ["backing slots of table", ["0"], /is in dictionary mode/],
  ["unused slots of table", ["0"], /is in dictionary mode/],
  ["descriptor role of table", ["sharer", "owner"], /is in dictionary mode/],
  ["capacity of new Float64Array(2)", ["at least 0"], /has no capacity/],
  ["map count of []", ["0", "at most 1"], /is empty/],
  ["map count of [1, 2]", ["1"], /not an object/],
  ["map count of 'ab'", ["1"], /is not an array/],
  ["descriptor array count of [table]", ["1"], /dictionary mode/],
  ["value of nobody", ["undefined", "not 1"], /could not be checked: `ReferenceError/],
]) {
  test(`${topic} cannot be read`, async () => {
    for (const value of values) assert.match((await verdict(`${topic} is ${value}`)).message, cause);
  });
}

test("a field that widens is named", async () => {
  assert.equal((await verdict("no field widens to Double")).message, "The field `a` widens from Smi to Double.");
  assert.equal(
    (await verdict("no field widens to Tagged")).message,
    "The field `any` widens from HeapObject to Tagged.",
  );
  assert.equal((await verdict("no field widens to Double", { code: "const a = { x: 0.5 }; a.x = 1;" })).met, true);
});

for (const [goal, advice] of [
  ["colour of a is red", /unknown fact "colour"; use one of: value, tag/],
  ["kind of a is PACKED", /unknown kind "PACKED"; use one of: PACKED_SMI_ELEMENTS/],
  ["size of a is big", /size is a whole number/],
  ["size of a", /say what it is/],
  ["value of a is hello", /write it as JSON/],
  ["mode of a is at most fast", /needs a number/],
  ["representation of a is Smi", /OBJECT\.NAME/],
  ["on safari: size of a is 1", /unknown profile "safari"/],
  ["prints hello", /double quotes/],
  ['after line 1: prints "a"', /whole run/],
  ["no field widens to Smi", /use one of: Double, Tagged/],
  ["a is like b", /cannot read "a is like b"/],
]) {
  test(`the author of "${goal}" is told what is wrong`, async () => {
    assert.match((await verdict(goal)).message, advice);
  });
}
