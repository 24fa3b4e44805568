// Where the site that serves this widget is. A copy that a bundler has moved has none, unless an attribute names it.

import { signal } from "@preact/signals";
import type { Attributes } from "./settings.ts";

interface Home {
  readonly root: string;
  /** Explanations link to our lessons, which a teacher's site does not have. */
  readonly hasLessons: boolean;
}

export const home = signal<Home | undefined>(undefined);

/** For a page one folder below the root. Gives the root. */
export function adoptPageSite(): URL {
  const root = new URL("..", location.href);
  home.value = { root: root.href, hasLessons: document.querySelector("[data-has-lessons]") !== null };
  return root;
}

const asFolder = (address: string): string => address.replace(/\/?$/, "/");

/** A learning platform serves no folder's index, so its pages name that file in `<html data-index-file>`. */
export const pageAt = (folder: string): string => asFolder(folder) + (document.documentElement.dataset.indexFile ?? "");

export function siteAddress({ site }: Attributes): string | undefined {
  return site ? new URL(asFolder(site), document.baseURI).href : home.value?.root;
}

export function lessonAddress(attributes: Attributes, slug: string): string | undefined {
  const hasLessons = attributes.site || home.value?.hasLessons;
  const lessons = attributes.lessons ?? (hasLessons && `${siteAddress(attributes)}lessons`);
  return lessons ? pageAt(asFolder(lessons) + slug) : undefined;
}
