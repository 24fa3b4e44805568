// The results of a search, as list items. This code and the index are fetched at the first query.

import { type SearchEntry, type SearchResult, search } from "./search.ts";
import { siteRoot } from "./site.ts";

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function resultItem({ entry, excerpt }: SearchResult): HTMLElement {
  const title = element("strong", entry.heading ? `${entry.page} › ${entry.heading}` : entry.page);
  const pieces = excerpt.map((piece, index) => (index % 2 ? element("mark", piece) : piece));
  const link = element("a", title, element("span", ...pieces));
  link.setAttribute("href", new URL(entry.address, siteRoot).href);
  return element("li", link);
}

let index: Promise<SearchEntry[]> | undefined;

export async function resultsFor(query: string): Promise<HTMLElement[]> {
  index ??= fetch(new URL("search.json", siteRoot))
    .then((response) => response.json())
    .catch((error: unknown) => {
      index = undefined;
      throw error;
    });
  return search(await index, query).map(resultItem);
}
