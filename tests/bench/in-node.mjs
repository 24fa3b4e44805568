// Times a program in a fresh process of Node 22 for each engine, and in our native command.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, realNode, SPAWN_LIMITS } from "../support/programs.mjs";
import { ENGINES } from "./engines.mjs";

const inBench = (root, name) => join(root, "tests/bench", name);

function argumentsOf(engine, root) {
  if (engine === "jitless") return ["--jitless", "--no-expose-wasm"];
  return engine === "shapelab" ? [join(root, "build/package/command.js")] : [inBench(root, "host.mjs"), engine];
}

function timeNative(root, file) {
  const start = performance.now();
  const output = execFileSync(join(root, "build/native/shapelab"), [file], SPAWN_LIMITS);
  return { output, milliseconds: performance.now() - start };
}

export const inNode = {
  engines: ["shapelab", "recording", "quickjs", "quickjs-ng", "jitless", "native"],
  /** `root` is the built checkout whose engine is timed. */
  time(engine, source, root = ROOT) {
    const file = join(ROOT, "build/benchmark.cjs");
    writeFileSync(file, source);
    if (engine === "native") return timeNative(root, file);
    const args = ["--require", inBench(ROOT, "clock.cjs"), ...argumentsOf(engine, root), file];
    const run = spawnSync(realNode(), args, { ...SPAWN_LIMITS, stdio: ["ignore", "pipe", "inherit", "pipe"] });
    if (run.status !== 0) throw new Error(`${engine} ended with ${run.status ?? run.signal}`);
    const threads = String(run.output[3]).split(" ");
    return { output: run.stdout, milliseconds: threads.reduce((sum, time) => sum + Number(time), 0) };
  },
};

/** For many short programs, which would otherwise mostly measure V8 compiling the engine. Needs Node 22. */
export const inThisProcess = {
  engines: Object.keys(ENGINES),
  async time(engine, source) {
    const run = await ENGINES[engine]();
    const start = process.threadCpuUsage();
    const output = await run(source);
    const { user, system } = process.threadCpuUsage(start);
    return { output, milliseconds: (user + system) / 1000 };
  },
};
