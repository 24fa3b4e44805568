// A long run fills many chunks and meets many collections. Its events and costs show none of that.
import assert from "node:assert/strict";
import { test } from "node:test";
import { command } from "../inspect/support.ts";

const report = (source) => JSON.parse(command(["--json", "-"], source).stdout);

function costOnLine(source, line, column) {
  const { columns, lines } = report(source).snapshot.costs;
  return lines.find((row) => row.line === line).counts[columns.indexOf(column)];
}

test("a loop that has settled sends no more events, however long it runs", () => {
  const eventsAfter = (turns) =>
    report(`class Point { constructor(x) { this.x = x; this.any = null; this.any = x; } }
      for (let i = 0; i < ${turns}; i++) new Point(0.5);`).events.map(({ kind, count, others }) => [
      kind,
      count,
      others,
    ]);
  assert.deepEqual(eventsAfter(500_000), eventsAfter(20_000));
});

test("a hash lookup is counted on the line that made it, though two lines share a cache", () => {
  const source = `const table = { gone: 1, x: 1 }; delete table.gone;
    function sum(o) {
      let total = o.x;
      for (let i = 0; i < 1000; i++) total += o.x; }
    sum(table); sum(table);`;
  assert.deepEqual(
    [3, 4].map((line) => costOnLine(source, line, "hash lookups")),
    [2, 2000],
  );
});

test("a megamorphic load costs one hash lookup, whether or not it hits", () => {
  const lookupsAfter = (extra) =>
    costOnLine(
      `const get = (o) => o.x;
      for (let i = 0; i < 100; i++) get({ x: 1, ["a" + (i % 5)]: 1 });
      ${extra}`,
      1,
      "hash lookups",
    );
  const base = lookupsAfter("");
  assert.equal(lookupsAfter('for (let i = 0; i < 50; i++) get({ x: 1, ["a" + (i % 5)]: 1 });'), base + 50);
  assert.equal(lookupsAfter('for (let i = 0; i < 50; i++) get({ x: 1, ["b" + i]: 1 });'), base + 50);
});
