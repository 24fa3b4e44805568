// What a student has done, and how it fits in the 4,096 characters that SCORM 1.2 gives a course.
//
// Format 1 is `shapelab1.MARKS.CODE`. Each mark is 10 characters: the activity's key, 1 if it is done or else 0, and the
// key of the choice. CODE is deflated JSON in base64. Keys are hashes, so lessons and choices can be added and reordered.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { hash } from "../work/place.ts";

export interface Draft {
  /** Null if it is far too long for a platform. */
  readonly code: string | null;
  /** In seconds. */
  readonly time: number;
}

export interface Mark {
  readonly done?: boolean;
  readonly choice?: string;
  readonly draft?: Draft;
}

/** By the activity's key. */
export type Marks = Readonly<Record<string, Mark>>;

const FORMAT = 1;
export const MAX_LENGTH = 4096;
export const MAX_ACTIVITIES = 400;
const MAX_CODE_LENGTH = 20_000;
const NO_CHOICE = "---";

const shortHash = (text: string, length: number): string =>
  hash(text).toString(36).padStart(length, "0").slice(-length);

export const activityKey = (activity: string): string => shortHash(activity, 6);
export const choiceKey = (choice: string): string => shortHash(choice, NO_CHOICE.length);

export const newDraft = (code: string): Draft => ({
  code: code.length > MAX_CODE_LENGTH ? null : code,
  time: Math.floor(Date.now() / 1000),
});

/** What is done stays done. */
export function merge(older: Marks, newer: Marks): Marks {
  const marks = { ...older };
  for (const [key, { done, choice, draft }] of Object.entries(newer)) {
    const old = marks[key] ?? {};
    marks[key] = {
      done: done || old.done,
      choice: choice ?? old.choice,
      draft: draft && draft.time >= (old.draft?.time ?? 0) ? draft : old.draft,
    };
  }
  return marks;
}

export interface Encoded {
  readonly text: string;
  /** How many drafts there was no room for. */
  readonly leftOut: number;
}

/** The marks of these activities always fit. Drafts get the room that is left, the latest first. */
export function encode(marks: Marks, activities: ReadonlySet<string>, maxLength = MAX_LENGTH): Encoded {
  // Those of activities that the course no longer has come last: the teacher may put them back.
  const keys = [...new Set([...activities, ...Object.keys(marks)])]
    .filter((key) => key in marks)
    .slice(0, MAX_ACTIVITIES);
  const head = `shapelab${FORMAT}.${keys.map((key) => key + (marks[key].done ? 1 : 0) + (marks[key].choice ?? NO_CHOICE)).join("")}.`;
  const drafts = keys.flatMap((key) => (marks[key].draft ? [{ key, ...marks[key].draft }] : []));
  let text = head;
  let kept: [string, number, string | null][] = [];
  for (const { key, time, code } of drafts.sort((a, b) => b.time - a.time)) {
    const more: typeof kept = [...kept, [key, time, code]];
    const longer = head + btoa(strFromU8(deflateSync(strToU8(JSON.stringify(more)), { level: 9 }), true));
    if (code !== null && longer.length <= maxLength) [text, kept] = [longer, more];
  }
  return { text, leftOut: drafts.length - kept.length };
}

function decodeDrafts(packed: string): Marks {
  try {
    const drafts: [string, number, string][] = JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
    return Object.fromEntries(drafts.map(([key, time, code]) => [key, { draft: { code, time } }]));
  } catch {
    // There are none, or the platform cut them short.
    return {};
  }
}

/** Undefined if a later version wrote it. What another program wrote counts as nothing. */
export function decode(text: string): Marks | undefined {
  const [, format, marks = "", drafts = ""] = /^shapelab(\d+)\.([^.]*)\.?(.*)/.exec(text) ?? [];
  if (Number(format) > FORMAT) return undefined;
  const entries = [...marks.matchAll(/(.{6})([01])(.{3})/g)].map(([, key, done, choice]) => [
    key,
    { done: done === "1", choice: choice === NO_CHOICE ? undefined : choice },
  ]);
  return merge(Object.fromEntries(entries), decodeDrafts(drafts));
}
