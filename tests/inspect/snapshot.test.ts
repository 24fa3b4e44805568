import assert from "node:assert/strict";
import { test } from "node:test";
import { type Bits, type HeapObject, plainText, type Snapshot } from "../../wasm/index.ts";
import { card, engine, finish, record, sentences } from "./support.ts";

const TOUR = `const a = { x: 1, y: 2 };
const b = { x: 3, y: 4 };
const c = { y: 5, x: 6 };
const list = [1, 2, 3];
list[5] = 7;
b.x = 1.5;
console.log(a.x);`;

const slots = (object: HeapObject) =>
  object.slots.map(({ offset, label, value }) => `${offset} ${label} ${value?.kind} ${value?.text}`);
const cells = (object: HeapObject) =>
  object.elements?.cells.map(({ role, count, value }) => value?.text ?? `${count} ${role}`);
const tree = ({ maps }: Snapshot) =>
  maps
    .filter((map) => !map.builtIn)
    .map(
      (map) =>
        `${maps.find(({ id }) => id === map.parent)?.name ?? "root"} ${map.label} ${map.name}${map.deprecated ? " deprecated" : ""}`,
    );

test("a store of a fraction: its objects, tree, tags, words and highlights", async () => {
  const { run, outcome } = await record(TOUR);
  const snapshot = run.snapshot(6);
  assert.deepEqual([outcome.steps, outcome.marks.map(({ step }) => step), snapshot.line], [7, [1, 3, 5, 6, 7], 6]);
  assert.deepEqual(slots(card(snapshot, "b")), [
    "0 map map M6",
    "8 properties empty empty",
    "16 elements empty empty",
    "24 x box 1.5",
    "32 y smi 4",
  ]);
  assert.deepEqual(tree(snapshot), [
    "root literal with 2 slots M0",
    "M0 +x Smi M1 deprecated",
    "M1 +y Smi M2 deprecated",
    "M0 +y Smi M3",
    "M3 +x Smi M4",
    "M0 +x Double M5",
    "M5 +y Smi M6",
  ]);
  assert.deepEqual(cells(card(snapshot, "list")), ["1", "2", "3", "1 hole", "1 hole", "7", "19 spare"]);
  assert.deepEqual(card(snapshot, "list").elements?.path, [
    { type: "SMI", holey: false },
    { type: "SMI", holey: true },
  ]);
  assert.deepEqual(
    snapshot.tags.map(({ line, text }) => `${line} ${text}`),
    ["1 M2", "2 M2", "3 M4", "5 now holey", "6 M2 → M6"],
  );
  assert.match(sentences(snapshot).join(), /1\.5 needs a box, so b moved to M6.*M2 is deprecated: a stays on it/);
  assert.equal(plainText(snapshot.difference?.text ?? []), "Their first property: b got x (line 2), c got y (line 3).");
  const lit = snapshot.objects.flatMap(({ name, slots }) =>
    slots.filter(({ changed }) => changed).map(({ label }) => `${name} ${label}`),
  );
  assert.deepEqual(lit, ["b map", "b x"]);
  assert.deepEqual([snapshot.console, run.snapshot(7).console], [[], [{ step: 7, level: "log", text: "1" }]]);
});

test("the chrome profile has 4-byte slots", async () => {
  const snapshot = await finish(TOUR, { profile: "chrome" });
  assert.deepEqual(
    [card(snapshot, "c").size, card(snapshot, "c").slots.map(({ offset }) => offset)],
    [20, [0, 4, 8, 12, 16]],
  );
  assert.deepEqual(engine.profiles.at(0), { name: "node22", label: "Node 22 · V8 12.4" });
});

test("descriptors: one array for a chain, owned by its last map", async () => {
  const { maps, descriptorArrays } = await finish("const o = { a: 1 };\no.b = 's';\no.a = 2;");
  assert.deepEqual(
    descriptorArrays.map(({ entries }) =>
      entries.map(({ changed: _, file: _file, ...entry }) => Object.values(entry).join(" ")),
    ),
    [["a WEC Smi mutable in-object, offset 24 1", "b WEC HeapObject const properties[0] 2"]],
  );
  assert.deepEqual(
    maps.map(({ descriptors }) => descriptors && [descriptors.count, descriptors.owner]),
    [undefined, [1, false], [2, true]],
  );
});

test("the stack shows each call's variables, captured ones too", async () => {
  const { run } = await record(
    "const top = 1;\nfunction outer(kept) {\n  return (n) => {\n    const sum = kept + n;\n    return sum;\n  };\n}\n[5].map(outer(2));",
  );
  const frames = run
    .snapshot(3)
    .stack.map(({ line, variables }) => [line, variables.map(({ name, value }) => `${name}=${value.text}`).sort()]);
  assert.deepEqual(frames, [
    [4, ["kept=2", "n=5", "sum=7"]],
    [8, ["outer=ƒ outer", "top=1"]],
  ]);
});

test("caches, guards, dependencies and costs", async () => {
  const { functions, costs } = await finish(`function read(o) { return o.x; }
const a = { x: 1 }, b = { y: 1.5, x: 2 };
%PrepareFunctionForOptimization(read); read(a); read(b); read(b);
%OptimizeFunctionOnNextCall(read); read(a);`);
  const [{ tier, sites, guards, dependencies }] = functions;
  assert.deepEqual(
    [tier, sites[0].text, sites[0].state, sites[0].hits, sites[0].misses],
    ["optimised", "o.x", "POLYMORPHIC", 2, 2],
  );
  assert.deepEqual(guards.map(plainText), [
    `o.x on line 1 meets only ${sites[0].maps.map(({ text }) => text).join(" or ")}.`,
  ]);
  assert.match(dependencies.map(plainText).join(), /x in M1 staying const/);
  const line = costs.lines.find(({ line }) => line === 2);
  const count = (column: string) => line?.counts[costs.columns.indexOf(column)];
  assert.deepEqual([count("bytes allocated"), count("boxes allocated")], [32 + 40 + 16, 1]);
});

test("an optimised function names its compiler, and the guards of the built-ins that it inlines", async () => {
  const code = `function code(s, i) { return s.charCodeAt(i); }
for (let i = 0; i < 600; i++) code("ab", i & 1);`;
  const stateOn = async (profile: "node22" | "node24") =>
    (await finish(code, { profile })).functions.find(({ name }) => name === "code");
  const [early, late] = [await stateOn("node24"), await stateOn("node22")];
  assert.deepEqual(
    [early?.tier, early?.compiler, late?.tier, late?.compiler],
    ["optimised", "Maglev", "warm", undefined],
  );
  assert.match(early?.guards.map(plainText).join() ?? "", /given only whole indices inside its bounds/);
});

test("a large heap folds, says what it hides, and opens on demand", async () => {
  const { run, outcome, last } = await record(`const points = [], shapes = [], long = new Array(1e6);
for (let i = 0; i < 1e5; i++) points.push({ x: i, y: i });
for (let i = 0; i < 1000; i++) shapes.push({ ["k" + i]: i });
long[500000] = 7;`);
  assert.ok(JSON.stringify(last).length < 60_000);
  assert.equal(
    last.objects.reduce((sum, { similar }) => sum + 1 + similar, last.hiddenObjects),
    101_003,
  );
  assert.equal(card(last, "points[0]").similar, 99_999);
  assert.deepEqual(cells(card(last, "long")), ["500000 hole", "7", "499999 hole"]);
  const fan = last.maps.find(({ hiddenChildren }) => hiddenChildren > 0);
  assert.ok(fan);
  const children = ({ maps }: Snapshot) => maps.filter(({ parent }) => parent === fan.id).length;
  assert.equal(children(last) + fan.hiddenChildren, 1000);
  assert.ok(children(run.snapshot(outcome.steps, { openMaps: [fan.id] })) > children(last));

  const windows = [{ object: card(last, "points").id, from: 70_000 }];
  const cell = card(run.snapshot(outcome.steps, { windows }), "points").elements?.cells[1];
  const opened = run.snapshot(outcome.steps, { open: [cell?.value?.object ?? 0] });
  assert.equal(card(opened, "points[70000]").slots[3].value?.text, "70000");
});

test("a long chain of maps folds, and a long run keeps few events", async () => {
  const stores = Array.from({ length: 100 }, (_, i) => `o.k${i} = 1;`).join(" ");
  const { last, outcome } = await record(
    `const o = {};\n${stores}\nfor (let i = 0; i < 5000; i++) ({ ["k" + i]: 1 });`,
  );
  assert.ok(last.maps.length < 60 && last.maps.some(({ skipped }) => skipped > 80));
  assert.ok(outcome.marks.length < 40);
});

test("a program's text cannot break out of a sentence", async () => {
  const key = '`\x01\x03"\\<b>';
  const { last } = await record(`const o = {};\no[${JSON.stringify(key)}] = 1;`);
  assert.ok(
    last.notes[0].text.some(
      (part) => typeof part === "object" && "code" in part && part.code === '`\\u{1}\\u{3}"\\<b>',
    ),
  );
});

test("bits, in both slot sizes, and flipping them", async () => {
  const fields = ({ rows }: Bits) =>
    rows.flatMap((row) => row.fields.map(({ label, bits }) => `${label} ${bits.length}`));
  const { run: node, last } = await record("const o = { half: -0.5 };");
  const { run: chrome } = await record("", { profile: "chrome" });
  assert.deepEqual(fields(node.bits(2 ** 30)), ["payload 32", "padding 31", "tag 1"]);
  assert.deepEqual(fields(chrome.bits(2 ** 30 - 1)), ["payload 31", "tag 1"]);
  assert.deepEqual(fields(chrome.bits(2 ** 30)), ["address 31", "tag 1", "sign 1", "exponent 11", "mantissa 52"]);
  assert.deepEqual([node.bits(5, 33).text, chrome.bits(0, 31).text, node.bits(-0).text], ["7", "-1073741824", "-0"]);
  const word = card(last, "o").slots[3].value?.word ?? "";
  assert.deepEqual([node.bits(word, 63).text, node.bits(word, 52).text], ["0.5", "-1"]);
  const notANumber = node.bits(1.5, 62);
  assert.deepEqual([notANumber.text, node.bits(notANumber.word, 62).text], ["NaN", "1.5"]);
});

test("a proxy's target and handler are named apart", async () => {
  const snapshot = await finish("const user = new Proxy({ a: 1 }, { b: 2, c: 3 });");
  assert.equal(slots(card(snapshot, "user[[target]]")).at(-1), "24 a smi 1");
  assert.equal(slots(card(snapshot, "user[[handler]]")).at(-1), "32 c smi 3");
});
