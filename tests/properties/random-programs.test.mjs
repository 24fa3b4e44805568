// What must hold for any program, tried on seeded random ones. Needs the native, stress and WebAssembly builds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "../differential/generate.mjs";
import { COMMANDS, command, engine, ROOT } from "../inspect/support.ts";

const STRESS = [`${ROOT}build/stress/shapelab`];
const TRACES = ["--trace-generalization", "--trace-migration", "--trace-deopt"];

function programs(firstSeed, count) {
  return Array.from({ length: count }, (_, at) => ({
    seed: firstSeed + at,
    source: generate(firstSeed + at),
    profile: engine.profiles[at % engine.profiles.length].name,
  }));
}

/** The JSON holds the output, every event, and a snapshot with its ids. */
function assertAgreesWithNative(build, { seed, source, profile }) {
  for (const options of [TRACES, ["--json"]]) {
    const words = [...options, `--profile=${profile}`, "-"];
    const native = command(words, source);
    assert.ok(native.status < 2 && native.stdout.length > 0, `seed ${seed}: ${native.stderr}`);
    assert.deepEqual({ seed, ...command(words, source, build) }, { seed, ...native });
  }
}

test("a collection after every allocation changes no output, id or event", () => {
  for (const program of programs(1000, 20)) assertAgreesWithNative(STRESS, program);
});

test("the native and WebAssembly builds give the same output, ids and events", () => {
  for (const program of programs(2000, 20)) assertAgreesWithNative(COMMANDS.wasm, program);
});

test("a snapshot is the same whether or not every earlier step was looked at", async () => {
  for (const { seed, source, profile } of programs(3000, 20)) {
    const [watched, left] = [0, 1].map(() => engine.run(source, { profile }));
    const [{ steps }] = await Promise.all([watched.outcome, left.outcome]);
    assert.ok(steps > 5, `seed ${seed}`);
    const last = Math.min(steps, 100);
    for (let step = 0; step < last; step++) watched.snapshot(step);
    assert.deepEqual({ seed, ...watched.snapshot(last) }, { seed, ...left.snapshot(last) });
  }
});
