// A case's recorded answers, and running it on real V8 or on a shapelab command.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { firstDifference, header, realNode, SPAWN_LIMITS } from "../support/programs.mjs";
import { facts } from "./facts.mjs";

const FRESH_CONTEXT = fileURLToPath(new URL("fresh-context.cjs", import.meta.url));

// The large young space keeps collections away. Some Node 22 builds abort when a trace meets Sparkplug code.
const V8_FLAGS = ["--allow-natives-syntax", "--min-semi-space-size=16", "--no-sparkplug"];

const TRACE_LINES = {
  "--trace-generalization": /^\[(generalizing|reconfiguring).*\n/gm,
  "--trace-migration": /^\[migrating.*\n/gm,
  "--trace-deopt": /^\[(bailout|marking dependent).*\n/gm,
};

// Few enough that no collection happens among them.
const CONTEXTS_PER_PROCESS = 50;
// A broken protector stays broken in the whole isolate, and so does an entry in the cache of `split`.
const OUTLIVES_ITS_CONTEXT = /(Array|Object)\.prototype\[|split\(","/;

// An answer that changes under one of these depends on when V8 warms up, and no model could be held to it.
export const TUNINGS = [
  ["--invocation-count-for-feedback-allocation=5", "--no-maglev"],
  ["--invocation-count-for-feedback-allocation=13", "--no-concurrent-recompilation"],
];

// NAME.txt is Node 22's answer; NAME.PROFILE.txt exists only where that profile answers otherwise.
export const answerPath = (file, profile) => file.replace(/\.js$/, profile === "node22" ? ".txt" : `.${profile}.txt`);

/** An answer that starts with "!!" says why V8 has none. */
export function answerOf(file, profile) {
  const own = answerPath(file, profile);
  return readFileSync(existsSync(own) ? own : answerPath(file, "node22"), "utf8");
}

/** Says so if it is not. Another Chromium may rightly answer otherwise, so it can neither record nor fail a check. */
export async function isRecordedV8(profile) {
  if (profile !== "chrome") return true;
  const { installedChromium, RECORDED_CHROMIUM } = await import("./chrome/browser.mjs");
  const installed = await installedChromium();
  if (installed === RECORDED_CHROMIUM) return true;
  console.log(
    `NOT VERIFIED OR RECORDED: this is Chromium ${installed}, and the chrome profile follows ${RECORDED_CHROMIUM}.`,
    "Name that one in CHROMIUM, or move RECORDED_CHROMIUM in tests/v8/chrome/browser.mjs and record again.",
  );
  return false;
}

function failure(run) {
  const reason = run.error?.message ?? /^\w*Error.*/m.exec(run.stderr)?.[0] ?? run.stderr.trim().slice(0, 2000);
  return `!! ended with ${run.status ?? run.signal}: ${reason}\n`;
}

function inOneNode(profile, files, tuning) {
  const flags = [...V8_FLAGS, ...header(files[0], "flags"), ...tuning];
  const run = spawnSync(realNode(profile), [...flags, FRESH_CONTEXT, ...files], SPAWN_LIMITS);
  const outputs = [...(run.stdout ?? "").matchAll(/@@begin\n(.*?)@@end(.*?)\n/gs)];
  const answers = outputs.map(([, output, error]) => (error ? `!!${error}\n` : facts(output)));
  // A misused native aborts V8, and the programs after it have still to run.
  if (answers.length < files.length) answers.push(failure(run));
  return answers.length < files.length
    ? [...answers, ...inOneNode(profile, files.slice(answers.length), tuning)]
    : answers;
}

// One browser serves every program, so it traces for all, and a program keeps the traces that it asked for.
async function inChromium(files, sources, tuning) {
  const { onChrome } = await import("./chrome/browser.mjs");
  const flags = new Set(files.flatMap((file) => header(file, "flags")));
  const outcomes = await onChrome(sources, [...V8_FLAGS, ...flags, ...tuning]);
  return outcomes.map(({ output, error }, at) => {
    const unasked = Object.keys(TRACE_LINES).filter((flag) => !header(files[at], "flags").includes(flag));
    return error ? `!! ${error}\n` : facts(unasked.reduce((text, flag) => text.replace(TRACE_LINES[flag], ""), output));
  });
}

async function withTuning(profile, files, tuning, share) {
  const sources = files.map((file) => readFileSync(file, "utf8"));
  if (profile === "chrome") return inChromium(files, sources, tuning);
  const batches = new Map();
  for (const [at, file] of files.entries()) {
    const isAlone = !share || OUTLIVES_ITS_CONTEXT.test(sources[at]);
    const key = isAlone ? file : `${Math.floor(at / CONTEXTS_PER_PROCESS)} ${header(file, "flags")}`;
    batches.set(key, [...(batches.get(key) ?? []), file]);
  }
  const answers = new Map();
  for (const batch of batches.values()) {
    for (const [at, answer] of inOneNode(profile, batch, tuning).entries()) answers.set(batch[at], answer);
  }
  return files.map((file) => answers.get(file));
}

/**
 * The facts that the real V8 of a profile gives for each file. Without `share`, each gets a process of its own.
 * A case about tiers has a `// v8:` line, whose flags take the place of `tuning`.
 */
export async function onV8(profile, files, { tuning = [], share = false } = {}) {
  const pins = files.map((file) => header(file, "v8").join(" "));
  const answers = new Map();
  for (const pin of new Set(pins)) {
    const group = files.filter((_, at) => pins[at] === pin);
    const given = await withTuning(profile, group, pin ? pin.split(" ") : tuning, share);
    for (const [at, file] of group.entries()) answers.set(file, given[at]);
  }
  return files.map((file) => answers.get(file));
}

export function onEngine([command, ...args], profile, file) {
  const run = spawnSync(command, [...args, `--profile=${profile}`, ...header(file, "flags"), file], SPAWN_LIMITS);
  return run.status === 0 ? facts(run.stdout) : failure(run);
}

const UNUSED_SLOT = /^ {2}\w+ UNINITIALIZED\n/gm;
const SYMBOL_IN_DICTIONARY = /^ {2}\.\[.*\] \w+ \[...\]\n/gm;
const withinSight = (text) => text.replace(UNUSED_SLOT, "").replace(SYMBOL_IN_DICTIONARY, "").split("\n");
const asPattern = (line) => new RegExp(`^${line.replace(/[$()*+.[\\\]^{|}]/g, "\\$&").replaceAll("?", ".*")}$`);

/** How our facts differ from V8's answer, or undefined. Chromium leaves some open, and hides private symbols and idle slots. */
export function differenceFrom(answer, ours, profile) {
  if (profile !== "chrome") return firstDifference(answer, ours);
  const [wanted, got] = [answer, ours].map(withinSight);
  const seen = got.map((line, at) =>
    wanted[at]?.includes("?") && asPattern(wanted[at]).test(line) ? wanted[at] : line,
  );
  return firstDifference(wanted.join("\n"), seen.join("\n"));
}
