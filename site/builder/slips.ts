// Markdown has no syntax errors: what is mistyped is published as text. This finds what was surely meant otherwise.

import type { Token } from "markdown-it";
import { ClaimSyntaxError, parseClaim } from "../claims/parse.ts";
import { CODE_ROLES, readFence, strayRole } from "./fence.ts";
import { type Block, eachInline, type Report } from "./source.ts";

const NESTED = "this cannot stand inside a list or a quote; remove its indentation";

const lineOf = ({ map }: Token): number => (map?.[0] ?? 0) + 1;

function isClaim(text: string): boolean {
  try {
    return Boolean(parseClaim(text));
  } catch (error) {
    if (error instanceof ClaimSyntaxError) return false;
    throw error;
  }
}

/** Whether the fence swallows the next one, or the rest of the file. */
function isUnclosed({ map, markup, content, level }: Token): boolean {
  const lines = content.replace(/\n$/, "").split("\n");
  const hasEnd = !content || !map || map[1] - map[0] > lines.length + 1;
  return (!hasEnd && level === 0) || lines.some((line) => line.startsWith(markup) && /^[`~]+ *\w+[^`]*$/.test(line));
}

function mistakeInFence(token: Token): string | undefined {
  if (isUnclosed(token)) return `close this fence with a line that holds only ${token.markup}`;
  const { language, role } = readFence(token);
  if (role && token.level > 0 && strayRole(token) === role) return NESTED;
  if (language || role) return undefined;
  const meant = strayRole(token);
  if (meant) return `name this fence "${CODE_ROLES.includes(meant) ? `js ${meant}" or "ts ` : ""}${meant}"`;
  if (!/^(te?xt|md|markdown)\b/i.test(token.info.trim()) && token.content.split("\n").some(isClaim)) {
    return 'name this fence "claims" or "goals" to have it checked, or "text" to show it as it is';
  }
  return undefined;
}

const TEXT_SLIPS: readonly [RegExp, string][] = [
  [/<!--/, "a comment is shown to the reader, as all HTML is"],
  [/<(shape-lab|img|a|iframe|video|details|br)[ />]/i, "HTML is shown as text; write this in Markdown"],
  [/\]\(.*\.\w{2,8}(#.*)?\)/, "this is shown as text; in a link, write a space as %20"],
  [/^::? *(predict|exercise|quiz|note|remember|outline)\b/i, "this is shown as text; a box opens with three colons"],
  [/(^|\s)\[[^\]]+\]\[[^\]]*\]/, "this is shown as text, because its link is not defined"],
  [/^#{2,}\p{L}/u, "put a space after the ## of a heading"],
  [/^(#+|[-*]|\d+\.)\u00A0/, "a no-break space makes this plain text; type an ordinary space"],
];

export function reportSlips(blocks: readonly Block[], report: Report): void {
  const tokens = blocks.flatMap((block) => block.tokens);
  for (const token of tokens) {
    let mistake = token.type === "fence" ? mistakeInFence(token) : undefined;
    if (token.type === "box" && token.level > 0) mistake = NESTED;
    if (token.type === "code_block" && /^\s*(:::|(```|~~~) *(claims?|goals?|\w+ run)\b)/im.test(token.content)) {
      mistake = "remove this indentation: four spaces make it a block of plain text";
    }
    if (mistake) report(lineOf(token), mistake);
  }
  eachInline(tokens, ({ type, content }, line) => {
    if (type === "code_inline" && /^(claims?|goals?) /i.test(content) && isClaim(content.replace(/^\S+/, ""))) {
      report(line, "a fence needs three backticks, on a line of their own");
    }
    const slip = type === "text" && TEXT_SLIPS.find(([pattern]) => pattern.test(content));
    if (slip) report(line, slip[1], "warning");
  });
}
