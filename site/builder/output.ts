// Writes a site into a folder, or a package into a file. It replaces and removes only files that an earlier build wrote.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LAUNCH_PAGE } from "./links.ts";

/** Each file's content, by its path from the site's root. */
export type Files = Map<string, string | Buffer>;

export const RECORD = ".shapelab-files";
const RECORD_HEADER = "format 1";

const notOurs = (path: string): string => `${path}: shapelab did not write this file, so it will not replace it`;

function earlierFiles(folder: string): string[] {
  const path = join(folder, RECORD);
  const [header, ...names] = existsSync(path) ? readFileSync(path, "utf8").split(/\r?\n/) : [];
  return header === RECORD_HEADER ? names.filter((name) => name && !name.split(/[/\\]/).includes("..")) : [];
}

/** Gives back what stood in the way, in which case nothing is written. */
export function writeSite(folder: string, files: Files): string[] {
  const earlier = new Set(earlierFiles(folder));
  const foreign = [...files.keys()].filter((name) => !earlier.has(name) && existsSync(join(folder, name)));
  if (foreign.length > 0) return foreign.map((name) => notOurs(join(folder, name)));
  mkdirSync(folder, { recursive: true });
  for (const name of earlier) if (!files.has(name)) rmSync(join(folder, name), { force: true });
  writeFileSync(join(folder, RECORD), [RECORD_HEADER, ...files.keys()].join("\n"));
  for (const [name, content] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return [];
}

/** As `writeSite`. A zip holds its files' names as plain text, and only ours has the launch page's. */
export function writePackage(path: string, zip: Buffer): string[] {
  if (existsSync(path) && !readFileSync(path).includes(LAUNCH_PAGE)) return [notOurs(path)];
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zip);
  return [];
}
