// Compares a shapelab command with real V8 on random programs, and prints each difference, shrunk.
// It fails unless the seeds that differ are exactly those in known.mjs.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { splitCommand } from "../support/programs.mjs";
import { differenceFrom, isRecordedV8, onEngine, onV8, TUNINGS } from "../v8/cases.mjs";
import { generate, THEMES } from "./generate.mjs";
import { KNOWN_DIFFERENCES, surprises } from "./known.mjs";
import { shrink } from "./shrink.mjs";

const USAGE = `usage: run.mjs [OPTIONS] -- COMMAND [ARG...]
  --profile NAME   the real V8 to ask, and the profile that the command runs (node22)
  --versus NAME    compares with this real V8 in place of a command, to see what changed between two
  --seed N         the first program (0)
  --count N        how many programs (200)
  --theme NAME     only ${Object.keys(THEMES).join(", ")}
  --shrink N       how many differences to shrink and print (5)`;
const PROGRAMS_AT_ONCE = 200;

const text = (value) => ({ type: "string", default: value });
const { words, command } = splitCommand();
const { values } = parseArgs({
  args: words,
  options: {
    profile: text("node22"),
    versus: text(),
    seed: text("0"),
    count: text("200"),
    theme: text(),
    shrink: text("5"),
  },
});
const { profile, versus, theme } = values;
if ((command.length === 0 && !versus) || (theme && !THEMES[theme])) {
  console.error(USAGE);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), "shapelab-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const fileOf = (at) => join(folder, `${at}.js`);

/** For each source: undefined if it fails on V8, or else how the two differ, which is "" if they agree. */
async function compare(sources, { share = true } = {}) {
  const files = sources.map((_, at) => fileOf(at));
  for (const [at, file] of files.entries()) writeFileSync(file, sources[at]);
  const answers = await onV8(profile, files, { share });
  const others = versus && (await onV8(versus, files, { share }));
  return answers.map((answer, at) => {
    if (answer.startsWith("!!")) return undefined;
    return differenceFrom(answer, others ? others[at] : onEngine(command, profile, files[at]), profile) ?? "";
  });
}

/**
 * Judges a difference again in a process of its own, since V8's string caches and counters outlive a context.
 * Gives undefined if V8's answer depends on warm-up.
 */
async function confirm(source) {
  const [difference] = await compare([source], { share: false });
  if (!difference) return difference;
  const answers = new Set();
  for (const tuning of [[], ...TUNINGS]) answers.add(...(await onV8(profile, [fileOf(0)], { tuning })));
  return answers.size === 1 ? difference : undefined;
}

async function printShrunk(seed, source, difference) {
  const small = await shrink(source, async (sources) => (await compare(sources)).map(Boolean));
  const smallDifference = await confirm(small);
  console.log(`// seed ${seed}, ${smallDifference || difference}\n${smallDifference ? small : source}`);
}

const allSeeds = Array.from({ length: Number(values.count) }, (_, at) => Number(values.seed) + at);
const known = theme || versus ? {} : KNOWN_DIFFERENCES[profile];
const differing = [];
let judged = 0;
for (let first = 0; first < allSeeds.length; first += PROGRAMS_AT_ONCE) {
  const seeds = allSeeds.slice(first, first + PROGRAMS_AT_ONCE);
  const sources = seeds.map((seed) => generate(seed, theme));
  for (const [at, verdict] of (await compare(sources)).entries()) {
    const difference = verdict && !versus ? await confirm(sources[at]) : verdict;
    if (difference !== undefined) judged++;
    if (difference && differing.push(seeds[at]) <= Number(values.shrink))
      await printShrunk(seeds[at], sources[at], difference);
  }
}

const percent = (100 * (judged - differing.length)) / judged;
const problems = surprises(known, allSeeds, differing);
for (const seed of differing.filter((seed) => seed in known)) console.log(`Seed ${seed}, as known: ${known[seed]}`);
for (const problem of problems) console.log(problem);
console.log(
  `${profile}: ${judged - differing.length} of ${judged} programs agree on every fact (${percent.toFixed(2)}%).`,
  `V8 has no firm answer for ${values.count - judged} more.`,
);
const fails = problems.length > 0 && (await isRecordedV8(profile));
process.exitCode = fails || judged === 0 ? 1 : 0;
