// The state behind each element, for the site's own pages. It is no part of the element's API.

import type { Lab } from "./lab.ts";

export const labs = new WeakMap<Element, Lab>();

export const labsOnPage = (): Lab[] =>
  [...document.querySelectorAll("shape-lab")].flatMap((element) => labs.get(element) ?? []);
