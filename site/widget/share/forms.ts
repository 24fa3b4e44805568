// The three forms in which a widget is passed on: a link, an iframe and an element.

import type { Lab } from "../lab.ts";
import { siteAddress } from "../site.ts";
import { buildElement, LINK_ATTRIBUTES } from "./build-element.ts";
import { writeFragment } from "./link.ts";

export interface Forms {
  readonly link?: string;
  readonly iframe?: string;
  readonly element: string;
}

/** An author's markup as text, with its code between backticks. */
function plainProse(source: Element): string {
  const copy = source.cloneNode(true) as Element;
  for (const code of copy.querySelectorAll("code")) code.replaceWith(`\`${code.textContent}\``);
  return copy.textContent.replace(/\s+/g, " ").trim();
}

function settingsOf(lab: Lab): URLSearchParams {
  const { setup, prediction, exercise } = lab.markup.value;
  const result = lab.stale.value ? null : lab.result.value;
  const attributes = {
    ...lab.attributes.value,
    language: result?.program.language ?? lab.language.value,
    profile: lab.profile.value,
    view: lab.view.value,
    step: result && lab.step.value < result.outcome.steps ? String(lab.step.value) : undefined,
  };
  const settings = new URLSearchParams({ code: exercise ? lab.original.value : lab.code.value });
  const add = (name: string, ...values: (string | Element | undefined)[]): void => {
    for (const value of values) {
      if (value !== undefined) settings.append(name, typeof value === "string" ? value : plainProse(value));
    }
  };
  for (const name of LINK_ATTRIBUTES) add(name, attributes[name]);
  add("setup", setup || undefined);
  if (prediction) {
    add("question", prediction.question);
    add("choice", ...prediction.choices);
    add("correct", String(prediction.correct));
    add("explanation", prediction.explanation);
  }
  if (exercise) {
    add("task", exercise.task);
    add("goal", ...exercise.goals.map(({ goal }) => goal));
    add("label", ...exercise.goals.map(({ label }) => label));
    add("hint", ...exercise.hints);
    add("solution", exercise.solution);
  }
  return settings;
}

export async function formsOf(lab: Lab): Promise<Forms> {
  // The browser's own serialiser does the escaping, in a document where nothing loads or runs.
  const inert = document.implementation.createHTMLDocument();
  const html = (tag: string, attributes: Record<string, string>): string => {
    const element = inert.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element.outerHTML;
  };
  const settings = settingsOf(lab);
  const widget = buildElement(settings, inert);
  widget.prepend(Object.assign(inert.createElement("pre"), { textContent: settings.get("code") }));
  for (const child of [...widget.children]) child.before("\n  ");
  widget.append("\n");

  const site = siteAddress(lab.attributes.value);
  if (!site) return { element: widget.outerHTML };
  const fragment = await writeFragment(settings);
  // Only the link holds an answer to an exercise: the other two are for setting it.
  const { exercise } = lab.markup.value;
  if (exercise && lab.edited.value !== null) settings.set("answer", lab.edited.value);
  const frame = { title: "shapelab", width: "100%", height: "680", allow: "clipboard-write" };
  return {
    link: `${site}${exercise ? "embed" : "playground"}/${await writeFragment(settings)}`,
    iframe: html("iframe", { src: `${site}embed/${fragment}`, ...frame }),
    element: `${html("script", { type: "module", src: `${site}embed.js` })}\n${widget.outerHTML}`,
  };
}
