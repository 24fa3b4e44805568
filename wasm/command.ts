#!/usr/bin/env node
// The package's `shapelab` command: Node as a host of the WebAssembly build.
import { once } from "node:events";
import { openSync, readSync, writeSync } from "node:fs";
import { isMainThread, Worker } from "node:worker_threads";
import { now } from "./clock.ts";
import { describeCommands, isCommand, runCommand } from "./course.js";
import { Machine } from "./machine.ts";
import { loadModule } from "./module.ts";

/** The engine never returns to the event loop, so it has to wait for a pipe that Node has made non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

async function runEngine(words: string[]): Promise<number> {
  let file: number | undefined;
  const machine = new Machine(await loadModule(), {
    clock: now,
    write(stream, bytes) {
      for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(stream, bytes, done));
    },
    read(path, bytes) {
      try {
        const opened = file ?? (path === "-" ? 0 : openSync(path, "r"));
        file = opened;
        return whenReady(() => readSync(opened, bytes));
      } catch {
        return -1;
      }
    },
  });
  try {
    return machine.command(words);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    const cause = syscall === "write" ? "shapelab: cannot write the output" : "The engine stopped";
    // A reader that has left wants to hear no more.
    if (code !== "EPIPE") writeSync(2, `${cause}: ${message}\n`);
    return 1;
  }
}

/** Only a thread of its own can be given the stack that the deepest nesting of built-ins takes. */
async function runEngineInThread(argv: string[]): Promise<number> {
  const thread = new Worker(new URL(import.meta.url), { argv, resourceLimits: { stackSizeMb: 64 } });
  const [status] = await once(thread, "exit");
  return status;
}

const words = process.argv.slice(2);
const [first, ...rest] = words;
if (isMainThread) {
  process.exitCode = await (isCommand(first) ? runCommand(first, rest) : runEngineInThread(words));
  if (first === "--help" || first === "-h") console.log(`\nFor teachers:\n\n${describeCommands()}`);
} else {
  process.exitCode = await runEngine(words);
}
