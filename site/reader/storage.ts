// The reader's choices, kept in the browser. Where storage is blocked or full, they last as long as the page.

export const THEME_KEY = "shapelab:theme:1";

const unsaved = new Map<string, string>();

export function load(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
