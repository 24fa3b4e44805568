// Where the site that serves this widget is. A copy that a bundler has moved has none, unless an attribute names it.

import { signal } from "@preact/signals";
import type { Attributes } from "./settings.ts";

export const siteRoot = signal<string | undefined>(undefined);

const asFolder = (address: string): string => address.replace(/\/?$/, "/");

/** A learning platform serves no folder's index, so its pages name that file in `<html data-index-file>`. */
export const pageAt = (folder: string): string => asFolder(folder) + (document.documentElement.dataset.indexFile ?? "");

export function siteAddress({ site }: Attributes): string | undefined {
  return site ? new URL(asFolder(site), document.baseURI).href : siteRoot.value;
}

export function lessonAddress(attributes: Attributes, slug: string): string | undefined {
  const site = siteAddress(attributes);
  const lessons = attributes.lessons ?? (site && `${site}lessons`);
  return lessons ? pageAt(asFolder(lessons) + slug) : undefined;
}
