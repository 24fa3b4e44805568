// A case's recorded answers, and running it on real V8 or on a shapelab command.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { header, realNode, SPAWN_LIMITS } from "../support/programs.mjs";
import { facts } from "./facts.mjs";

const FRESH_CONTEXT = fileURLToPath(new URL("fresh-context.cjs", import.meta.url));

// The large young space keeps collections away. Some Node 22 builds abort when a trace meets Sparkplug code.
export const V8_FLAGS = ["--allow-natives-syntax", "--min-semi-space-size=16", "--no-sparkplug"];

// An answer that changes under one of these depends on when V8 warms up, and no model could be held to it.
export const TUNINGS = [
  ["--invocation-count-for-feedback-allocation=5", "--no-maglev"],
  ["--invocation-count-for-feedback-allocation=13", "--no-concurrent-recompilation"],
];

// NAME.txt is Node 22's answer; NAME.PROFILE.txt exists only where that profile answers otherwise.
export const answerPath = (file, profile) => file.replace(/\.js$/, profile === "node22" ? ".txt" : `.${profile}.txt`);

// Chrome is built without object printing, so it answers only the cases that use predicates alone.
export const canAnswer = (file, profile) =>
  profile !== "chrome" || !/%DebugPrint|^\/\/ flags:/m.test(readFileSync(file, "utf8"));

/** An answer that starts with "!!" says why V8 has none. */
export function answerOf(file, profile) {
  const own = answerPath(file, profile);
  return readFileSync(existsSync(own) ? own : answerPath(file, "node22"), "utf8");
}

export function failure(run) {
  const reason = run.error?.message ?? /^\w*Error.*/m.exec(run.stderr)?.[0] ?? run.stderr.trim().slice(0, 2000);
  return `!! ended with ${run.status ?? run.signal}: ${reason}\n`;
}

export function onNode(profile, file, tuning = []) {
  const flags = [...V8_FLAGS, ...header(file, "flags"), ...tuning];
  const run = spawnSync(realNode(profile), [...flags, FRESH_CONTEXT, file], SPAWN_LIMITS);
  return run.status === 0 ? facts(run.stdout.split("@@begin\n")[1].split("@@end\n")[0]) : failure(run);
}

export function onEngine([command, ...args], profile, file) {
  const run = spawnSync(command, [...args, `--profile=${profile}`, ...header(file, "flags"), file], SPAWN_LIMITS);
  return run.status === 0 ? facts(run.stdout) : failure(run);
}
