// Where the answers to a link's exercise or prediction are kept.

import { essenceOf, fingerprint } from "./place.ts";

/** The element's `saves` for a link. An exercise that is being set has none: the element knows it by its content. */
export function savesFor(settings: URLSearchParams): string | null {
  const answer = settings.get("answer");
  // What a teacher tries on a student's answer stays apart from every other answer.
  if (answer !== null) return `hand-in:${fingerprint(answer)}`;
  return settings.has("task") || settings.has("goal") ? null : `frame:${essenceOf(settings.get("code") ?? "")}`;
}

/** Its value is the choice's text, so that the choices can be reordered. */
export const choiceKey = (settings: URLSearchParams): string =>
  `shapelab:frame-choice:2:${essenceOf(settings.get("code") ?? "")}:${fingerprint(settings.get("question") ?? "")}`;
