// What a widget needs to know of the page around it.

function pageIsDark(element: Element): boolean {
  if (element.closest(".dark, [data-theme=dark]")) return true;
  if (element.closest("[data-theme=light]")) return false;
  const scheme = getComputedStyle(element).colorScheme;
  if (scheme.includes("light") !== scheme.includes("dark")) return scheme.includes("dark");
  return matchMedia("(prefers-color-scheme: dark)").matches;
}

/** Keeps `dark` up to date until `signal` aborts. */
export function followDarkMode(element: Element, dark: { value: boolean }, signal: AbortSignal): void {
  const update = (): void => {
    dark.value = pageIsDark(element);
  };
  const observer = new MutationObserver(update);
  for (const root of [document.documentElement, document.body]) {
    observer.observe(root, { attributeFilter: ["class", "data-theme", "style"] });
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}

const NEAR_PIXELS = 200;

export function isNearWindow(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top < innerHeight + NEAR_PIXELS && bottom > -NEAR_PIXELS;
}

/** Calls `start` once, when the element is about to scroll into view. */
export function whenSeen(element: Element, start: () => void, signal: AbortSignal): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      start();
    },
    { rootMargin: `${NEAR_PIXELS}px` },
  );
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Makes links to `#ID:LINE`, anywhere in the page, light that line of the element. */
export function followLineLinks(element: Element, light: (line: number | null) => void, signal: AbortSignal): void {
  const listen = (type: string, react: (line: number, event: Event) => void): void => {
    const listener = (event: Event): void => {
      const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
      const [, id, line] = link?.getAttribute("href")?.match(/^#(.+):(\d+)$/) ?? [];
      if (id === element.id) react(Number(line), event);
    };
    document.addEventListener(type, listener, { signal });
  };
  for (const type of ["pointerover", "focusin"]) listen(type, light);
  for (const type of ["pointerout", "focusout"]) listen(type, () => light(null));
  listen("click", (line, event) => {
    event.preventDefault();
    element.scrollIntoView({ block: "nearest" });
    light(line);
  });
}

/** Keeps the keys pressed in a widget from the page's hotkeys. Tab passes, for the sake of a dialog's focus trap. */
export function keepKeys(root: ShadowRoot): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      if ((event as KeyboardEvent).key !== "Tab") event.stopPropagation();
    });
  }
}
