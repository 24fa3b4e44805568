// The one store of what readers type: drafts, answers to exercises and edits of examples.
//
// Invariant: a row of text is never overwritten. A save adds a row, and removes at most the rows that its own tab has
// carried on from. So tabs cannot undo each other, and a save needs no read that a closing page could cut short.

import { type IDBPDatabase, openDB } from "idb";
import { load, save } from "../reader/storage.ts";

export interface Row {
  readonly id: string;
  /** The row is found under each of these. */
  readonly names: readonly string[];
  readonly title: string;
  readonly time: number;
}

const FORMAT = 2;
const [TABLE, INDEX] = ["work", "names"];
const PARTING_KEY = `shapelab:parting:${FORMAT}`;

/** A row's id and the row, or null for its removal. */
type Change = readonly [id: string, row: Row | null];

/** The changes that the browser has not taken, or not yet. */
const unsaved = new Map<string, Row | null>();
/** The ids of those that it has refused. */
const refused = new Set<string>();
let connection: Promise<IDBPDatabase> | undefined;
let migration: Promise<unknown> = Promise.resolve();

async function apply(database: IDBPDatabase, changes: readonly Change[]): Promise<boolean> {
  const transaction = database.transaction(TABLE, "readwrite");
  const { store, done } = transaction;
  const requests = changes.map(([id, row]) => (row ? store.put(row) : store.delete(id)));
  // Otherwise the browser would wait to hear from the page again, which may be gone by then.
  transaction.commit();
  await Promise.all([done, ...requests]);
  return true;
}

/** A closing page loses the saves that still wait their turn. So it leaves them in localStorage, which has no queue. */
function leaveParting(): void {
  const waiting = [...unsaved].filter(([id]) => !refused.has(id));
  if (waiting.length > 0) save(PARTING_KEY, JSON.stringify([...JSON.parse(load(PARTING_KEY) || "[]"), ...waiting]));
}

async function takeParting(database: IDBPDatabase): Promise<void> {
  const left = load(PARTING_KEY);
  if (left && (await apply(database, JSON.parse(left))) && load(PARTING_KEY) === left) save(PARTING_KEY, "");
}

/** A page that knows its reader, as in a learning platform, names them in `<html data-reader>`. Each has a store. */
async function open(): Promise<IDBPDatabase> {
  addEventListener("pagehide", leaveParting);
  const database = await openDB(`shapelab:work:${document.documentElement.dataset.reader ?? ""}`, FORMAT, {
    upgrade: (fresh) =>
      fresh.createObjectStore(TABLE, { keyPath: "id" }).createIndex(INDEX, INDEX, { multiEntry: true }),
    blocking: () => database.close(),
  });
  // If there is no room for it now, it waits for a later page.
  await takeParting(database).catch(() => {});
  return database;
}

/** Resolves to undefined where storage is blocked, full or lost. The next use then connects afresh. */
async function attempt<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
  try {
    connection ??= open();
    return await use(await connection);
  } catch {
    connection = undefined;
    return undefined;
  }
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Reads wait for this. */
export function readAfter(work: Promise<unknown>): void {
  migration = work;
}

/** The rows under any of these names, or all rows. The newest is first. */
export async function find<Found extends Row>(names?: readonly string[]): Promise<Found[]> {
  await migration;
  const saved = await attempt((database) =>
    Promise.all(names?.map((name) => database.getAllFromIndex(TABLE, INDEX, name)) ?? [database.getAll(TABLE)]),
  );
  const rows = new Map<string, Found | null>(saved?.flat().map((row) => [row.id, row]));
  for (const [id, row] of unsaved) {
    if (!row || !names || row.names.some((name) => names.includes(name))) rows.set(id, row as Found | null);
  }
  return [...rows.values()].filter((row) => row !== null).sort((a, b) => b.time - a.time);
}

/** It reads no row, so it is quick however long the row is. */
export async function has(id: string): Promise<boolean> {
  if (unsaved.has(id)) return unsaved.get(id) !== null;
  return Boolean(await attempt((database) => database.count(TABLE, id)));
}

export const isRefused = ({ id }: Row): boolean => refused.has(id);

async function commit(changes: readonly Change[]): Promise<boolean> {
  const isSaved = await attempt((database) => apply(database, changes));
  for (const [id, row] of changes) {
    if (unsaved.get(id) !== row) continue;
    if (isSaved) for (const waiting of [unsaved, refused]) waiting.delete(id);
    else refused.add(id);
  }
  return isSaved ?? false;
}

/** Makes all of the change or none. False if it will not outlast the page. */
export async function write(added: readonly Row[], removed: readonly Row[] = []): Promise<boolean> {
  const changes = [...removed.map(({ id }): Change => [id, null]), ...added.map((row): Change => [row.id, row])];
  for (const [id, row] of changes) unsaved.set(id, row);
  const isSaved = await commit(changes);
  // There may be room again. These go apart, so that a row which never fits holds up no later one.
  if (isSaved && refused.size > 0) await commit([...unsaved].filter(([id]) => refused.has(id)));
  return isSaved;
}
