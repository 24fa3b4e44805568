import { loadEngine } from "../../wasm/index.ts";
import { type Runner, TRACE_FLAGS } from "./check.ts";

export const runOnEngine: Runner = async ({ code, traced, ...options }) => {
  const run = (await loadEngine()).run(code, { ...options, flags: traced ? [...TRACE_FLAGS] : [] });
  const outcome = await run.outcome;
  run.dispose();
  return { output: outcome.console.map(({ text }) => `${text}\n`).join(""), error: outcome.error?.message };
};
