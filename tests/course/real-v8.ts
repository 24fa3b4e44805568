// Runs a claim's program on the real V8 of its profile.
import { spawnSync } from "node:child_process";
import { transformWithOxc } from "vite";
import { type Runner, TRACE_FLAGS } from "../../site/claims/program.ts";
import { fromRoot } from "../../site/tools/project.ts";
import { realNode } from "../support/programs.mjs";
import { onChrome } from "../v8/chrome/browser.mjs";

// The large young space keeps collections away. Some builds abort when a trace meets Sparkplug's code.
const FLAGS = ["--allow-natives-syntax", "--min-semi-space-size=16", "--no-sparkplug", "--no-concurrent-recompilation"];

async function withoutTypes(code: string): Promise<string> {
  const hidden = code.replace(/%(?=[A-Z]\w+\()/g, "native_");
  const result = await transformWithOxc(hidden, "lesson.ts", { target: "es2022", tsconfig: false } as object);
  return `"use strict";${result.code.replaceAll("native_", "%")}`;
}

export const runOnV8: Runner = async ({ setup = "", code, language, profile, traced }) => {
  const scripts = JSON.stringify(
    language === "ts" ? await Promise.all([setup, code].map(withoutTypes)) : [setup, code],
  );
  const flags = [...FLAGS, ...(traced ? TRACE_FLAGS : [])];
  if (profile === "chrome") {
    const load = `for (const script of ${scripts})
      importScripts(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));`;
    const [{ output, error }] = await onChrome([load], flags);
    return { output, fault: error ? { message: error } : undefined };
  }
  const args = [...flags, fromRoot("tests/course/on-v8.cjs")];
  const run = spawnSync(realNode(profile), args, { input: scripts, encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.status !== 0) throw run.error ?? new Error(run.stderr);
  const output = /@@begin\n(.*)@@end\n/s.exec(run.stdout)?.[1] ?? "";
  return { output, fault: run.stderr ? { message: run.stderr } : undefined };
};
