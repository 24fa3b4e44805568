// Reads Markdown into top-level blocks, each with its line.

import markdownIt, { type StateBlock, type Token } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { highlight } from "../widget/code/highlight.ts";
import { readFence } from "./fence.ts";

/** Records a mistake in the file being read. A warning is for what may be meant, and does not stop the build. */
export type Report = (line: number, message: string, weight?: "warning") => void;

/** A paragraph, list, fence or the like. `tokens[0]` says which. */
export interface Block {
  readonly type: string;
  readonly line: number;
  readonly tokens: Token[];
}

/** A line that begins with `:::` opens or closes a box. */
function boxMarker(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const text = state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
  if (!text.startsWith(":::")) return false;
  if (silent) return true;
  const token = state.push("box", "", 0);
  token.info = text.replace(/^:+/, "").trim();
  token.map = [line, line + 1];
  state.line = line + 1;
  return true;
}

/** The markup of each line. */
export function highlighted(code: string): string[] {
  const { escapeHtml } = markdown.utils;
  const span = ({ kind, text }: { kind: string; text: string }): string =>
    kind === "plain" ? escapeHtml(text) : `<span class="${kind}">${escapeHtml(text)}</span>`;
  return highlight(code).map((line) => line.map(span).join(""));
}

export const markdown = markdownIt({
  typographer: true,
  highlight: (code, info) =>
    readFence({ type: "fence", info }).language ? highlighted(code.trimEnd()).join("\n") : "",
});
// The plugin's types were written for an older markdown-it.
markdown.use(footnotes as unknown as (parser: typeof markdown) => void);
markdown.disable("replacements");
markdown.block.ruler.before("table", "box", boxMarker, { alt: ["paragraph", "reference", "blockquote", "list"] });

// What scrolls sideways must be reachable by keyboard.
const { fence } = markdown.renderer.rules;
Object.assign(markdown.renderer.rules, {
  fence: (...args: Parameters<typeof fence>) => fence(...args).replace("<pre>", '<pre tabindex="0">'),
  table_open: () => '<div class="table" tabindex="0"><table>',
  table_close: () => "</table></div>",
  heading_open: (tokens: Token[], index: number) => {
    const firstId = tokens[index].meta?.firstId;
    return (
      markdown.renderer.renderToken(tokens, index, markdown.options) + (firstId ? `<span id="${firstId}"></span>` : "")
    );
  },
  footnote_caption: (tokens: Token[], index: number) => `[${Number(tokens[index].meta?.id) + 1}]`,
  footnote_block_open: () => '<section class="footnotes" aria-label="Sources"><ol>',
});

export function render(blocks: readonly Block[]): string {
  const tokens = blocks.flatMap((block) => block.tokens);
  return markdown.renderer.render(tokens, markdown.options, {});
}

export function plainText(tokens: readonly Token[]): string {
  const text = (token: Token): string => {
    if (token.type === "inline") return `${(token.children ?? []).map(text).join("")} `;
    if (token.type === "softbreak") return " ";
    return token.type === "text" || token.type === "code_inline" ? token.content : "";
  };
  return tokens.map(text).join("").trim();
}

/** Groups tokens that are siblings in the document. */
export function blocksOf(tokens: readonly Token[]): Block[] {
  const blocks: Block[] = [];
  let depth = 0;
  for (const token of tokens) {
    if (depth === 0)
      blocks.push({ type: token.type.replace("_open", ""), line: (token.map?.[0] ?? 0) + 1, tokens: [] });
    blocks[blocks.length - 1].tokens.push(token);
    depth += token.nesting;
  }
  return blocks;
}

export const childrenOf = ({ tokens }: Block): Block[] => blocksOf(tokens.slice(1, -1));

export const normalised = (text: string): string => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** Calls back with each inline token and its line. */
export function eachInline(tokens: readonly Token[], visit: (token: Token, line: number) => void): void {
  let line = 1;
  for (const token of tokens) {
    if (token.map) line = token.map[0] + 1;
    for (const child of token.children ?? []) {
      if (child.type.endsWith("break")) line++;
      visit(child, line);
    }
  }
}
