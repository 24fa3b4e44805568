import code from "./code.css?inline";
import frame from "./frame.css?inline";
import heap from "./heap.css?inline";
import panels from "./panels.css?inline";
import theme from "./theme.css?inline";
import tree from "./tree.css?inline";
import views from "./views.css?inline";

let sheet: CSSStyleSheet | undefined;

/** One sheet for all widgets. A constructed sheet passes a Content-Security-Policy that forbids inline styles. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync([theme, frame, code, panels, heap, tree, views].join("\n"));
  }
  return sheet;
}
