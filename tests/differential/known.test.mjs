import assert from "node:assert/strict";
import { test } from "node:test";
import { surprises } from "./known.mjs";

const known = { 2: "a reason", 500: "outside the run" };
const seeds = [0, 1, 2, 3];

test("a run passes if exactly its listed seeds differ", () => assert.deepEqual(surprises(known, seeds, [2]), []));

test("one new difference fails a run", () => {
  assert.match(surprises(known, seeds, [0, 2]).join(), /^Seed 0 differs/);
});

test("so does a listed seed that agrees", () => {
  assert.match(surprises(known, seeds, []).join(), /^Seed 2 no longer differs/);
});
