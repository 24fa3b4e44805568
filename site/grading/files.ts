// Reads the teacher's files as text.

import { isUtf8 } from "node:buffer";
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
  const bytes = readFileSync(path);
  // A byte order mark overrules this. Excel's plain "CSV" has none, and is in the system's code page.
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  if (/\0|^%PDF/.test(text)) {
    throw new InputError(`${path}: this is not plain text. If it is a workbook, save it as "CSV UTF-8"`);
  }
  if (!isUtf8(bytes) && text.length === bytes.length) {
    notify(`${path} is not UTF-8, so it is read as Windows-1252. If names look wrong, save it as "CSV UTF-8".`);
  }
  return text.replace(/\r\n?/g, "\n");
}
