import assert from "node:assert/strict";
import { test } from "node:test";
import { COMMANDS, command, record } from "./support.ts";

const CODE = "const drawn = Math.random();\nconsole.log(drawn);";
/** What the first release printed for it. */
const OF_SEED_0 = "0.7168360278772542";

for (const [name, program] of Object.entries(COMMANDS)) {
  test(`the ${name} command draws a seed, reports it, and takes one`, () => {
    const run = (...words: string[]) => JSON.parse(command(["--json", ...words, "-"], CODE, program).stdout);
    const [first, second] = [run(), run()];
    assert.notEqual(first.stdout, second.stdout);
    assert.equal(run(`--seed=${first.outcome.seed}`).stdout, first.stdout);
    assert.equal(run("--seed=0").stdout, `${OF_SEED_0}\n`);
    assert.match(command(["--seed=-1", "-"], CODE, program).stderr, /give a whole number/);
  });
}

test("a run draws a seed, and its replays and its check keep it", async () => {
  const { run, outcome } = await record(CODE, { check: "console.log(drawn)" });
  const printed = outcome.console[0].text;
  assert.equal(outcome.check?.console[0].text, printed);
  assert.equal(run.snapshot(1).stack[0].variables[0].value.text, printed);
  assert.notEqual((await record(CODE)).outcome.console[0].text, printed);
  assert.equal((await record(CODE, { seed: outcome.seed })).outcome.console[0].text, printed);
  assert.equal((await record("1")).outcome.seed, undefined);
});

test("seeds that are close give numbers that are not", async () => {
  const tenths = new Set();
  for (let seed = 1; seed <= 40; seed++) tenths.add((await record(CODE, { seed })).outcome.console[0].text[2]);
  assert.ok(tenths.size >= 9);
});
