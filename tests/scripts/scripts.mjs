// A script test is NAME.js or NAME.ts, with NAME.out holding what Node 22 prints for it.
// A program that must fail has NAME.err, our own message; then Node has no say, and a missing NAME.out is empty.
import { spawnSync } from "node:child_process";
import { basename, dirname } from "node:path";
import { header, SPAWN_LIMITS } from "../support/programs.mjs";

export const sibling = (file, extension) => file.replace(/\.[jt]s$/, extension);

/** Runs in the script's folder, so that messages name the file alike on every machine. */
export function runScript([command, ...args], file) {
  const options = { ...SPAWN_LIMITS, cwd: dirname(file) };
  return spawnSync(command, [...args, ...header(file, "flags"), basename(file)], options);
}
