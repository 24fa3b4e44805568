#!/usr/bin/env node
// The package's `shapelab` command: Node as a host of the WebAssembly build.
import { openSync, readSync, writeSync } from "node:fs";
import { now } from "./clock.ts";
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
    const readerLeft = (error as NodeJS.ErrnoException).code === "EPIPE";
    if (!readerLeft) console.error(`The engine stopped: ${(error as Error).message}`);
    return 1;
  }
}

async function build(folders: string[]): Promise<number> {
  if (folders.length !== 2 || folders.some((folder) => folder.startsWith("-"))) {
    console.error("usage: shapelab build LESSONS_DIR OUT_DIR");
    return 2;
  }
  const { buildCourse } = await import("./course.js");
  const problems = await buildCourse(folders[0], folders[1]).catch((error: NodeJS.ErrnoException) => {
    // A file that cannot be read or written is the user's to fix, and needs no stack trace.
    if (error.syscall) return [error.message];
    throw error;
  });
  for (const problem of problems) console.error(problem);
  return problems.length > 0 ? 1 : 0;
}

const words = process.argv.slice(2);
process.exitCode = await (words[0] === "build" ? build(words.slice(1)) : runEngine(words));
