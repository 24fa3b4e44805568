// verify.ts [WORD...]: checks the lessons' claims and exercises on real V8. Words pick lessons by file name.
import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { transformWithOxc } from "vite";
import { checkDocuments } from "../../site/builder/check.ts";
import { type Runner, TRACE_FLAGS } from "../../site/claims/check.ts";
import { finishCheck, fromRoot, readProject } from "../../site/tools/project.ts";
import { realNode } from "../support/programs.mjs";
import { onChrome } from "../v8/chrome.mjs";

// The large young space keeps collections away. Some builds abort when a trace meets Sparkplug's code.
const FLAGS = ["--allow-natives-syntax", "--min-semi-space-size=16", "--no-sparkplug"];

async function withoutTypes(code: string): Promise<string> {
  const hidden = code.replace(/%(?=[A-Z]\w+\()/g, "native_");
  const result = await transformWithOxc(hidden, "lesson.ts", { target: "es2022", tsconfig: false } as object);
  return result.code.replaceAll("native_", "%");
}

const runOnV8: Runner = async ({ code, language, profile, traced }) => {
  const input = language === "ts" ? await withoutTypes(code) : code;
  if (profile === "chrome") {
    if (traced) return { output: "", error: "Chrome's traces cannot be read" };
    const [output] = await onChrome([input], FLAGS);
    return output.startsWith("!! ") ? { output: "", error: output.slice(3).trim() } : { output };
  }
  const args = [...FLAGS, ...(traced ? TRACE_FLAGS : []), fromRoot("tests/course/on-v8.cjs")];
  const run = spawnSync(realNode(profile), args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.status !== 0) throw run.error ?? new Error(run.stderr);
  return { output: /@@begin\n(.*)@@end\n/s.exec(run.stdout)?.[1] ?? "", error: run.stderr || undefined };
};

const words = process.argv.slice(2);
const course = readProject();
const documents = course.documents.filter(
  ({ path }) => words.length === 0 || words.some((word) => basename(path).includes(word)),
);
await checkDocuments(runOnV8, documents);
const problems = course.problems.filter(({ path }) => documents.some((document) => document.path === path));
finishCheck({ documents, problems }, "real V8");
