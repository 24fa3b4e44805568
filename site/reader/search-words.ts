// Cuts text into words, and says under which terms a word is found.

import { stemmer } from "stemmer";

export interface Word {
  readonly text: string;
  readonly index: number;
}

/** It finds words where no space parts them, as in Chinese and Thai. */
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** An apostrophe ends a word, and the "s" or "t" after it is none. */
const LETTERS = /(?<!\p{L}['’](?=[st](?!\p{L})))[\p{L}\p{M}\p{N}_]+/gu;

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(LETTERS)].flatMap(({ 0: run, index }) =>
    /^\w+$/.test(run)
      ? { text: run, index }
      : [...segmenter.segment(run)].map((word) => ({ text: word.segment, index: index + word.index })),
  );
}

/** In lower case and American spelling, without Latin accents. */
export const plainForm = (word: string): string =>
  word
    .toLowerCase()
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+/gu, "")
    .replace(/(?<=\w{3}[iy])s(?=[aei]|$)/g, "z")
    .replace(/(?<=\w{3})our/, "or");

/** A word's own form, which its first letters find, and the stem that it shares with its other forms. */
export const formsOf = (word: string): string[] => [plainForm(word), `~${stemmer(plainForm(word))}`];

/** A name such as HOLEY_SMI_ELEMENTS or HaveSameMap is also found by its parts. */
export const termsOf = (word: string): string[] => [
  ...new Set([word, ...word.split(/_|(?<=\p{Ll})(?=\p{Lu})/u)].filter(Boolean).flatMap(formsOf)),
];
