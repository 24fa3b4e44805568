// The widget inherits the page's color-scheme. This finds the dark switches that leave that property alone.

export type Theme = "light" | "dark" | undefined;

function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...ancestorsOf(parent)] : [element];
}

function themeOf(element: Element): Theme {
  const named = element.getAttribute("data-theme");
  if (named === "light" || named === "dark") return named;
  return element.classList.contains("dark") ? "dark" : undefined;
}

/** Keeps `theme` that of the nearest switch around the element, until `signal` aborts. */
export function followTheme(element: Element, theme: { value: Theme }, signal: AbortSignal): void {
  const ancestors = ancestorsOf(element);
  const update = (): void => {
    theme.value = ancestors.map(themeOf).find(Boolean);
  };
  const observer = new MutationObserver(update);
  for (const ancestor of ancestors) observer.observe(ancestor, { attributeFilter: ["class", "data-theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
  update();
}
