// Where a lesson points at a line, the widget's narration of that line must tell what the lesson says of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readProject } from "../../site/tools/project.ts";
import { loadEngine } from "../../wasm/index.ts";

/** The lesson's point is that no map or cache changes there. */
const NOTHING = /^$/;

const NARRATIONS = {
  numbers: { "doubles:2": NOTHING, "tags:4": NOTHING },
  "hidden-classes": {
    "shared:2": /so it shares M/,
    "shared:3": /made a map for it/,
    "moving:3": /^x was overwritten[^\n]*$/,
    "moving:4": /moved b to a new map/,
  },
  transitions: {
    "chain:2": /no transition for x/,
    "chain:3": /no transition for y/,
    "roots:5": /literal with 1 slot/,
    "roots:6": /literal with 4 slots/,
    "roots:8": /new Point starts empty on its root map/,
  },
  "where-properties-live": {
    "growth:6": /from 0 to 3 slots/,
    "growth:9": /from 3 to 6 slots/,
    "at-once:1": /literal with 3 slots/,
    "at-once:4": /backing store of spread grew/,
  },
  "slack-tracking": {
    "early:6": /no transition for label/,
    "early:11": /^[^\n]*already has a transition for label[^\n]*$/,
    "early:12": /No slot was free for extra/,
  },
  "dictionary-mode": { "frozen:2": /a is now frozen/ },
  "field-representations": {
    "four:7": /widened to Tagged/,
    "four:8": NOTHING,
    "boxes:6": /the box that it already has/,
    "boxes:7": /never reuses a box/,
    "hidden-boxes:8": /level is (a )?HeapObject/,
  },
  "deprecation-and-migration": {
    "in-place:3": /happens in place/,
    "migrating:5": NOTHING,
    "migrating:6": NOTHING,
    "migrating:7": NOTHING,
    "migrating:8": /migrated it/,
    "migrating:10": /so it shares M/,
  },
  "elements-kinds": {
    "three:2": /now PACKED_DOUBLE_ELEMENTS/,
    "three:3": /now PACKED_ELEMENTS/,
    "frozen:2": /rates is now frozen/,
  },
  "holes-and-sparse-arrays": { "inherited:2": /any hole searches the prototypes/ },
  "inline-caches": { "methods:8": /polymorphic/ },
  deoptimisation: {
    "guard:1": /wrong map/,
    "guard:5": /getX is now optimised/,
    "guard:8": /made a map for it/,
    "again:6": /scaled is now optimised/,
    "again:11": /scaled is now optimised/,
  },
  "habits-and-myths": { "plain-function:5": /^(?!.*cache of)/s },
};

const inWords = ({ text }) => text.map((part) => part.code ?? part.text ?? part).join("");

/** All that is told under that line's heading, on each occasion that it runs. */
async function narrationOf({ code, ...options }, line) {
  const run = (await loadEngine()).run(code, options);
  const { steps } = await run.outcome;
  const snapshots = Array.from({ length: steps }, (_, step) => run.snapshot(step + 1));
  run.dispose();
  const own = snapshots.filter((snapshot) => snapshot.line === line);
  assert.ok(own.length > 0, `no step ends on line ${line}`);
  return own.flatMap(({ notes }) => notes.map(inWords)).join("\n");
}

for (const { address, links, examples } of readProject().lessons) {
  test(`the lines that ${address} points at are narrated as it says`, async () => {
    const expected = NARRATIONS[address.split("/")[1]] ?? {};
    const targets = links.map(({ fragment }) => fragment).filter((fragment) => /:\d+$/.test(fragment));
    assert.deepEqual(new Set(targets), new Set(Object.keys(expected)));
    for (const [target, words] of Object.entries(expected)) {
      const [id, line] = target.split(":");
      const { program } = examples.find(({ attributes }) => attributes.id === id);
      assert.match(await narrationOf(program, Number(line)), words, target);
    }
  });
}
