import { loadEngine } from "../../wasm/index.ts";
import { type Runner, TRACE_FLAGS } from "./program.ts";

export const runOnEngine: Runner = async ({ code, traced, ...options }) => {
  const run = (await loadEngine()).run(code, {
    ...options,
    seed: options.seed ?? 0,
    flags: traced ? [...TRACE_FLAGS] : [],
  });
  const { console, error } = await run.outcome;
  run.dispose();
  return {
    output: console.map(({ text }) => `${text}\n`).join(""),
    fault: error && { ...error, line: error.line || undefined },
  };
};
