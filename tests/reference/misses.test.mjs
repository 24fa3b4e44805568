// Both builds could agree on a wrong count. These misses are those that V8 logs under --log-ic.
import assert from "node:assert/strict";
import { test } from "node:test";
import { finish } from "../inspect/support.ts";

const WARM_UP = `
function namedLoad(o) { return o.x; }
function namedStore(o) { o.y = 1; }
function keyedLoad(o, key) { return o[key]; }
function keyedStore(o, key) { o[key] = 1; }
const accesses = [namedLoad, namedStore, keyedLoad, keyedStore];
for (const access of accesses) %EnsureFeedbackVectorForFunction(access);
for (let i = 0; i < 8; i++) for (const access of accesses) access({ ["p" + i]: 1, x: 1, y: 0 }, "p" + i);
const dictionary = { x: 1, y: 1, gone: 1, z: 1 };
delete dictionary.gone;`;

test("a megamorphic site misses once on a dictionary by name, and never by key", async () => {
  const uses = `for (const key of ["z", "z", "absent"]) for (const access of accesses) access(dictionary, key);`;
  const [before, after] = await Promise.all([finish(WARM_UP), finish(WARM_UP + uses)]);
  const added = (name) => {
    const [then, now] = [before, after].map(({ functions }) => functions.find((code) => code.name === name).sites[0]);
    return { hits: now.hits - then.hits, misses: now.misses - then.misses };
  };
  for (const name of ["namedLoad", "namedStore"]) assert.deepEqual(added(name), { hits: 2, misses: 1 });
  for (const name of ["keyedLoad", "keyedStore"]) assert.deepEqual(added(name), { hits: 3, misses: 0 });
});
