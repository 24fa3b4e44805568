// The search box.

import { all } from "./site.ts";

export function setUpSearch(): void {
  const [dialog] = all<HTMLDialogElement>("dialog#search");
  const [input] = all<HTMLInputElement>("input", dialog);
  const [status, list] = all("p, ol", dialog);

  input.addEventListener("input", async () => {
    try {
      const { resultsFor } = await import("./search-results.ts");
      const results = await resultsFor(input.value);
      list.replaceChildren(...results);
      status.textContent = results.length === 0 && input.value.trim() ? "Nothing has all of these words." : "";
    } catch {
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
    const typing = (event.target as Element).closest("input:not([type=radio]), textarea, select");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || typing) return;
    event.preventDefault();
    open();
  });
}
