import { loadEngine } from "../../wasm/index.ts";
import { type Runner, TRACE_FLAGS } from "./program.ts";

const runnerWaiting =
  (maxWait?: number): Runner =>
  async ({ code, traced, ...options }) => {
    const run = (await loadEngine()).run(code, {
      ...options,
      seed: options.seed ?? 0,
      maxWait,
      flags: traced ? [...TRACE_FLAGS] : [],
    });
    const { console, error } = await run.outcome;
    run.dispose();
    return {
      output: console.map(({ text }) => `${text}\n`).join(""),
      fault: error && { ...error, line: error.line || undefined },
    };
  };

/** Only steps and work bound a run, so a build or a grade never depends on the machine's speed. */
export const runOnEngine = runnerWaiting(Infinity);

/** Gives up on a call that would freeze the page. */
export const runInPage = runnerWaiting();
