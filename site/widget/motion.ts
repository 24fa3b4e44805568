import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** After each render, slides every `data-glide` element under `root` from where it was to where it is. */
export function useGlide(root: RefObject<HTMLElement | null>): void {
  const places = useRef(new WeakMap<Element, readonly [number, number]>());
  useLayoutEffect(() => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    // All reads come before any write, so that the page is laid out once.
    const moves = [...(root.current?.querySelectorAll<HTMLElement>("[data-glide]") ?? [])].map((element) => {
      const [left, top] = [element.offsetLeft, element.offsetTop];
      const [oldLeft, oldTop] = places.current.get(element) ?? [left, top];
      places.current.set(element, [left, top]);
      return { element, x: oldLeft - left, y: oldTop - top };
    });
    for (const { element, x, y } of moves) {
      if (x || y) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 220, easing: "ease-out" });
    }
  });
}
