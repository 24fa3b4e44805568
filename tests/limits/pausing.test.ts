// A run pauses wherever it is: in a built-in's loop, and in a callback under one.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Snapshot } from "../../wasm/index.ts";
import { loadModule, loadPausingModule } from "../../wasm/module.ts";
import { Timeline } from "../../wasm/timeline.ts";
import { command, engine, record, useSteadyClock } from "../inspect/support.ts";

const NUMBERS = "const a = Array.from({ length: 8e5 }, (_, i) => (i * 7919) % 800011);";
const PAIRS = "let a = [1]; for (let i = 0; i < 60; i++) a = [a, a];";

const LONG_CALLS = [
  `${NUMBERS} a.sort()`,
  `${NUMBERS} a.sort((x, y) => x - y)`,
  `${NUMBERS} Float64Array.from(a).sort()`,
  `${PAIRS} JSON.stringify(a)`,
  "JSON.parse('[' + '1,'.repeat(1e7) + '1]')",
  "Array(4e9).join('')",
  "/(a+)+$/.test('a'.repeat(60) + '!')",
  "Array.prototype.fill.call({ length: 2 ** 50 }, 1)",
  "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)",
  "[...{ [Symbol.iterator]: () => ({ next: () => ({}) }) }]",
  "+{ valueOf() { for (;;); } }",
  "JSON.stringify({ toJSON() { for (;;) try { null.x; } catch {} } })",
  "let n = 3000; +{ valueOf() { while (!n); return n--, +this; } }",
];

test("Stop ends a run in the middle of any long call", async (t) => {
  useSteadyClock(t);
  for (const code of LONG_CALLS) {
    let turns = 0;
    const hasBegun = (steps: number) => !code.startsWith(NUMBERS) || steps > 8e5;
    const run = engine.run(code, {
      maxSteps: 2 ** 45,
      onProgress: (steps) => hasBegun(steps) && ++turns === 12 && run.stop(),
    });
    const { status, steps } = await run.outcome;
    assert.equal(status, "stopped", code);
    assert.equal(run.snapshot(steps).step, steps);
    run.dispose();
  }
});

test("a long call gives what it gives natively, however slow the machine", async (t) => {
  t.mock.method(
    performance,
    "now",
    (
      (now) => () =>
        (now += 1000)
    )(0),
  );
  const code = `console.log("once"); ${NUMBERS} console.log(a.sort().slice(5e5, 500005).join());`;
  const { outcome } = await record(code);
  assert.equal(outcome.console.map(({ text }) => `${text}\n`).join(""), command(["-"], code).stdout);
});

test("an endless callback meets the limit on steps", async () => {
  const { outcome, last } = await record("+{ valueOf() { for (;;); } };", { maxSteps: 3e6 });
  assert.match(outcome.error?.message ?? "", /^Limit: the run used up its budget/);
  assert.equal(last.step, 3e6);
});

test("a run that changes module at a checkpoint is the run that either module makes alone", async (t) => {
  useSteadyClock(t);
  const code = `const kept = []; let depth = 450;
    for (let i = 0; i < 5e5; i++) if (i % 1e4 === 0) console.log(kept.push({ i, r: Math.random() }));
    console.log(+{ valueOf() {
      if (depth--) return +this + 1;
      for (let i = 0; i < 5e5; i++) kept[i % 50] = { half: i / 2 };
      return 0;
    } });`;
  const program = { words: ["--seed=1", "code.js"], setup: "", code, check: "" };
  const [moved, pausing] = [await loadModule(), await loadPausingModule()].map((each) => new Timeline(each, program));
  const outcome = await moved.record(() => true);
  assert.deepEqual(await pausing.record(() => true), outcome);
  assert.equal(outcome.console.at(-1)?.text, "450");

  const inCall = outcome.steps - 10_000;
  assert.ok((moved.checkpoints.before(inCall)?.steps ?? 0) > inCall - 9e5, "no checkpoint was made in the call");
  pausing.checkpoints.before = () => undefined;
  const hasChange = ({ stack }: Snapshot) => stack[0].variables.some(({ changed }) => changed);
  const steps = [outcome.steps, inCall, inCall - 1, inCall + 1, 1000];
  for (const step of steps) assert.deepEqual(moved.snapshot(step, {}), pausing.snapshot(step, {}));
  assert.ok([inCall, inCall + 1].some((step) => hasChange(moved.snapshot(step, {}))));
});
