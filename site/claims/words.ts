// Claims and their failures as sentences, with code between backticks.

import type { Claim, Measure } from "./parse.ts";

const LONGEST_CODE = 200;
const MOST_LINES = 8;

export function code(text: string): string {
  // A backtick would end the code, so a look-alike stands for it.
  const line = text.replace(/\s*\n\s*/g, " ").replaceAll("`", "ˋ");
  return `\`${line.length > LONGEST_CODE ? `${line.slice(0, LONGEST_CODE)}…` : line}\``;
}

export const quote = (lines: readonly string[]): string =>
  lines.length === 0
    ? "nothing"
    : lines.slice(0, MOST_LINES).map(code).join(", ") + (lines.length > MOST_LINES ? ", …" : "");

export const sharing = (same: boolean): string => (same ? "share a map" : "have different maps");

export function topic({ name, fact, subject, key }: Measure): string {
  const text = code(key ? `${subject}.${key}` : subject);
  return name === "value" ? text : `${fact.phrase} of ${text}`;
}

export const wanted = ({ relation, expected }: Measure, shown = expected): string =>
  `${relation} ${code(shown)}`.trim();

/** Makes a sentence of a clause about the claim's subject, with the code that the claim runs first. */
export const sentence = ({ afterCode }: Claim, clause: string): string =>
  afterCode ? `After ${code(afterCode)}, ${clause}` : clause.charAt(0).toUpperCase() + clause.slice(1);

/** The claim in words. */
export function labelOf(claim: Claim): string {
  const { statement, label } = claim;
  if (label) return label;
  switch (statement.type) {
    case "measure":
      return sentence(claim, `${topic(statement)} is ${wanted(statement)}`);
    case "maps":
      return sentence(claim, `${code(statement.first)} and ${code(statement.second)} ${sharing(statement.same)}`);
    case "never widens":
      return `No field widens to ${statement.to}`;
    case "prints":
      return `The program prints ${quote(statement.lines)}`;
    case "includes":
      return `The output includes ${code(statement.text)}`;
    case "throws":
      return `The program throws ${code(statement.text)}`;
  }
}
