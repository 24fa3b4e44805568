// Shows a glossary term's definition while its link is pointed at or focused.

import { all } from "./site.ts";

const MARGIN = 12;

export function setUpTips(): void {
  const tip = Object.assign(document.createElement("div"), { id: "glossary-tip", role: "tooltip", hidden: true });
  (document.querySelector("main") ?? document.body).append(tip);
  const hide = (): void => {
    tip.hidden = true;
  };
  const show = (link: HTMLElement): void => {
    tip.textContent = link.dataset.definition ?? "";
    tip.hidden = false;
    const { left, top, bottom } = link.getBoundingClientRect();
    const fitsBelow = bottom + tip.offsetHeight + MARGIN < innerHeight;
    const rightmost = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
    tip.style.left = `${Math.max(MARGIN, Math.min(left, rightmost)) + scrollX}px`;
    tip.style.top = `${(fitsBelow ? bottom : top - tip.offsetHeight) + scrollY}px`;
  };

  for (const link of all("a[data-definition]")) {
    link.setAttribute("aria-description", link.dataset.definition ?? "");
    link.addEventListener("mouseenter", () => show(link));
    link.addEventListener("focus", () => show(link));
    link.addEventListener("blur", hide);
    link.addEventListener("mouseleave", ({ relatedTarget }) => relatedTarget === tip || hide());
    // A finger cannot hover, so its first tap shows the tip and its second follows the link.
    let firstTap = false;
    link.addEventListener("pointerdown", ({ pointerType }) => {
      firstTap = pointerType === "touch" && (tip.hidden !== false || tip.textContent !== link.dataset.definition);
    });
    link.addEventListener("click", (event) => {
      if (!firstTap) return;
      firstTap = false;
      event.preventDefault();
      show(link);
    });
  }
  tip.addEventListener("mouseleave", hide);
  addEventListener(
    "pointerdown",
    ({ target }) => (target as Element).closest("[data-definition], [role=tooltip]") || hide(),
  );
  addEventListener("keydown", ({ key }) => key === "Escape" && hide());
}
