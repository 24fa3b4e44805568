// Names the place where a reader works, so that their text is found there again.

export interface Place {
  /** Text typed here is saved under all of these, and a corrected exercise finds it by any. With none, nothing is saved. */
  readonly names: readonly string[];
  /** Text under these may belong here, so it is offered. */
  readonly akin: readonly string[];
  /** The reader's text is put back unasked. An example's is only offered, since the prose speaks of the original. */
  readonly restores: boolean;
}

/** FNV-1a. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

/** It keeps a name short, however long the program. */
export const fingerprint = (text: string): string => `${text.length}.${hash(text)}`;

/** Corrected comments and layout leave it the same. */
export const essenceOf = (code: string): string => fingerprint(code.replace(/\/\/.*|\/\*.*?(?:\*\/|$)|\s+/gm, ""));

export const NOWHERE: Place = { names: [], akin: [], restores: false };

export const namedPlace = (name: string): Place => ({ names: [name], akin: [], restores: true });

export const examplePlace = (code: string): Place => ({ ...NOWHERE, names: [`example:${essenceOf(code)}`] });

/** Teachers correct their exercises. One stays the same while it keeps its code, and its task or its goals. */
export function exercisePlace(code: string, task: string, goals: readonly string[]): Place {
  const start = `code:${essenceOf(code)}`;
  const aims = [task.replace(/[\s`]+/g, ""), goals.join("\n")].filter(Boolean).map((aim) => `aim:${fingerprint(aim)}`);
  return { names: aims.map((aim) => `${start} ${aim}`), akin: [start, ...aims], restores: true };
}
