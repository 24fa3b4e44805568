// One sheet for all widgets. A constructed sheet passes a Content-Security-Policy that forbids inline styles.

import activities from "./activities.css?inline";
import code from "./code.css?inline";
import frame from "./frame.css?inline";
import heap from "./heap.css?inline";
import panels from "./panels.css?inline";
import theme from "./theme.css?inline";
import tree from "./tree.css?inline";

const added = new Set<string>();
let sheet: CSSStyleSheet | undefined;

export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([theme, frame, code, panels, activities, heap, tree].join(""));
  }
  return sheet;
}

/** A part that loads on demand brings its own styles. Several may bring the same. */
export function addStyles(rules: string): void {
  if (!added.has(rules)) styleSheet().insertRule(`@media all{${rules}}`, styleSheet().cssRules.length);
  added.add(rules);
}
