import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { type Note, plainText } from "../../wasm/index.ts";
import { eventKinds } from "../../wasm/tables.ts";
import { command, ROOT } from "./support.ts";

const OPTIMISE = "%PrepareFunctionForOptimization(f); f(o); %OptimizeFunctionOnNextCall(f); f(o);";
const READER = `const o = { x: 1 }; function f(o) { return o.x; } ${OPTIMISE}`;
const stores = (count: number, store: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => store(i)).join("");

// For each rule of the model: a program that meets it, and what its sentence must say.
const RULES: Record<string, [code: string, words: string, option?: string]> = {
  CREATED: ["const a = { x: 1, y: 2 };", "V8 made a map for it, M2, under the root M0 (literal with 2 slots)"],
  TRANSITION_MADE: [
    "const o = {}; o.x = 1;",
    "M0 had no transition for x, so V8 made one and moved o to a new map, M1",
  ],
  TRANSITION_FOLLOWED: ["const a = {}, b = {}; a.x = b.x = 1;", "so a followed it to M1"],
  TRANSITION_UNRECORDED: ["const o = { x: 1, __proto__: {} }; o.y = 1;", "which no other object will share"],
  BACKING_GREW: ["const o = { x: 1 }; o.y = 1;", "backing store of o grew from 0 to 3 slots"],
  FIELD_NEEDS_NEW_MAP: ["const a = {}, b = {}; a.x = 1; b.x = 0.5;", "Earlier objects held only small integers in x"],
  NUMBER_STORED: ["const o = { x: 0.5 }; o.x += 1;", "1.5 was written into the box that it already has"],
  MIGRATED: [
    "const a = { x: 1 }, b = { x: 0.5 }; a.x;",
    "a was still on the deprecated M1. Using it migrated it to M2",
  ],
  RECONFIGURED: ["const o = { x: 1 }; Object.defineProperty(o, 'x', { writable: false });", "Those of x changed"],
  PROTOTYPE_SET: ["const o = {}; Object.setPrototypeOf(o, null);", "changing it moved o to"],
  LOCKED: ["const o = { x: 1 }; Object.seal(o);", "o is now sealed"],
  MADE_FAST: ["const p = { x: 1 }; for (const key in Object.create(p));", "p left dictionary mode"],
  NORMALIZED_BY_DELETE: ["const o = { x: 1 }; delete o.x;", "x was deleted, so o went into dictionary mode"],
  NORMALIZED_BY_KEYED_STORES: [
    "const o = {}; for (let i = 1; i <= 20; i++) o['k' + i] = i;",
    "k20, met a full backing store of 15 fields, where such keys are allowed 12",
  ],
  NORMALIZED_BY_FIELD_COUNT: [
    `const o = {};${stores(134, (i) => `o.k${i} = 1; o.k${i} = 2;`)}`,
    "Adding k133 found 129 fields where V8 allows 128",
  ],
  NORMALIZED_BY_ACCESSOR: ["const o = { get x() {} };", "this accessor for x"],
  NORMALIZED_BY_ATTRIBUTES: [
    "const o = { x: 1, __proto__: {} }; Object.defineProperty(o, 'x', { writable: false });",
    "on a map with no parent",
  ],
  NORMALIZED_AS_PROTOTYPE: ["const p = { x: 1 }; Object.create(p);", "so p went into dictionary mode"],
  NORMALIZED_WITH_NO_PATH: ["const o = { x: 1, __proto__: {} }; o.y = 1; o.y = 0.5;", "cannot hold the branch"],
  KIND_WIDENED: [
    "const a = [1]; a[0] = 0.5;",
    "0.5 does not fit PACKED_SMI_ELEMENTS, so a is now PACKED_DOUBLE_ELEMENTS",
  ],
  KIND_RESET: ["const a = ['s']; a.fill(1);", "a starts afresh as PACKED_SMI_ELEMENTS", "--profile=node24"],
  HOLEY_BY_STORE: ["const a = [1]; a[4] = 1;", "Index 4 is past length 1"],
  HOLEY_BY_LENGTH: ["const a = [1]; a.length = 3;", "The length rose from 1 to 3"],
  HOLEY_BY_DELETE: [
    "const a = [1, 2]; delete a[1];",
    "Index 1 was deleted, which left a hole: a is now HOLEY_SMI_ELEMENTS",
  ],
  SPARSE_BY_GAP: ["const a = [1, 2, 3]; a[2000] = 1;", "Index 2,000 is 1,024 or more past capacity 3"],
  SPARSE_BY_DENSITY: [
    "const a = []; for (const i of [1000, 2000, 4000]) a[i] = 1;",
    "Index 4,000 would need 6,017 slots for only 2 elements",
  ],
  SPARSE_BY_LENGTH: ["const a = []; a.length = 4e7;", "Length 40,000,000 is above 33,554,432"],
  SPARSE_BY_ATTRIBUTES: [
    "const a = [1]; Object.defineProperty(a, 0, { writable: false });",
    "the attributes of index 0",
  ],
  SPARSE_BY_DELETES: ["const a = new Array(160).fill(1); for (let i = 0; i < 160; i++) delete a[i];", "in 160 slots"],
  SPARSE_BY_LITERAL: ["const o = { 100: 1, 0: 2 };", "The literal has 2 elements but reaches index 100"],
  SPARSE_BY_LOCK: ["const a = Object.preventExtensions([1, 2]); a.length = 1;", "The length of a non-extensible array"],
  ELEMENTS_MADE_FAST: [
    "const a = []; a[1024] = 1; for (let i = 0; i < 200; i++) a[i] = 1;",
    "against 1,025 slots, so a is HOLEY_SMI_ELEMENTS again",
  ],
  ELEMENTS_RESIZED: [
    "const a = [1, 2, 3]; a.push(4);",
    "a outgrew its 3 slots, so its elements were copied to a store of 22",
  ],
  ELEMENTS_UNSHARED: ["const a = [1, 2]; a[0] = 3;", "Writing to it copied the 2 slots"],
  SITE_LEARNED: [
    "function f() { return [1]; } %EnsureFeedbackVectorForFunction(f); f()[0] = 0.5;",
    "line 1 took note: its next arrays start as PACKED_DOUBLE_ELEMENTS",
  ],
  ELEMENT_ON_PROTOTYPE: ["Array.prototype[0] = 1;", "reading any hole searches the prototypes"],
  FIELD_GENERALIZED: ["const o = { x: 1 }; o.x = null;", "the Smi field x, so the field widened to Tagged"],
  SLACK_TRACKING_STARTED: ["class P { x; y; z; } new P();", "V8 expects 3 fields, gives it 11 in-object slots"],
  SLACK_TRACKING_ENDED: ["class P { x; } for (let i = 0; i < 7; i++) new P();", "give up the 8 slots"],
  WARMED: [READER, "f is now warm"],
  CACHE_CHANGED: [READER, "The cache of o.x now expects M1"],
  OPTIMIZED: [READER, "f is now optimised"],
  GUARD_FAILED: [`${READER} f({ y: 1 });`, "A guard failed (wrong map), so f lost"],
  DEPENDENCY_BROKEN: [`${READER} o.x = 2;`, "f relied on x in M1 staying const"],
};

// The store that causes it tells of it.
const SILENT = ["BRANCH_DEPRECATED"];

function eventsOf(code: string, option = "--profile=node22"): Note[] {
  return JSON.parse(command(["--json", option, "-"], code).stdout).events;
}

for (const [kind, [code, words, option]] of Object.entries(RULES)) {
  test(`${kind} is put into words`, () => {
    const told = eventsOf(code, option)
      .filter((event) => event.kind === kind)
      .map(({ text }) => plainText(text));
    assert.ok(
      told.some((sentence) => sentence.includes(words)),
      told.join("\n") || "no such event",
    );
  });
}

test("every kind of event has its case here", () => {
  assert.deepEqual([...eventKinds].sort(), [...Object.keys(RULES), ...SILENT].sort());
});

const failureOf = (code: string, option?: string) =>
  eventsOf(code, option)
    .filter(({ kind }) => kind === "GUARD_FAILED")
    .map(({ text }) => plainText(text).replace(/^.*? lost its optimised code\. ?/, ""));

test("a failed guard says what it expected, what it met and which call brought that", () => {
  const after = (body: string, usual: string, odd: string) =>
    failureOf(`function f(o) { return ${body}; } const all = [${usual}], o = all[0];
%PrepareFunctionForOptimization(f); all.forEach(f); ${OPTIMISE}
const odd = ${odd};
[odd].forEach(f);`).join();
  const call = ", in the call on line 4.";
  assert.equal(after("o.x", "{ x: 1 }", "{ y: 1 }"), `o.x expected M1 and met M2${call}`);
  assert.equal(after("o.x", "{ x: 1 }, { y: 1 }, { z: 1 }", "7"), `o.x expected M1, M2 or M3 and met 7${call}`);
  assert.equal(after("o.length", '"s"', "{ x: 1 }"), `o.length expected a string and met M1${call}`);
  assert.equal(after("o()", "Number", "String"), `o expected ƒ Number and met ƒ String${call}`);
  assert.equal(after("o + 1", "1", "0.5"), `An operator met 0.5${call}`);
  assert.equal(after('"ab".charCodeAt(o)', "1", "2"), `"ab".charCodeAt met 2${call}`);
});

test("a hot function is told of with its profile's compilers", () => {
  const code = "function f(n) { return n + 1; } for (let i = 0; i < 13000; i++) f(i);";
  const told = (profile: string) =>
    eventsOf(code, `--profile=${profile}`).flatMap(
      ({ text }) => /^f is hot, so (\w+)/.exec(plainText(text))?.[1] ?? [],
    );
  assert.deepEqual(told("node22"), ["TurboFan"]);
  assert.deepEqual(told("node24"), ["Maglev", "TurboFan"]);
  assert.deepEqual(told("chrome"), ["Maglev"]);
});

test("a whole number that is no Smi is called so", () => {
  const [{ text }] = eventsOf("const half = 0.5, a = [1]; a[0] = half * 4;").filter(
    ({ kind }) => kind === "KIND_WIDENED",
  );
  assert.match(plainText(text), /^2 \(whole, but no Smi\) does not fit/);
});

test("Chrome's own changes of a cache are put into words", () => {
  const lastSentence = (calls: string) => {
    const code = `function f(o) { return o.x; } %EnsureFeedbackVectorForFunction(f); ${calls}`;
    const changes = eventsOf(code, "--profile=chrome").filter(({ kind }) => kind === "CACHE_CHANGED");
    return plainText(changes[changes.length - 1].text);
  };
  assert.match(lastSentence(stores(5, (i) => `f({ x: 1, k${i}: 1 });`)), /the same place, so it is now homomorphic/);
  assert.match(lastSentence("f({ __proto__: null, x: 1 }); f({ __proto__: null });"), /a dictionary.*megamorphic/);
});

test("the stages of a literal, a class and a built-in's result are not narrated", () => {
  const code =
    "class A { m() {} } class B extends A {} const o = { x: 1, y: [o => o, 2] }; [1].map(String); new Error('e');";
  assert.deepEqual(
    eventsOf(code).map(({ kind }) => kind),
    ["CREATED"],
  );
});

test("every hole in a sentence is one that a template can fill", () => {
  const read = (name: string) => readFileSync(`${ROOT}core/inspect/${name}.c`, "utf8");
  const known = [...read("template").matchAll(/case HOLE_(\w+)/g)].map(([, hole]) => hole);
  const used = [...read("narration").matchAll(/[" (.]\{([a-z_]+)[ }]/g)].map(([, hole]) => hole);
  assert.deepEqual(new Set(used), new Set(known));
});
