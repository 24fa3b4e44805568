// What the runners of test programs share: finding programs, reading their headers, and reporting.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SPAWN_LIMITS = { encoding: "utf8", timeout: 120_000, maxBuffer: 1 << 28 };

/** The Node whose V8 a profile stands for. `./build.sh verify` installs it. */
export function realNode(profile = "node22") {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "shapelab", profile, "bin/node");
}

export function listPrograms(paths) {
  return paths.flatMap((path) => {
    if (!statSync(path).isDirectory()) return /\.[jt]s$/.test(path) ? [path] : [];
    const names = readdirSync(path).sort();
    return listPrograms(names.map((name) => join(path, name)));
  });
}

/** The words of a program's `// NAME: ...` line. */
export function header(file, name) {
  const [, words] = new RegExp(`^// ${name}: (.*)$`, "m").exec(readFileSync(file, "utf8")) ?? [];
  return words?.trim().split(" ") ?? [];
}

/** Splits our arguments at `--`. The paths in the command after it are made absolute, so that it runs in any folder. */
export function splitCommand() {
  const all = process.argv.slice(2);
  const dashes = all.includes("--") ? all.indexOf("--") : all.length;
  const command = all.slice(dashes + 1).map((word) => (/^[^-].*\//.test(word) ? resolve(word) : word));
  return { words: all.slice(0, dashes), command };
}

/** Reads `[OPTIONS] PATH... -- COMMAND [ARG...]`. */
export function parseCheckArguments(usage, options = {}) {
  const { words, command } = splitCommand();
  if (words.length === 0 || command.length === 0) {
    console.error(`usage: ${usage}`);
    process.exit(2);
  }
  const { values, positionals } = parseArgs({ args: words, options, allowPositionals: true });
  return { values, files: listPrograms(positionals), command };
}

/** Describes the first line on which two texts differ, or gives undefined. */
export function firstDifference(wantedText, gotText) {
  const [wanted, got] = [wantedText.split("\n"), gotText.split("\n")];
  const at = (wanted.length > got.length ? wanted : got).findIndex((_, line) => wanted[line] !== got[line]);
  if (at < 0) return undefined;
  return `line ${at + 1}\n  wanted: ${wanted[at] ?? "(nothing)"}\n     got: ${got[at] ?? "(nothing)"}`;
}

/** Prints the problem, if any, that `problemOf` finds in each file, then the totals. Checking nothing is a failure. */
export function report(files, problemOf, isBinding = true) {
  let failed = 0;
  for (const file of files) {
    const problem = problemOf(file);
    if (!problem) continue;
    failed++;
    console.log(`${file}, ${problem}`);
  }
  console.log(`${files.length - failed} passed, ${failed} failed`);
  if ((isBinding && failed > 0) || files.length === 0) process.exitCode = 1;
}

/** The rows of the engine's table. These scripts run on a plain Node, which cannot import wasm/tables.ts. */
export const PROFILES = [...readFileSync(join(ROOT, "core/model/profile.h"), "utf8").matchAll(/^ {2}X\("(\w+)"/gm)].map(
  ([, name]) => name,
);
