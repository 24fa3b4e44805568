// Links a line with what it made. A view only labels what it draws, with data-line, data-map or data-object.

import { effect, type ReadonlySignal } from "@preact/signals";
import type { Pointed } from "./lab.ts";

const KEYS = ["line", "map", "object"] as const;

export function pointedAt(target: Element): Pointed {
  const data = target.closest<HTMLElement>(KEYS.map((key) => `[data-${key}]`).join())?.dataset ?? {};
  return Object.fromEntries(KEYS.filter((key) => data[key]).map((key) => [key, Number(data[key])]));
}

/** Keeps `data-lit` on everything that shares a label with what is pointed at. Returns the way to stop. */
export function lightPointed(root: HTMLElement, pointed: ReadonlySignal<Pointed>): () => void {
  return effect(() => {
    const selector = KEYS.filter((key) => pointed.value[key])
      .map((key) => `[data-${key}="${pointed.value[key]}"]`)
      .join();
    const lit = selector ? [...root.querySelectorAll(selector)] : [];
    for (const element of lit) element.toggleAttribute("data-lit", true);
    return () => {
      for (const element of lit) element.removeAttribute("data-lit");
    };
  });
}
