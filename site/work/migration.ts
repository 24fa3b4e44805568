// Finds work in format 1, which was kept in localStorage, and has it moved before anything reads the store.

import { storedKeys } from "../reader/storage.ts";
import { readAfter } from "./store.ts";

let migration: Promise<void> | undefined;

async function moveFormat1(sitePath: string): Promise<void> {
  const keys = storedKeys().filter(
    (key) =>
      /^shapelab:(drafts:1$|frame-(code|choice):1:)/.test(key) ||
      (key.startsWith(`shapelab:progress:1:${sitePath}`) && key.endsWith(":code")),
  );
  if (keys.length > 0) await (await import("./format-1.ts")).moveAll(keys);
}

/** Resolves once it is moved. `sitePath` is this site's root: another course on the host may still read its own keys. */
export function migrate(sitePath: string): Promise<void> {
  migration ??= moveFormat1(sitePath).catch(reportError);
  readAfter(migration);
  return migration;
}
