// The programs that the reader has worked on. Opening another never replaces one: it only stops being the current.

import { load, save } from "../reader/storage.ts";

export interface Draft {
  /** For a shared link its fragment, so that edits to it come back with the link. */
  readonly id: string;
  readonly title: string;
  /** The original program, as the query string of a link. */
  readonly settings: string;
  readonly edited?: string;
  /** The program that it is being compared with. */
  readonly second?: string;
  readonly comparing?: boolean;
}

interface Shelf {
  readonly current?: string;
  /** The latest first. */
  readonly drafts: readonly Draft[];
}

const KEY = "shapelab:drafts:1";
const MAX_DRAFTS = 20;

function readShelf(): Shelf {
  try {
    const { current, drafts }: Shelf = JSON.parse(load(KEY) ?? "");
    return { current, drafts: drafts.filter(({ settings }) => typeof settings === "string") };
  } catch {
    return { drafts: [] };
  }
}

export function isShared({ id }: Draft): boolean {
  return id.startsWith("#");
}

function hasWork({ edited, second }: Draft): boolean {
  return edited !== undefined || second !== undefined;
}

export function newDraft(title: string, settings: Record<string, string>): Draft {
  return { id: String(Math.random()), title, settings: new URLSearchParams(settings).toString() };
}

/** The draft with this id, or else the current one. */
export function findDraft(id?: string): Draft | undefined {
  const { current, drafts } = readShelf();
  return drafts.find((draft) => draft.id === (id ?? current));
}

export function editedDrafts(): Draft[] {
  return readShelf().drafts.filter(hasWork);
}

export function saveDraft(draft: Draft): void {
  const shelf = readShelf();
  const current = isShared(draft) ? shelf.current : draft.id;
  const drafts = [draft, ...shelf.drafts.filter(({ id }) => id !== draft.id)]
    .filter((kept) => kept.id === current || hasWork(kept))
    .filter((kept, index) => kept.id === current || index < MAX_DRAFTS);
  save(KEY, JSON.stringify({ current, drafts }));
}
