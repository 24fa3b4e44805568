// What JavaScript adds to a page that already reads without it.

import "../pages/styles/base.css";
import "../pages/styles/frame.css";
import "../pages/styles/prose.css";
import "../pages/styles/lesson.css";
import "../pages/styles/print.css";
import { trackProgress } from "./progress.ts";
import { setUpSearch } from "./search-dialog.ts";
import { all } from "./site.ts";
import { save, THEME_KEY } from "./storage.ts";
import { setUpTips } from "./tips.ts";

const SETTLE_MILLISECONDS = 1500;

function setUpThemeSwitch(): void {
  const [button] = all("#switch-theme");
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = (): boolean => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const show = (): void => button.setAttribute("aria-pressed", String(isDark()));
  show();
  system.addEventListener("change", show);
  button.addEventListener("click", () => {
    dataset.theme = isDark() ? "light" : "dark";
    save(THEME_KEY, dataset.theme);
    show();
  });
}

/** Marks, in the sidebar, the last heading that has reached the upper part of the window. */
function followHeadings(): void {
  const links = all<HTMLAnchorElement>(".sidebar .headings a");
  const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
  addEventListener("scroll", () => {
    const current = headings.findLastIndex(
      (heading) => heading && heading.getBoundingClientRect().top < innerHeight / 3,
    );
    for (const [index, link] of links.entries()) link.classList.toggle("reading", index === current);
  });
}

/** A widget runs when it is seen, but printing cannot wait for a run. So once the page has settled, the rest run too. */
async function prepareToPrint(): Promise<void> {
  const waiting = new Set(document.querySelectorAll("shape-lab"));
  // One that the reader has touched is left alone: it may hold an edit that they have not run yet.
  for (const lab of waiting) {
    for (const type of ["shapelab-run", "focusin"]) lab.addEventListener(type, () => waiting.delete(lab));
  }
  await customElements.whenDefined("shape-lab");
  await new Promise((settled) => setTimeout(settled, SETTLE_MILLISECONDS));
  for (const lab of waiting) await lab.run();
}

setUpThemeSwitch();
followHeadings();
setUpSearch();
setUpTips();
trackProgress();
void prepareToPrint();
