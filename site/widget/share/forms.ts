// The three forms in which a widget is passed on: a link, an iframe and an element.

import type { Lab } from "../lab.ts";
import { codeOf } from "../markup.ts";
import { writePair } from "../pair.ts";
import { pageAt, siteAddress } from "../site.ts";
import { profileOf } from "../source.ts";
import { buildElement, codeBlock, LINK_ATTRIBUTES } from "./build-element.ts";
import { writeFragment } from "./link.ts";
import { writeProse } from "./prose.ts";

export interface Forms {
  readonly link?: string;
  readonly iframe?: string;
  readonly element: string;
}

export const handsIn = (lab: Lab): boolean => lab.markup.value.exercise !== undefined && lab.edited.value !== null;

function settingsOf(lab: Lab): URLSearchParams {
  const { setup, prediction, exercise } = lab.markup.value;
  const result = lab.stale.value ? null : lab.result.value;
  const step = lab.step.value;
  const { compare } = lab.query.value;
  const attributes = {
    ...lab.attributes.value,
    language: result?.program.language ?? lab.language.value,
    profile: lab.profile.value,
    view: lab.view.value,
    step: result && step < result.outcome.steps ? String(step) : undefined,
    seed: result?.outcome.seed?.toString() ?? lab.attributes.value.seed,
    pair: result && compare ? writePair(compare, result.run.snapshot(step)) : undefined,
  };
  const settings = new URLSearchParams({ code: exercise ? lab.original.value : lab.code.value });
  const add = (name: string, ...values: (string | Element | undefined)[]): void => {
    for (const value of values) {
      if (value !== undefined) settings.append(name, typeof value === "string" ? value : writeProse(value, codeOf));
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

/** Only the link holds the reader's answers, and the second of two programs. The other forms are for setting work. */
function linkSettingsOf(own: Lab): URLSearchParams {
  const [lab, second] = own.comparison.value ?? [own];
  const settings = settingsOf(lab);
  if (lab.answer.value !== null) settings.set("chosen", String(lab.answer.value));
  if (second) settings.set("second", second.code.value);
  const secondSeed = second?.result.value?.outcome.seed;
  if (secondSeed !== undefined) settings.set("seed", String(secondSeed));
  if (second && second.profile.value !== lab.profile.value) settings.set("second-profile", second.profile.value);
  if (handsIn(lab)) {
    // Its goals are to be checked again as they were here.
    const authored = lab.authored.value;
    settings.set("answer", lab.code.value);
    settings.set("profile", profileOf(authored));
    if (authored["max-steps"]) settings.set("max-steps", authored["max-steps"]);
    else settings.delete("max-steps");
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
  widget.prepend(codeBlock(settings.get("code") ?? "", inert));
  for (const child of [...widget.children]) child.before("\n  ");
  widget.append("\n");

  const site = siteAddress(lab.attributes.value);
  if (!site) return { element: widget.outerHTML };
  const page = lab.markup.value.exercise && !lab.comparison.value ? "embed" : "playground";
  const [forLink, forFrame] = await Promise.all([linkSettingsOf(lab), settings].map(writeFragment));
  const frame = { title: "shapelab", width: "100%", height: "680", allow: "clipboard-write" };
  return {
    link: pageAt(site + page) + forLink,
    iframe: html("iframe", { src: pageAt(`${site}embed`) + forFrame, ...frame }),
    element: `${html("script", { type: "module", src: `${site}embed.js` })}\n${widget.outerHTML}`,
  };
}
