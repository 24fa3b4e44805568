// Set-up, code and check are separate scripts in one global scope. The V8 that runs this test is the judge.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createContext, runInContext } from "node:vm";
import { card, record } from "./support.ts";

const CASES: Record<string, [setup: string, code: string, check?: string]> = {
  "the code's directive holds": ["const a = { x: 1 };", '"use strict"; b = { x: 1, y: 2 };'],
  "the set-up's directive ends with it": ['"use strict"; let a;', "b = 1; console.log(b);"],
  "the check has its own directive": ["", "b = 1;", '"use strict"; c = 1;'],
  "the code's directive ends with it": ["", '"use strict";', "c = 1; console.log(c);"],
  "a string at the set-up's end is no directive": ["0; 'use strict'", "'a'; b = 1; console.log(b);"],
  "each may start with a hashbang": ["#!a\nvar a = 1;", "#!b\na++;", "#!c\nconsole.log(a);"],
  "a byte-order mark comes before a directive": ["\uFEFF0", '\uFEFF"use strict"; b = 1;'],
  "a comment in the set-up does not swallow the code": ["/*", "*/ console.log(1);"],
  "the code cannot close the set-up's bracket": ["{", "}"],
  "the check cannot close the code's template": ["", "`", "`"],
  "a last line does not run on": ["const f = () => console.log(1); f // a", "(2) // b", "[3].map(String)"],
  "the code's functions are not hoisted over the set-up": ["console.log(typeof f);", "function f() {}"],
  "nor are its variables": ["console.log('v' in globalThis, typeof w);", "var v; let w;"],
  "nor the check's over the code": ["", "console.log(typeof f, typeof w);", "function f() {} let w;"],
  "a function is replaced when the next script starts": [
    "function f() { return 1; } console.log(f());",
    "console.log(f()); function f() { return 2; }",
  ],
  "a var keeps its value": ["var v = 1;", "var v; console.log(v);"],
  "a let is shared": ["let n = 1; const add = () => n++;", "add(); n *= 5;", "console.log(n);"],
  "a const stays one": ["const c = 1;", "c = 2;"],
  "a let cannot be declared again": ["let a;", "let a;"],
  "nor as a var": ["let a;", "{ var a; }"],
  "nor a var as a let": ["", "var a;", "let a;"],
  "nor a let as a function in a block": ["let f = 1;", "{ function f() {} } console.log(f);"],
  "the set-up's functions see later variables": [
    "function bump() { return ++n; }",
    "let n = 1; console.log(bump(), n);",
  ],
  "but not before they are initialised": ["const read = () => typeof n; console.log(read());", "read(); let n;"],
  "which they cannot write either": ["function write() { n = 1; }", "write(); let n;"],
  "and cannot assign a later const": ["function spoil() { c = 2; }", "const c = 1; spoil();"],
  "a later class hides a built-in from then on": [
    "const name = () => Map.tag; console.log(name());",
    "class Map { static tag = 1; } console.log(name());",
  ],
};

function onV8(scripts: string[]) {
  const printed: string[] = [];
  const context = createContext({
    console: { log: (...values: unknown[]) => printed.push(values.map(String).join(" ")) },
  });
  try {
    for (const script of scripts) runInContext(script, context);
    return { printed, error: undefined };
  } catch (error) {
    return { printed, error: String(error) };
  }
}

for (const [name, [setup, code, check = ""]] of Object.entries(CASES)) {
  test(name, async () => {
    const { outcome } = await record(code, { setup, check });
    const printed = [...outcome.console, ...(outcome.check?.console ?? [])].map(({ text }) => text);
    assert.deepEqual({ printed, error: (outcome.error ?? outcome.check?.error)?.message }, onV8([setup, code, check]));
  });
}

test("an error names its file, and a line only in the reader's", async () => {
  const placeOf = async (setup: string, code: string, check = "") => {
    const { outcome } = await record(code, { setup, check, fileName: "mine.js" });
    const { file, line, column } = outcome.error ?? outcome.check?.error ?? {};
    return [file, line, column];
  };
  assert.deepEqual(await placeOf("let a = (", "1;"), ["[setup]", 0, 0]);
  assert.deepEqual(await placeOf("null.x", ""), ["[setup]", 0, 0]);
  assert.deepEqual(await placeOf("let a;", "1; let a;"), ["mine.js", 1, 8]);
  assert.deepEqual(await placeOf("function f() { null.x; }", "\n f();"), ["mine.js", 2, 2]);
  assert.deepEqual(await placeOf("", "1;", "null.x"), ["[check]", 0, 0]);
});

test("columns start afresh in the reader's file, and the set-up's objects stay in the picture", async () => {
  const { outcome, last } = await record("0; null.x", { setup: "const a = { x: 1 }; var b = [1];" });
  assert.match(outcome.error?.report ?? "", /^code\.js:1:9\n[\s\S]* at code\.js:1:9$/);
  assert.deepEqual([card(last, "a").kind, card(last, "b").kind], ["object", "array"]);
});
