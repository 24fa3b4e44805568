// The playground's drafts. A draft's row holds its name and what it started from; what is typed in it is in versions.

import { load, save } from "../reader/storage.ts";
import { fingerprint } from "./place.ts";
import { find, has, newId, type Row, write } from "./store.ts";
import { isTyped, type TypedVersion, type Version } from "./versions.ts";

export interface Draft extends Row {
  /** The original program, as the query string of a link. */
  readonly settings: string;
  readonly comparing?: boolean;
  /** What the second program starts from, unless the settings have one: the first, when Compare was pressed. */
  readonly copy?: string;
  /** It is listed though nothing is typed in it: it came from a file, or was given a name. */
  readonly isKept?: boolean;
}

/** What the reader sees as one piece of work: a draft, or one text that was typed in a lesson or a frame. */
export interface Work {
  readonly draft?: Draft;
  /** The newest is first. */
  readonly versions: readonly TypedVersion[];
  readonly rows: readonly Row[];
}

const CURRENT_KEY = "shapelab:current-draft:2";

const isDraft = (row: Row): row is Draft => "settings" in row;

export function newDraft(title: string, settings: string, id = newId()): Draft {
  return { id, names: [id], title, time: Date.now(), settings };
}

/** Its id comes from the link, so that edits come back with the link. */
export const linkDraft = (settings: string): Draft =>
  newDraft("A shared program", settings, `link:${fingerprint(settings)}`);

export const isLinkDraft = ({ id }: Draft): boolean => id.startsWith("link:");

/** The name of the place of its first or second program. */
export const paneName = ({ id }: Draft, pane: number): string => `draft:${id}/${pane}`;

export async function findDraft(id: string): Promise<Draft | undefined> {
  return (await find<Draft>([id]))[0];
}

/** The one that this tab had open, or else any tab. */
export function currentDraftId(): string {
  return load(CURRENT_KEY, "sessionStorage") ?? load(CURRENT_KEY) ?? "";
}

export function makeCurrent({ id }: Draft): void {
  for (const area of ["sessionStorage", "localStorage"] as const) save(CURRENT_KEY, id, area);
}

/** Changes only these fields of what is stored, which another tab may have changed since. */
export async function saveDraft(draft: Draft, changes: Partial<Draft> = {}): Promise<boolean> {
  return write([{ ...((await findDraft(draft.id)) ?? draft), ...changes }]);
}

/** What is typed in a draft is found through its row, which a link has not made yet and another tab may have deleted. */
export async function keepDraft(draft: Draft): Promise<void> {
  if (!(await has(draft.id))) await write([draft]);
}

/** All that the reader has typed or kept in this browser. The newest is first. */
export async function listWork(): Promise<Work[]> {
  const all = await find<Draft | Version>();
  const drafts = new Set(all.filter(isDraft).map(({ id }) => id));
  const groups = new Map<string, (Draft | Version)[]>();
  for (const row of all) {
    const draftId = row.names[0].replace(/^draft:(.*)\/\d$/, "$1");
    const key = drafts.has(draftId) ? draftId : row.id;
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()]
    .map((rows) => ({
      rows,
      draft: rows.find(isDraft),
      versions: rows.filter((row): row is TypedVersion => !isDraft(row) && isTyped(row)),
    }))
    .filter(({ draft, versions }) => versions.length > 0 || draft?.isKept);
}
