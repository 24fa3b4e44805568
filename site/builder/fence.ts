// What the words on a fence's first line say it is. Their case does not matter.

import type { Token } from "markdown-it";
import type { Program } from "../claims/check.ts";

export interface Fence {
  /** Only JavaScript and TypeScript have one. */
  readonly language?: Program["language"];
  /** Empty for code that is only shown. */
  readonly role: string;
  readonly options: readonly string[];
}

export const CODE_ROLES = ["run", "setup", "solution", "wrong"];
/** The roles of fences that belong to the code before them. */
export const COMPANIONS = ["claims", "goals", "setup", "solution", "wrong"];

const LANGUAGES = new Map<string, Program["language"]>([
  ["js", "js"],
  ["javascript", "js"],
  ["ts", "ts"],
  ["typescript", "ts"],
]);

const plural = (role: string): string => role.toLowerCase().replace(/^(claim|goal)$/, "$&s");

export function readFence({ type, info }: Pick<Token, "type" | "info">): Fence {
  const straightened = info.replace(/[“”‘’]/g, '"').replace(/(?<=\bviews=[\w,\s]*,)\s+/gi, "");
  const [first = "", ...rest] = (type === "fence" && straightened.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g)) || [];
  const language = LANGUAGES.get(first.toLowerCase());
  if (language) return { language, role: plural(rest[0] ?? ""), options: rest.slice(1) };
  return COMPANIONS.includes(plural(first)) ? { role: plural(first), options: rest } : { role: "", options: [] };
}

/** A role among the first words of a fence that is not written as ours are: `jsx run`, `js,run`, `{claims}`. */
export function strayRole({ info }: Token): string | undefined {
  const words = info.split("=")[0].match(/[a-z]+/gi) ?? [];
  return words.map(plural).find((word) => word === "run" || COMPANIONS.includes(word));
}
