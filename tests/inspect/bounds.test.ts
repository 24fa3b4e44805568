// However large or long a program is, what is kept and shown of it stays small.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Machine } from "../../wasm/machine.ts";
import { loadModule } from "../../wasm/module.ts";
import { engine, record } from "./support.ts";

const lines = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join("\n");
const loop = (count: number, body: string) => `const all = [], o = {};\nfor (let i = 0; i < ${count}; i++) ${body}`;

const GROWING: Record<string, (size: number) => string> = {
  objects: (size) => loop(size, "all.push({ x: i });"),
  properties: (size) => loop(size, "o['k' + i] = i;"),
  transitions: (size) => loop(size, "all.push({ ['k' + i]: i });"),
  classes: (size) => loop(size, "all.push(new (class { x = 1; })());"),
  "sparse elements": (size) => loop(size, "all[i * 5000] = i;"),
  lines: (size) => lines(size, (i) => `const v${i} = { x: ${i} };`),
  names: (size) => `const ${"v".repeat(size)} = { ${"p".repeat(size)}: "s".repeat(${size}) };
    function ${"f".repeat(size)}(${"a".repeat(size)}) {}`,
  "error text": (size) => `throw new Error("é".repeat(${size * 10}));`,
};

for (const [name, program] of Object.entries(GROWING)) {
  test(`a snapshot and an outcome hardly grow with ten times the ${name}`, async () => {
    const sizeAt = async (size: number) => {
      const { outcome, last } = await record(program(size));
      assert.equal(outcome.status, name.includes("error") ? "failed" : "finished");
      return JSON.stringify([outcome, last]).length;
    };
    const [small, large] = [await sizeAt(2500), await sizeAt(25_000)];
    assert.ok(large < small * 1.2, `${small} characters, then ${large}`);
  });
}

test("objects too many to list are still counted, and their maps are found", async () => {
  const { last } = await record("let list = { end: 1 };\nfor (let i = 0; i < 6e5; i++) list = { list };");
  const counts = last.maps.map(({ objects }) => objects).filter(Boolean);
  assert.deepEqual(counts.sort(), [1, 6e5]);
});

test("large runs share one memory, and each can still be looked at", async (t) => {
  const memories: WebAssembly.Memory[] = [];
  const { Instance } = WebAssembly;
  t.mock.method(
    WebAssembly,
    "Instance",
    function instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports) {
      const instance = new Instance(module, imports);
      memories.push(instance.exports.memory as WebAssembly.Memory);
      return instance;
    },
  );
  const runs = [];
  for (const fill of [1, 2, 3]) {
    const run = engine.run(`const all = [];\nfor (;;) all.push(new Uint8Array(4e6).fill(${fill}, 0, 1));`);
    runs.push({ run, outcome: await run.outcome, early: run.snapshot(100) });
  }
  for (const { run, outcome, early } of runs) {
    assert.match(outcome.error?.message ?? "", /the heap would pass/);
    assert.deepEqual(run.snapshot(100, { open: [] }), early);
  }
  // None, if an earlier test has left a large one to move into.
  assert.ok(memories.filter(({ buffer }) => buffer.byteLength > 200 << 20).length <= 1);
});

test("a recorded loop that makes garbage, classes and maps included, runs in constant space", async () => {
  const module = await loadModule();
  const peakOf = (turns: number) => {
    const machine = new Machine(module, { write() {}, clock: () => 0 });
    const code = loop(
      turns,
      "{ class Brief { x = i; get y() { return [this.x]; } } new Brief()['k' + i] = new Brief().y; }",
    );
    machine.start({ words: ["code.js"], setup: "", code, check: "" });
    let peak = 0;
    while (machine.run() === "paused") peak = Math.max(peak, machine.size);
    assert.equal(machine.outcome().status, "finished");
    return peak;
  };
  const [short, long] = [peakOf(20_000), peakOf(200_000)];
  assert.ok(long < short * 1.5, `${short} bytes, then ${long}`);
});
