// Registers <shape-lab>. It does nothing on a server, or if the element is registered already.

import { ShapeLabElement } from "./element.tsx";
import type { ShapeLabEvents } from "./events.ts";

export type { ShapeLabElement, ShapeLabEvents };

declare global {
  interface HTMLElementTagNameMap {
    "shape-lab": ShapeLabElement;
  }
  interface GlobalEventHandlersEventMap extends ShapeLabEvents {}
}

if (globalThis.customElements && !customElements.get("shape-lab")) customElements.define("shape-lab", ShapeLabElement);
