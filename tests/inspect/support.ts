import { spawnSync } from "node:child_process";
import type { TestContext } from "node:test";
import { fileURLToPath } from "node:url";
import { type HeapObject, loadEngine, plainText, type RunOptions, type Snapshot } from "../../wasm/index.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const engine = await loadEngine();

export const COMMANDS = {
  native: [`${ROOT}build/native/shapelab`],
  wasm: [process.execPath, `${ROOT}build/package/command.js`],
};

export function command(
  words: string[],
  input: string | Uint8Array = "",
  [program, ...rest] = COMMANDS.native,
  cwd = ROOT,
) {
  const { status, stdout, stderr } = spawnSync(program, [...rest, ...words], {
    input,
    cwd,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

/** Until the test ends, each reading of the clock is a millisecond after the last, however fast the machine is. */
export function useSteadyClock(t: TestContext) {
  let now = 0;
  performance.now = () => ++now;
  t.after(() => Reflect.deleteProperty(performance, "now"));
}

export async function record(code: string, options?: RunOptions) {
  const run = engine.run(code, options);
  const outcome = await run.outcome;
  return { run, outcome, last: run.snapshot(outcome.steps) };
}

/** The last snapshot of a program that must finish. */
export async function finish(code: string, options?: RunOptions) {
  const { outcome, last } = await record(code, options);
  if (outcome.error) throw new Error(outcome.error.report);
  return last;
}

export function card(snapshot: Snapshot, name: string): HeapObject {
  const found = snapshot.objects.find((object) => object.name === name);
  if (!found) throw new Error(`No card for ${name} among ${snapshot.objects.map((object) => object.name)}`);
  return found;
}

export const sentences = (snapshot: Snapshot) => snapshot.notes.map((note) => plainText(note.text));

/** Touches most of what a snapshot shows: maps, caches, an optimised function, callbacks, nested calls and garbage. */
export const BUSY_PROGRAM = `
class Particle { constructor(x) { this.x = x; this.tags = [x]; } move(by) { this.x += by; } }
const particles = [];
for (let i = 0; i < 12; i++) particles.push(new Particle(i));
const index = {};
particles.forEach((particle, i) => {
  particle.move(i % 5 ? 1 : 0.5);
  index["p" + i] = particle;
});
particles.sort((a, b) => { const gap = b.x - a.x; return gap; });
function total(list) { let sum = 0; for (const particle of list) sum += particle.x; return sum; }
%PrepareFunctionForOptimization(total);
total(particles);
%OptimizeFunctionOnNextCall(total);
console.log(total(particles), Math.random());
delete index.p3;
particles[20] = { x: 1, get y() { console.log("a getter ran"); } };
console.log(total(particles.filter(Boolean)), JSON.stringify(particles[0]));
`;
