// Keeps a page's hotkeys from taking the keys that a widget needs. Every other key reaches the page.

const TEXT_FIELDS = "textarea, input:not([type=range]), [contenteditable]";
const EDITING_KEYS = /^(Arrow.*|Home|End|Backspace|Delete|Insert|Enter|Dead|Process|Unidentified)$/;
/** With Ctrl or ⌘: select all, the clipboard, undo and redo. */
const EDITING_SHORTCUTS = /^[acvxyz]$/i;

function isTyping(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey, isComposing } = event;
  if (isComposing || EDITING_KEYS.test(key)) return true;
  // AltGr, which types brackets on many keyboards, may be reported as Ctrl and Alt.
  return (ctrlKey && !altKey) || metaKey ? EDITING_SHORTCUTS.test(key) : [...key].length === 1;
}

function needs(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.defaultPrevented) return true;
  if (target.closest(TEXT_FIELDS)) return isTyping(event);
  if (target.matches("select")) return isTyping(event) && !event.ctrlKey && !event.metaKey;
  if (target.matches("input")) return /^(Arrow.*|Home|End)$/.test(event.key);
  return target.matches("button, summary") && (event.key === " " || event.key === "Enter");
}

export function keepKeys(root: ShadowRoot): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    // Autofill sends events of these names that have no key.
    root.addEventListener(type, (event) => event instanceof KeyboardEvent && needs(event) && event.stopPropagation());
  }
}
