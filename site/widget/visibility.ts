// Where a widget stands in the window.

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

/** Scrolls the page to a part of a widget, unless that shows already and nothing covers it. */
export function bringIntoWindow(part: Element): void {
  const { left, top, bottom } = part.getBoundingClientRect();
  const root = part.getRootNode() as ShadowRoot;
  const shows = (y: number): boolean => Boolean(root.elementFromPoint(left + 1, y)?.closest(".code"));
  if (!shows(top + 1) || !shows(bottom - 1)) part.scrollIntoView({ block: "center", behavior: "instant" });
}
