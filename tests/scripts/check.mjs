// Runs script tests on a shapelab command, and compares its output and exit status with the expected ones.
import { existsSync, readFileSync } from "node:fs";
import { firstDifference, parseCheckArguments, report } from "../support/programs.mjs";
import { runScript, sibling } from "./scripts.mjs";

const { files, command } = parseCheckArguments("check.mjs PATH... -- COMMAND [ARG...]");
const contents = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

report(files, (file) => {
  const output = contents(sibling(file, ".out"));
  const error = contents(sibling(file, ".err"));
  if (output === undefined && error === undefined) return "no .out or .err file: run tests/scripts/record.mjs";
  const run = runScript(command, file);
  if (run.status !== (error === undefined ? 0 : 1)) {
    return `ended with ${run.status ?? run.signal}: ${run.error?.message ?? run.stderr.slice(0, 2000)}`;
  }
  return firstDifference(output ?? "", run.stdout) ?? (error && firstDifference(error, run.stderr));
});
