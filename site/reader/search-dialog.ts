// The search box. The index is fetched at the first query.

import { type SearchEntry, type SearchResult, search } from "./search.ts";
import { all, siteRoot } from "./site.ts";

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

export function setUpSearch(): void {
  const [dialog] = all<HTMLDialogElement>("dialog#search");
  const [input] = all<HTMLInputElement>("input", dialog);
  const [status, list] = all("p, ol", dialog);
  let index: Promise<SearchEntry[]> | undefined;

  input.addEventListener("input", async () => {
    index ??= fetch(new URL("search.json", siteRoot)).then((response) => response.json());
    try {
      const results = search(await index, input.value);
      list.replaceChildren(...results.map(resultItem));
      status.textContent = results.length === 0 && input.value.trim() ? "Nothing has all of these words." : "";
    } catch {
      index = undefined;
      status.textContent = "The search index could not be loaded. Check your connection, and type again.";
    }
  });

  dialog.addEventListener("keydown", (event) => {
    const stops = [input, ...all("a", list)];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a")) dialog.close();
  });

  const open = (): void => {
    dialog.showModal();
    input.select();
  };
  document.querySelector("#open-search")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const typing = (event.target as Element).closest("input:not([type=radio]), textarea, select, shape-lab");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || typing) return;
    event.preventDefault();
    open();
  });
}
