// What the commands that take a folder of lessons share.

import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Bundle, readBundle } from "../bundle.ts";

/** The commands are bundled into the package's top folder. */
export const packagedBundle = (): Bundle => readBundle(join(dirname(fileURLToPath(import.meta.url)), "browser"));

export const isFolder = (path: string): boolean | undefined => statSync(path, { throwIfNoEntry: false })?.isDirectory();

export function whyNoLessonsFolder(path: string): string | undefined {
  if (isFolder(path)) return undefined;
  return `${path}: ${isFolder(path) === false ? "this is a file; name the folder that holds it" : "there is no such folder"}`;
}

/** Prints the problems, and gives the exit status. */
export function fail(...problems: string[]): number {
  console.error(problems.join("\n"));
  return 1;
}
