// What the engine writes is what wasm/snapshot.ts says, and what version 1 of --json wrote.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { lessonSlugs, profileNames } from "../../wasm/tables.ts";
import { BUSY_PROGRAM, COMMANDS, command, engine, ROOT, record } from "./support.ts";

/** Has tsc check each value as a literal of its type, which refuses a missing member and an unknown one alike. */
function complaintsOf(values: [type: string, value: unknown][]): string[] {
  const folder = mkdtempSync(join(tmpdir(), "shapelab-"));
  const lines = values.map(([type, value], index) => `export const v${index}: ${type} = ${JSON.stringify(value)};`);
  const types = `import type { Bits, Note, Outcome, Snapshot } from ${JSON.stringify(`${ROOT}wasm/snapshot.ts`)};`;
  writeFileSync(join(folder, "values.ts"), [types, ...lines].join("\n"));
  const options = ["--strict", "--noEmit", "--allowImportingTsExtensions", "--pretty", "false", "values.ts"];
  const { stdout, status } = spawnSync(`${ROOT}node_modules/.bin/tsc`, options, { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const complaints = stdout.split("\n").filter((line) => line.includes("error TS"));
  assert.equal(status === 0, complaints.length === 0, stdout);
  return complaints;
}

const ODDITIES = `const wide = {}, sparse = [], long = new Array(99).fill(0.5, 9), bytes = new Uint8Array(3);
for (let i = 0; i < 40; i++) wide["k" + i] = Symbol();
sparse[5000] = () => {};
class Shape { get size() { return 1; } }
const shape = Object.freeze(new Shape()), prototype = Shape.prototype, table = new Map();
{ const wide = 1; Date.now(); }
for (;;);`;

test("real outcomes, snapshots, events and bits have their types", async () => {
  const values: [string, unknown][] = [];
  for (const code of [BUSY_PROGRAM, ODDITIES, "function f(o) { return o.x.y; }\nf({});", "let a: 1", "/x/.test('')"]) {
    for (const profile of ["node22", "chrome"] as const) {
      const { run, outcome } = await record(code, { profile, maxSteps: 500, check: "console.log(1); null.x" });
      const steps = new Set([0, outcome.steps, ...outcome.marks.flatMap(({ step }) => [step - 1, step])]);
      values.push(["Outcome", outcome]);
      for (const step of profile === "node22" ? steps : [outcome.steps]) values.push(["Snapshot", run.snapshot(step)]);
      for (const word of [1, 0.5, "p", "r3ff00000.0"]) values.push(["Bits", run.bits(word)]);
    }
    const { outcome, events, snapshot } = JSON.parse(command(["--json", "--max-steps=500", "-"], code).stdout);
    values.push(
      ['Omit<Outcome, "console">', outcome],
      ["(Note & { count: number; others: number })[]", events],
      ['Omit<Snapshot, "console">', snapshot],
    );
  }
  assert.deepEqual(complaintsOf(values).slice(0, 5), []);
});

test("that check refuses a member that is missing, unknown or of another kind", async () => {
  const { last } = await record("const a = [1];");
  const [map] = last.maps;
  const spoilt = [{ size: undefined }, { weight: 1 }, { elementsKind: "SMI" }];
  const complaints = complaintsOf(spoilt.map((change) => ["Snapshot", { ...last, maps: [{ ...map, ...change }] }]));
  assert.equal(complaints.length, spoilt.length);
});

test("every place in the reader's code has its file", async () => {
  const { run, outcome, last } = await record(BUSY_PROGRAM, { fileName: "busy.js" });
  const files = new Set<string>();
  JSON.stringify([outcome, last, run.snapshot(4)], (_, value) => {
    if (value?.line !== undefined) files.add(`${value.line > 0} ${value.file}`);
    return value;
  });
  assert.deepEqual([...files].sort(), ["false undefined", "true busy.js"]);
});

test("the tables name the engine's profiles and the course's lessons", () => {
  assert.deepEqual(
    engine.profiles.map(({ name }) => name),
    profileNames,
  );
  const lessons = readdirSync(`${ROOT}lessons`).flatMap((file) => /^\d+-(.*)\.md$/.exec(file)?.[1] ?? []);
  assert.deepEqual(lessons, lessonSlugs);
});

test("each member that version 1 of --json had reads the same", () => {
  const folder = `${ROOT}tests/inspect/version-1`;
  const ids = new Map<unknown, unknown>();
  const isId = /\.(id|map|object|parent|array|difference\.objects\.\d)$/;
  function compare(old: unknown, now: unknown, path: string): void {
    if (typeof old === "object" && old !== null) {
      if (Array.isArray(old)) assert.equal((now as unknown[]).length, old.length, path);
      for (const [key, value] of Object.entries(old))
        compare(value, (now as Record<string, unknown>)[key], `${path}.${key}`);
    } else if (isId.test(path)) {
      // An id means only "the same as that one".
      if (!ids.has(old)) ids.set(old, now);
      assert.equal(now, ids.get(old), path);
    } else {
      assert.equal(now, old, path);
    }
  }
  const { stdout } = command(["--json", "program.js"], "", COMMANDS.native, folder);
  compare(JSON.parse(readFileSync(`${folder}/printed.json`, "utf8")), JSON.parse(stdout), "");
  assert.equal(new Set(ids.values()).size, ids.size);
});
