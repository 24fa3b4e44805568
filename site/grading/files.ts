// Reads the teacher's files as text.

import { readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Something that the teacher must put right before anyone can be graded. */
export class InputError extends Error {}

/** Tells the teacher of a reading that could be wrong. */
export type Notify = (message: string) => void;

const MOST_MEGABYTES = 100;

export function readText(path: string, notify: Notify): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path}: there is no such file`);
  if (stats.isDirectory()) throw new InputError(`${path}: this is a folder, not a file`);
  if (stats.size > MOST_MEGABYTES * 1e6) throw new InputError(`${path}: the limit for a file is ${MOST_MEGABYTES} MB`);
  // UTF-8, unless a byte order mark says otherwise.
  const text = legacyHookDecode(readFileSync(path));
  if (/\0|^%PDF/.test(text)) {
    throw new InputError(`${path}: this is not plain text. If it is a workbook, save it as "CSV UTF-8"`);
  }
  if (text.includes("\ufffd")) {
    notify(`${path} is not UTF-8, so some letters in it read as \ufffd. Save it as "CSV UTF-8" to keep them.`);
  }
  return text.replace(/\r\n?/g, "\n");
}
