// Prose in a link is plain text. Code stands between backticks, or as a block between two lines of three or more.
// Code that holds backticks gets a longer run of them around it. A blank line parts paragraphs.

const longestRun = (code: string): number => Math.max(0, ...(code.match(/`+/g) ?? []).map((run) => run.length));

function inlineCode(code: string): string {
  const ticks = "`".repeat(longestRun(code) + 1);
  return ticks.length > 1 ? `${ticks} ${code} ${ticks}` : `\`${code}\``;
}

/** An author's markup as text. `codeOf` reads a <pre>. */
export function writeProse(source: Element, codeOf: (block: Element) => string): string {
  const blocks = [""];
  const append = (text: string): void => {
    blocks[blocks.length - 1] += text.replace(/\s+/g, " ");
  };
  const visit = (node: Node): void => {
    if (node instanceof Text) append(node.data.replace(/`+/g, inlineCode));
    if (!(node instanceof Element)) return;
    if (node.matches("pre")) {
      const code = codeOf(node);
      const fence = "`".repeat(Math.max(3, longestRun(code) + 1));
      blocks.push(`${fence}\n${code}\n${fence}`, "");
    } else if (node.matches("code")) {
      append(inlineCode(node.textContent));
    } else {
      const isBlock = node.matches("p:not(li > :first-child), div, li, tr, br, h1, h2, h3, h4, h5, h6");
      if (isBlock) blocks.push(node.matches("li") ? "• " : "");
      node.childNodes.forEach(visit);
      if (isBlock) blocks.push("");
    }
  };
  visit(source);
  return blocks
    .map((block) => block.trim())
    .filter(Boolean)
    .join("\n\n");
}

const BLOCK = /^(`{3,})\n(.*?)\n\1$/ms;
const INLINE = /(?<!`)(`{2,}) (.+?) \1(?!`)|`([^`]*)`?/s;

/** The pieces of a text, in which each match of `pattern` has been turned into a node. */
function replaceWithNodes<Piece>(
  text: string,
  pattern: RegExp,
  plain: (text: string) => Piece[],
  code: (match: RegExpExecArray) => Piece,
): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const match of text.matchAll(new RegExp(pattern, `g${pattern.flags}`))) {
    pieces.push(...plain(text.slice(at, match.index)), code(match));
    at = match.index + match[0].length;
  }
  return [...pieces, ...plain(text.slice(at))];
}

/** The text as paragraphs and blocks of code. All of it becomes text nodes, and none of it markup. */
export function readProse(text: string, owner: Document): HTMLElement[] {
  const element = (tag: string, ...content: (string | Node)[]): HTMLElement => {
    const made = owner.createElement(tag);
    made.append(...content);
    return made;
  };
  const words = (paragraph: string): (string | Node)[] =>
    replaceWithNodes<string | Node>(paragraph, INLINE, Array.of, (match) => element("code", match[2] ?? match[3]));
  const paragraphs = (prose: string): HTMLElement[] =>
    prose.split("\n\n").flatMap((paragraph) => (paragraph.trim() ? element("p", ...words(paragraph)) : []));
  return replaceWithNodes(text, BLOCK, paragraphs, (match) => element("pre", element("code", match[2])));
}
