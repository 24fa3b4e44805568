// The results of a search, as list items. This code and the index are fetched at the first query.

import { createSearch, type Search, type SearchResult } from "./search.ts";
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

let search: Promise<Search> | undefined;

export async function resultsFor(query: string): Promise<HTMLElement[]> {
  search ??= fetch(new URL("search.json", siteRoot))
    .then((response) => response.json())
    .then(createSearch)
    .catch((error: unknown) => {
      search = undefined;
      throw error;
    });
  return (await search)(query).map(resultItem);
}
