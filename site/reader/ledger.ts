// Where a reader's progress is kept: in the learning platform that launched the course, or else in this browser.

import { siteRoot } from "./site.ts";
import { load, save } from "./storage.ts";

export interface Answer {
  readonly done?: boolean;
  /** Its text, so that the choices can be reordered. */
  readonly choice?: string;
  readonly code?: string;
}

/** An activity is named `ADDRESS#ID`, by its lesson and its box. */
export interface Ledger {
  isDone(activity: string): boolean;
  isChosen(activity: string, choice: string): boolean;
  /** False if it will not outlast the page. */
  record(activity: string, answer: Answer): boolean;
}

const FORMAT = 1;

/** Courses on one host share its storage, so this holds the whole path. The widget keeps an exercise's code under it. */
export const placeOf = (activity: string): string => siteRoot.pathname + activity;

const keyOf = (activity: string, field: "done" | "choice"): string =>
  `shapelab:progress:${FORMAT}:${placeOf(activity)}:${field}`;

/** Each answer is stored alone, so a second tab undoes nothing. */
const inBrowser: Ledger = {
  isDone: (activity) => Boolean(load(keyOf(activity, "done"))),
  isChosen: (activity, choice) => load(keyOf(activity, "choice")) === choice,
  record(activity, { done, choice }) {
    const results = [
      choice === undefined || save(keyOf(activity, "choice"), choice),
      !done || save(keyOf(activity, "done"), "yes"),
    ];
    return !results.includes(false);
  },
};

/** A launch page leaves its own on the frame that it shows the course in. */
export const ledger = (frameElement as { ledger?: Ledger } | null)?.ledger ?? inBrowser;
