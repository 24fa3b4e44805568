// Reads a Markdown file into front matter and top-level blocks, each with its line.

import markdownIt, { type Env, type StateBlock, type Token } from "markdown-it";
import footnotes from "markdown-it-footnote";
import { isMap, isScalar, LineCounter, parseDocument } from "yaml";
import { highlight } from "../widget/code/highlight.ts";

/** Records a mistake in the file being read. */
export type Report = (line: number, message: string) => void;

/** A paragraph, list, fence or the like. `tokens[0]` says which. */
export interface Block {
  readonly type: string;
  readonly line: number;
  readonly tokens: Token[];
}

export interface FrontMatter {
  readonly title: string;
  readonly summary: string;
}

const FORMAT = 1;
const FRONT_MATTER = /^---[ \t]*\n(.*?)^---[ \t]*$/ms;
const CODE_LANGUAGES = ["js", "ts", "javascript", "typescript"];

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

export function highlighted(code: string): string {
  const { escapeHtml } = markdown.utils;
  const span = ({ kind, text }: { kind: string; text: string }): string =>
    kind === "plain" ? escapeHtml(text) : `<span class="${kind}">${escapeHtml(text)}</span>`;
  return highlight(code)
    .map((line) => `<span class="line">${line.map(span).join("")}</span>`)
    .join("\n");
}

export const markdown = markdownIt({
  typographer: true,
  highlight: (code, language) => (CODE_LANGUAGES.includes(language) ? highlighted(code.trimEnd()) : ""),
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

function frontMatterOf(text: string): RegExpExecArray | undefined {
  const match = FRONT_MATTER.exec(text);
  return match?.index === 0 ? match : undefined;
}

export function parseBody(text: string, env: Env): Token[] {
  // Blank lines stand in for the front matter, so that line numbers stay those of the file.
  const head = frontMatterOf(text)?.[0] ?? "";
  return markdown.parse(head.replace(/[^\n]/g, "") + text.slice(head.length), env);
}

export function parseFrontMatter(text: string, report: Report): FrontMatter {
  const fields = new Map<string, string>();
  const typeset = (name: string): string => plainText(markdown.parseInline(fields.get(name) ?? "", {}));
  const result = (): FrontMatter => ({ title: typeset("title"), summary: typeset("summary") });
  const yaml = frontMatterOf(text)?.[1];
  if (yaml === undefined) {
    report(1, `begin the file with front matter between two --- lines: format: ${FORMAT}, title and summary`);
    return result();
  }
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + 1;
  const { contents, errors } = parseDocument(yaml, { lineCounter, prettyErrors: false, schema: "failsafe" });
  if (errors.length > 0) {
    report(lineAt(errors[0].pos[0]), `front matter: ${errors[0].message} (put text that has a colon in quotes)`);
    return result();
  }
  const known = ["format", "title", "summary"];
  for (const { key, value } of isMap(contents) ? contents.items : []) {
    const [name, line] = [String(key), lineAt(key.range[0])];
    const content = isScalar(value) ? String(value.value ?? "") : "";
    fields.set(name, content);
    if (!known.includes(name)) report(line, `unknown front matter "${name}"; use one of: ${known.join(", ")}`);
    else if (!content) report(line, `${name} needs a line of text`);
    else if (name === "format" && content !== String(FORMAT)) {
      report(line, `this version of shapelab reads format ${FORMAT}, not ${content}`);
    }
  }
  for (const name of known) {
    if (!fields.has(name)) report(1, `the front matter needs ${name === "format" ? `format: ${FORMAT}` : `a ${name}`}`);
  }
  return result();
}
