// record.mjs [--check] PATH...: writes each script's NAME.out from Node 22, or with --check compares it.
// TypeScript goes through tsc for ES2022 first, with the options of the script's `// tsc:` line.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { firstDifference, header, listPrograms, ROOT, realNode, report, SPAWN_LIMITS } from "../support/programs.mjs";
import { sibling } from "./scripts.mjs";

function javaScriptOf(file) {
  if (file.endsWith(".js")) return readFileSync(file, "utf8");
  const folder = mkdtempSync(join(tmpdir(), "shapelab-"));
  try {
    const options = ["--ignoreConfig", "--noCheck", "--target", "es2022", "--outDir", folder, ...header(file, "tsc")];
    execFileSync(join(ROOT, "node_modules/.bin/tsc"), [...options, file], { stdio: "inherit" });
    return readFileSync(join(folder, sibling(basename(file), ".js")), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { values, positionals } = parseArgs({ options: { check: { type: "boolean" } }, allowPositionals: true });
const files = listPrograms(positionals).filter((file) => !existsSync(sibling(file, ".err")));

report(files, (file) => {
  const args = ["--allow-natives-syntax", join(ROOT, "tests/scripts/classic-script.cjs"), basename(file)];
  const run = spawnSync(realNode(), args, { ...SPAWN_LIMITS, input: javaScriptOf(file) });
  if (run.status !== 0) return `fails on Node 22: ${run.error?.message ?? run.stderr}`;
  if (run.stdout === "") return "prints nothing";
  const answer = sibling(file, ".out");
  return values.check ? firstDifference(run.stdout, readFileSync(answer, "utf8")) : writeFileSync(answer, run.stdout);
});
