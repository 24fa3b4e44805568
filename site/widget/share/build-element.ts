// Turns a link's settings into a <shape-lab>. Every value becomes an attribute or a text node, and never markup.

import type { Lab } from "../lab.ts";
import { labs } from "../labs.ts";
import { dedent } from "../markup.ts";
import { parseCount } from "../settings.ts";
import { readProse } from "./prose.ts";

type Widget = HTMLElementTagNameMap["shape-lab"];

/** A link cannot name a file to fetch, a site to link to, or saved work to show. */
export const LINK_ATTRIBUTES = [
  "language",
  "assign-fields",
  "profile",
  "views",
  "view",
  "step",
  "pair",
  "bits",
  "flips",
  "max-steps",
  "seed",
  "readonly",
  "theme",
] as const;

const CODE_CHILDREN = ["setup", "solution"] as const;
const PROSE_CHILDREN = ["question", "choice", "explanation", "task", "hint"] as const;

/** A <pre> that is read back as exactly this code. */
export function codeBlock(code: string, owner: Document): HTMLElement {
  const block = owner.createElement("pre");
  const isExact = dedent(code) !== code;
  block.toggleAttribute("data-exact", isExact);
  // HTML drops a newline that comes straight after <pre>.
  block.append(isExact ? Object.assign(owner.createElement("code"), { textContent: code }) : code);
  return block;
}

/** The element, with all but its program and its reader's answers. */
export function buildElement(settings: URLSearchParams, owner: Document = document): Widget {
  const element = owner.createElement("shape-lab");
  const add = (child: HTMLElement, role: string, value = ""): HTMLElement => {
    child.setAttribute(`data-${role}`, value);
    child.hidden = !["question", "choice", "task"].includes(role);
    return element.appendChild(child);
  };
  const proseBlock = (text: string): HTMLElement => {
    const blocks = readProse(text, owner);
    if (blocks.length === 1 && blocks[0].matches("p")) return blocks[0];
    const holder = owner.createElement("div");
    holder.append(...blocks);
    return holder;
  };
  for (const name of LINK_ATTRIBUTES) {
    const value = settings.get(name);
    if (value !== null) element.setAttribute(name, value);
  }
  for (const role of CODE_CHILDREN) for (const code of settings.getAll(role)) add(codeBlock(code, owner), role);
  for (const role of PROSE_CHILDREN) {
    settings.getAll(role).forEach((text, index) => {
      const isCorrect = role === "choice" && settings.get("correct") === String(index);
      add(proseBlock(text), role).toggleAttribute("data-correct", isCorrect);
    });
  }
  const labels = settings.getAll("label");
  for (const [index, goal] of settings.getAll("goal").entries()) {
    add(Object.assign(owner.createElement("p"), { textContent: labels[index] ?? "" }), "goal", goal);
  }
  return element;
}

/** The element as the link's sender had it. What they hand in takes the place of anything saved here. */
export function openLink(settings: URLSearchParams): Widget {
  const widget = buildElement(settings);
  const [answer, chosen] = [settings.get("answer"), settings.get("chosen")];
  widget.code = settings.get("code");
  if (answer !== null) widget.value = answer;
  if (chosen && /^\d+$/.test(chosen)) widget.answer = Number(chosen);
  return widget;
}

/** A link's program gets the random numbers that its sender saw. What the reader makes of it gets fresh ones. */
export function keepLinkSeed(widget: Widget): void {
  const seed = parseCount(widget.getAttribute("seed") ?? "0");
  if (seed === undefined || widget.querySelector("[data-goal], [data-task], [data-question]")) return;
  (labs.get(widget) as Lab).linkSeed = seed;
  widget.seed = null;
}
