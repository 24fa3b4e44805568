// The reader's choices, kept in the browser. Where storage is blocked or full, they last as long as the page.
// What the reader types is kept by site/work.

export const THEME_KEY = "shapelab:theme:1";

type Area = "localStorage" | "sessionStorage";

const unsaved = new Map<string, string>();

/** Even naming an area throws where storage is blocked. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Where a page names its reader in `<html data-reader>`, all but the theme is kept apart from other readers'. */
function ownKey(name: string): string {
  const { reader } = document.documentElement.dataset;
  return reader && name !== THEME_KEY ? `${name}@${reader}` : name;
}

export function load(name: string, area: Area = "localStorage"): string | undefined {
  const key = ownKey(name);
  return unsaved.get(area + key) ?? attempt(() => window[area].getItem(key)) ?? undefined;
}

/** False if it will not outlast the page. */
export function save(name: string, value: string, area: Area = "localStorage"): boolean {
  const key = ownKey(name);
  unsaved.set(area + key, value);
  attempt(() => {
    window[area].setItem(key, value);
    unsaved.delete(area + key);
  });
  return !unsaved.has(area + key);
}

export const storedKeys = (): string[] => attempt(() => Object.keys(localStorage)) ?? [];

export const forget = (key: string): void => localStorage.removeItem(key);
