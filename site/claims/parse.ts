// Reads one claim or goal:  [on PROFILE] [after line N | after `CODE`] [:] STATEMENT [-- label]

import { profileNames } from "../../wasm/tables.ts";
import { FACTS, type Fact } from "./facts.ts";
import { WIDER } from "./widenings.ts";

export const PROFILES = profileNames;
export type Profile = (typeof PROFILES)[number];

export interface Measure {
  readonly type: "measure";
  readonly name: string;
  readonly fact: Fact;
  readonly subject: string;
  readonly key?: string;
  readonly relation: "" | "not" | "at most" | "at least";
  readonly expected: string;
}

export interface SameMap {
  readonly type: "maps";
  readonly first: string;
  readonly second: string;
  readonly same: boolean;
}

export type Statement =
  | Measure
  | SameMap
  | { readonly type: "never widens"; readonly to: string }
  | { readonly type: "prints"; readonly lines: readonly string[] }
  | { readonly type: "includes" | "throws"; readonly text: string };

export interface Claim {
  readonly statement: Statement;
  readonly profile?: Profile;
  readonly afterLine?: number;
  /** Statements that run after the program, in a block that the claim's expressions share. */
  readonly afterCode?: string;
  readonly label?: string;
}

/** The text is no claim. The message tells its author why. */
export class ClaimSyntaxError extends Error {}

export function oneOf<Word extends string>(what: string, word: string, words: readonly Word[]): Word {
  const found = words.find((known) => known === word);
  if (found === undefined) throw new ClaimSyntaxError(`unknown ${what} "${word}"; use one of: ${words.join(", ")}`);
  return found;
}

/** Splits at the first separator that is not inside a string literal. */
function split(text: string, separator: string): [string, string | undefined] {
  const masked = text.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, (literal) => "_".repeat(literal.length));
  const at = masked.indexOf(separator);
  return at < 0 ? [text, undefined] : [text.slice(0, at).trim(), text.slice(at + separator.length).trim()];
}

function parseJson(text: string, advice: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ClaimSyntaxError(advice);
  }
}

function strings(text: string): string[] {
  const advice = 'put the text in double quotes, with a comma between lines: "first", "second"';
  const items = parseJson(`[${text}]`, advice) as unknown[];
  if (!items.every((item) => typeof item === "string")) throw new ClaimSyntaxError(advice);
  return items;
}

function expectedValue(name: string, { values }: Fact, text: string): string {
  if (values === "literal") {
    if (["undefined", "NaN", "Infinity", "-Infinity", "-0"].includes(text)) return text;
    return JSON.stringify(parseJson(text, `${text} is not a value; write it as JSON, such as 3, "a" or [1, 2]`));
  }
  if (values !== "number") return oneOf(name, text, values);
  if (!/^\d+$/.test(text)) throw new ClaimSyntaxError(`${name} is a whole number, not "${text}"`);
  return String(Number(text));
}

function parseMeasure(name: string, rest: string): Measure {
  const fact = FACTS[oneOf("fact", name, Object.keys(FACTS))];
  const [subject, predicate] = split(rest, " is ");
  if (!predicate) throw new ClaimSyntaxError(`say what it is: ${name} of ${subject} is VALUE`);
  const relation = (["not", "at most", "at least"] as const).find((word) => predicate.startsWith(`${word} `)) ?? "";
  const expected = expectedValue(name, fact, predicate.slice(relation.length).trim());
  if (relation.startsWith("at") && Number.isNaN(Number(expected))) {
    throw new ClaimSyntaxError(`"${relation}" needs a number`);
  }
  const measure = { type: "measure", name, fact, subject, relation, expected } as const;
  if (!fact.ofProperty) return measure;
  const property = /^(.+)\.([\p{ID_Start}_$][\p{ID_Continue}$]*)$/u.exec(subject);
  if (!property) throw new ClaimSyntaxError(`${name} belongs to a property: write ${name} of OBJECT.NAME`);
  return { ...measure, subject: property[1], key: property[2] };
}

function parseStatement(text: string): Statement {
  if (text === "prints nothing") return { type: "prints", lines: [] };
  const [, verb, quoted] = /^(prints|output includes|throws) (.+)/.exec(text) ?? [];
  if (verb === "prints") return { type: "prints", lines: strings(quoted) };
  if (verb) return { type: verb === "throws" ? "throws" : "includes", text: strings(quoted).join("\n") };

  const [, to] = /^no field widens to (.+)/.exec(text) ?? [];
  if (to) return { type: "never widens", to: oneOf("wider representation", to, WIDER) };

  const [, pair, sharing] = /^(.+) (share a map|have different maps)$/.exec(text) ?? [];
  const [first, second] = split(pair ?? "", " and ");
  if (second) return { type: "maps", first, second, same: sharing === "share a map" };

  const [name, rest] = split(text, " of ");
  if (rest) return parseMeasure(name, rest);
  throw new ClaimSyntaxError(
    `cannot read "${text}"; write FACT of EXPRESSION is VALUE, A and B share a map, or prints "TEXT"`,
  );
}

const PREFIX = /^(?=on |after )(?:on (\w+),? ?)?(?:after (?:line (\d+)|`([^`]+)`))?: */;

export function parseClaim(text: string): Claim {
  const [prefix = "", profile, line, afterCode] = PREFIX.exec(text.trim()) ?? [];
  const [body, label] = split(text.trim().slice(prefix.length), " -- ");
  const statement = parseStatement(body);
  if ((line || afterCode) && statement.type !== "measure" && statement.type !== "maps") {
    throw new ClaimSyntaxError('this claim covers the whole run, so it takes no "after"');
  }
  return {
    statement,
    label,
    profile: profile ? oneOf("profile", profile, PROFILES) : undefined,
    afterLine: line ? Number(line) : undefined,
    afterCode,
  };
}
