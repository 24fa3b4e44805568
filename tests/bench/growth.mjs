// Records each program at one and ten times its size, as the widget does, and takes a snapshot of its last step.
// A ratio near 10 is linear, and one near 100 is quadratic. Needs Node 22.
import { DIMENSIONS } from "./growth-programs.mjs";

const COSTS = ["run", "snapshot", "size"];
const printRow = (name, cells) => console.log(name.padEnd(52) + cells.map((cell) => cell.padStart(22)).join(""));

function milliseconds() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

async function measure(engine, source) {
  const start = milliseconds();
  const run = engine.run(source, { maxSteps: Number.MAX_SAFE_INTEGER });
  const { error, steps } = await run.outcome;
  if (error) throw new Error(error.report);
  const end = milliseconds();
  const snapshot = run.snapshot(steps);
  const costs = { run: end - start, snapshot: milliseconds() - end };
  run.dispose();
  return { ...costs, size: JSON.stringify({ ...snapshot, console: [] }).length / 1000 };
}

async function leastCosts(engine, source, rounds) {
  const all = [];
  while (all.length < rounds) all.push(await measure(engine, source));
  return COSTS.map((cost) => Math.min(...all.map((costs) => costs[cost])));
}

/** `picked` filters a list of programs by their names. */
export async function printGrowth(picked, rounds) {
  const { loadEngine } = await import("../../build/package/browser/index.js");
  const engine = await loadEngine();
  const programs = Object.entries(DIMENSIONS).flatMap(([dimension, forms]) =>
    forms.map(([form, size, sourceAt]) => ({ name: `${dimension}/${form}`, size, sourceAt })),
  );
  console.log(`\nGrowth from one to ten times, best of ${rounds}`);
  printRow("", ["run, ms of CPU", "snapshot, ms of CPU", "snapshot, kB"]);
  for (const { name, size, sourceAt } of picked(programs)) {
    const large = await leastCosts(engine, sourceAt(size * 10), rounds); // First, to warm V8 up for the shorter one.
    const small = await leastCosts(engine, sourceAt(size), rounds);
    const cell = (cost, at) =>
      `${cost.toFixed(0)} → ${large[at].toFixed(0)} (${(large[at] / Math.max(cost, 1)).toFixed(1)})`;
    printRow(`${name}, ${size}`, small.map(cell));
  }
}
