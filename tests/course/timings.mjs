// Measures the ratios that the lessons quote. Run it with the Node to be measured:
//
//   ~/.cache/shapelab/node22/bin/node tests/course/timings.mjs [EXPERIMENT...]
//
// Each variant runs in processes of its own, so that none learns from another. Its figure is the least processor time
// of 5 rounds in each of 5 processes, after a round to warm up. The first variant of an experiment is its baseline.
import { execFileSync } from "node:child_process";

const PROCESSES = 5;
const ROUNDS = 5;

/** Does `step` to each of 1,000 items, `times` times over. */
const overItems = (make, step, times = 10_000) => `
  const items = [];
  for (let i = 0; i < 1000; i++) { ${make} }
  function pass(items) { let sum = 0; for (let i = 0; i < items.length; i++) { ${step} } return sum; }
  function round() { for (let n = 0; n < ${times}; n++) sink = pass(items); }`;

const particles = (fields) => `
  class Particle { ${fields} constructor(x, y) { this.x = x; this.y = y; } }
  ${overItems("items.push(new Particle(i + 0.5, 0.5));", "const p = items[i]; p.x += 0.25; p.y += 0.25;")}`;

const readX = (make) => overItems(make, "sum += items[i].x;");
const withMaps = (count) => readX(`const o = {}; o["key" + (i % ${count})] = 0; o.x = 1; items.push(o);`);
const readElements = (change) => `${overItems("items.push(i);", "sum += items[i] | 0;")} ${change}`;
const fill = (body) => `function make(n) { ${body} }
  function round() { for (let n = 0; n < 3000; n++) sink = make(1000); }`;

const EXPERIMENTS = {
  "class-fields": { "declare x": particles(""), "x;": particles("x; y;"), "x = 0;": particles("x = 0; y = 0;") },
  "property-places": {
    "in-object": readX("const o = {}; o.x = 1; o.a = o.b = o.c = o.d = 0; items.push(o);"),
    "backing store": readX("const o = {}; o.a = o.b = o.c = o.d = 0; o.x = 1; items.push(o);"),
    frozen: readX("const o = {}; o.x = 1; o.a = o.b = o.c = o.d = 0; items.push(Object.freeze(o));"),
    dictionary: readX("const o = {}; o.x = 1; o.a = o.b = o.c = o.d = 0; delete o.a; items.push(o);"),
  },
  caches: { "1 map": withMaps(1), "4 maps": withMaps(4), "8 maps": withMaps(8) },
  elements: {
    packed: readElements(""),
    holey: readElements("delete items[999]; items[999] = 0;"),
    frozen: readElements("Object.freeze(items);"),
    dictionary: readElements("items[1e6] = 0; items.length = 1000;"),
  },
  holes: {
    undefined: readElements("for (let i = 0; i < 1000; i += 2) items[i] = undefined;"),
    hole: readElements("items[0] = undefined; for (let i = 0; i < 1000; i += 2) delete items[i];"),
  },
  filling: {
    "new Array(n)": fill("const a = new Array(n); for (let i = 0; i < n; i++) a[i] = i; return a;"),
    push: fill("const a = []; for (let i = 0; i < n; i++) a.push(i); return a;"),
    "Array.from": fill("return Array.from({ length: n }, (_, i) => i);"),
  },
};

function milliseconds(source) {
  const program = `let sink; ${source}
    round();
    let least = Infinity;
    for (let n = 0; n < ${ROUNDS}; n++) {
      const before = process.cpuUsage();
      round();
      const { user, system } = process.cpuUsage(before);
      least = Math.min(least, user + system);
    }
    console.log(least / 1000);`;
  return Number(execFileSync(process.execPath, ["-"], { input: program }));
}

console.log(`Node ${process.version}, V8 ${process.versions.v8}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(EXPERIMENTS)) {
  const variants = Object.entries(EXPERIMENTS[name]).map(([label, source]) => ({ label, source, least: Infinity }));
  // Variants take turns, so that a busy moment does not fall on one of them alone.
  for (let turn = 0; turn < PROCESSES; turn++) {
    for (const variant of variants) variant.least = Math.min(variant.least, milliseconds(variant.source));
  }
  console.log(`\n${name}`);
  for (const { label, least } of variants) {
    console.log(
      `  ${label.padEnd(16)}${least.toFixed(1).padStart(8)} ms${(least / variants[0].least).toFixed(2).padStart(8)}×`,
    );
  }
}
