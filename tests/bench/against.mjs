// Times this checkout beside another built one. Their runs alternate, so that both meet the same machine.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/programs.mjs";
import { inNode } from "./in-node.mjs";
import { bestTimes, geometricMean, printRow, startUpTimes } from "./speed.mjs";

const FORMS = ["shapelab", "recording", "native"];

export async function printAgainst(other, programs, rounds) {
  for (const part of ["build/native/shapelab", "build/package/command.js", "node_modules"]) {
    if (!existsSync(join(other, part))) throw new Error(`${other} has no ${part}: run ./build.sh there first`);
  }
  const host = {
    engines: FORMS.flatMap((form) => [`${form} here`, `${form} there`]),
    time(engine, source) {
      const [form, where] = engine.split(" ");
      return inNode.time(form, source, where === "here" ? ROOT : other);
    },
  };
  console.log(`\nAgainst ${other}: milliseconds here, and their ratio to those there; best of ${rounds}`);
  printRow(
    "",
    FORMS.flatMap((form) => [form, "ratio"]),
  );
  const startUp = await startUpTimes(host);
  const rows = [];
  for (const program of programs) {
    const best = await bestTimes(host, program, rounds);
    const net = (engine) => Math.max(1, best[engine] - startUp[engine]);
    const ratios = FORMS.map((form) => net(`${form} here`) / net(`${form} there`));
    rows.push(ratios);
    printRow(
      program.name,
      FORMS.flatMap((form, at) => [net(`${form} here`).toFixed(0), ratios[at].toFixed(3)]),
    );
  }
  const meanOf = (at) => geometricMean(rows.map((ratios) => ratios[at])).toFixed(3);
  printRow(
    "Geometric mean; below 1 is faster here",
    FORMS.flatMap((_, at) => ["", meanOf(at)]),
  );
}
