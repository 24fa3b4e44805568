import assert from "node:assert/strict";
import { test } from "node:test";
import { Checkpoints } from "../../wasm/checkpoints.ts";
import { loadModule } from "../../wasm/module.ts";
import { Timeline } from "../../wasm/timeline.ts";
import { BUSY_PROGRAM, card, engine, record, useSteadyClock } from "./support.ts";

const range = (last: number) => Array.from({ length: last + 1 }, (_, step) => step);
const printed = ({ console }: { console: { text: string }[] }) => console.map(({ text }) => text);

test("stepping back gives the snapshots that running forward gave, in callbacks and comparators too", async () => {
  const { run, outcome } = await record(BUSY_PROGRAM);
  assert.equal(outcome.status, "finished");
  const forward = range(outcome.steps).map((step) => run.snapshot(step));
  assert.deepEqual(
    forward.map(({ step }) => step),
    range(outcome.steps),
  );
  assert.ok(forward.some(({ stack }) => stack[0].variables.some(({ name }) => name === "gap")));
  for (const step of range(outcome.steps).reverse()) assert.deepEqual(run.snapshot(step), forward[step]);
  assert.ok(!printed(outcome).includes("a getter ran"));
});

test("a replay from a checkpoint equals one from the start, clock and collections included", async (t) => {
  useSteadyClock(t);
  const code = `const kept = []; let time = 0;
    for (let i = 0; i < 400000; i++) { const o = { i, half: i / 2 }; if (i % 1000 === 0) { time = performance.now(); kept.push(o, time); } }`;
  const timeline = new Timeline(await loadModule(), { words: ["code.js"], setup: "", code, check: "" });
  const { steps, notices } = await timeline.record(() => true);
  assert.ok(timeline.checkpoints.count > 0);
  assert.match(notices[0], /say nothing about V8's speed/);
  const wanted = [steps, steps - 1, steps >> 1, (steps >> 1) - 1, 12345];
  const fromCheckpoints = wanted.map((step) => timeline.snapshot(step, {}));
  timeline.checkpoints.before = () => undefined;
  wanted.forEach((step, index) => {
    timeline.snapshot(0, {});
    assert.deepEqual(timeline.snapshot(step, { open: [] }), fromCheckpoints[index]);
  });
});

test("a replay can be made in pieces", async (t) => {
  useSteadyClock(t);
  const program = { words: ["code.js"], setup: "", code: "let n = 0;\nwhile (n < 500000) n++;", check: "" };
  const timeline = new Timeline(await loadModule(), program);
  await timeline.record(() => true);
  timeline.checkpoints.before = () => undefined;
  let pieces = 1;
  while (!timeline.approach(900_001, 2)) pieces++;
  assert.ok(pieces > 1);
  assert.equal(timeline.approach(900_000, 0), true);
  assert.equal(timeline.snapshot(900_001, {}).stack[0].variables[0].value.text, "450000");
});

test("checkpoints stay under their caps, and stay spread over the run", (t) => {
  useSteadyClock(t);
  for (const size of [16, 40 << 20]) {
    const checkpoints = new Checkpoints();
    for (let steps = 1; steps <= 2000; steps++) {
      checkpoints.offer(
        steps * 10,
        () => size,
        () => ({
          steps,
          clockPosition: 0,
          printed: 0,
          image: { engine: 0, end: size, gaps: [], bytes: new Uint8Array(size) },
        }),
      );
    }
    assert.ok(checkpoints.count <= 64 && checkpoints.bytes <= 192 << 20);
    const longest = Math.max(...range(2000).map((step) => step - (checkpoints.before(step)?.steps ?? 0)));
    assert.ok(longest <= (3 * 2000) / checkpoints.count, `${longest} steps apart with ${checkpoints.count}`);
  }
});

test("a step that spans checkpoints keeps all its notes", async (t) => {
  useSteadyClock(t);
  const setup = "function spin() { for (let i = 0; i < 3e6; i++); }";
  const code = "const o = { x: 1 };\no.y = 2, spin();";
  const timeline = new Timeline(await loadModule(), { words: ["code.js"], setup, code, check: "" });
  await timeline.record(() => true);
  assert.ok(timeline.checkpoints.count > 1);
  assert.deepEqual(
    timeline.snapshot(2, {}).notes.map(({ kind }) => kind),
    ["TRANSITION_MADE", "BACKING_GREW"],
  );
});

test("a long run reports progress, stops when asked, and can be stepped through", async (t) => {
  useSteadyClock(t);
  const seen: number[] = [];
  const run = engine.run("let n = 0;\nfor (;;) n++;", {
    maxSteps: 2 ** 50,
    onProgress: (steps) => seen.push(steps) === 3 && run.stop(),
  });
  const { status, steps } = await run.outcome;
  assert.equal(status, "stopped");
  assert.ok(seen[0] < seen[1] && seen[2] === steps);
  assert.equal(run.snapshot(steps + 5).step, steps);
});

test("a run that throws or meets a limit can be stepped through up to there", async () => {
  const thrown = await record("const a = { x: 1 };\nconsole.log('before');\na.y.z;");
  assert.deepEqual([thrown.outcome.steps, thrown.outcome.error?.line, thrown.outcome.error?.kind], [2, 3, "exception"]);
  assert.equal(card(thrown.last, "a").size, 32);
  const endless = await record("while (true) {}", { maxSteps: 1000 });
  assert.deepEqual([endless.last.step, endless.outcome.error?.kind], [1000, "limit"]);
  const broken = await record("let x: number = 1;");
  assert.deepEqual([broken.outcome.error?.typescript, broken.last.objects], [true, []]);
});

test("an error's report names the file, however much memory the run has reused", async () => {
  const { outcome } = await record("function f(n) { return f(n + 1); }\nf(0);", { fileName: "deep.js" });
  assert.match(outcome.error?.report ?? "", /^deep\.js:1:24\n.*\n.*\nRangeError.*\n {4}at f \(deep\.js:1:24\)/);
});

test("recursion that finishes no statement has a step for each call", async () => {
  for (const code of [
    "function f(n) { return n * f(n - 1); }\nf(5);",
    "const f = (n) => (n === 0.5 ? 1 : g(n - 1)), g = (n) => f(n - 1);\nf(5);",
  ]) {
    const { run, outcome, last } = await record(code);
    assert.equal(outcome.error?.kind, "exception");
    const calls = range(6).flatMap((step) => run.snapshot(step).stack.slice(0, -1).slice(0, 1));
    assert.deepEqual(calls.map(({ variables }) => variables[0].value.text).slice(0, 4), ["5", "4", "3", "2"]);
    assert.ok(last.stack[0].depth > 10_000);
  }
  const late = await record("for (let i = 0; i < 2e4; i++);\nfunction f(n) { return f(n + 1); }\nf(0);");
  assert.ok(late.last.stack[0].depth > 10_000);
});

test("hidden code has no lines or steps, and the check leaves no trace", async () => {
  const code = "const a = make(1);\nfunction twice(n) { return n * 2; }\nconsole.log(a.x);";
  const setup = "function make(x) {\n  const o = { x };\n  return o;\n} // no newline";
  const plain = await record(code, { setup });
  const { outcome, last } = await record(code, { setup, check: "a.extra = twice(4); console.log(a.extra); null.x" });
  assert.deepEqual(last, plain.last);
  assert.deepEqual([outcome.steps, last.line, printed(outcome)], [2, 3, ["1"]]);
  assert.deepEqual(outcome.check && printed(outcome.check), ["8"]);
  assert.match(outcome.check?.error?.message ?? "", /^TypeError/);
});

test("after a trap, the steps before it can be shown and the next run works", async (t) => {
  const clock = t.mock.method(
    performance,
    "timeOrigin",
    () => {
      throw new WebAssembly.RuntimeError("unreachable");
    },
    { getter: true },
  );
  const { outcome, last } = await record("const a = { x: 1 };\nDate.now();");
  clock.mock.restore();
  assert.deepEqual([outcome.status, outcome.error?.kind, outcome.steps], ["failed", "crash", 1]);
  assert.equal(card(last, "a").size, 32);
  assert.deepEqual(printed((await record("console.log(1)")).outcome), ["1"]);
});

test("runs share nothing, a disposed run says so, and a wrong option is refused", async () => {
  const [first, second] = await Promise.all([record("globalThis.x = 1"), record("console.log(typeof x)")]);
  assert.deepEqual(printed(second.outcome), ["undefined"]);
  first.run.dispose();
  assert.throws(() => first.run.snapshot(0), /disposed/);
  await assert.rejects(engine.run("", { profile: "node8" as never }).outcome, /the profiles are/);
});
