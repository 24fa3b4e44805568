// Colours code until the editor, with its real parser, has loaded. It never fails: unknown text stays plain.

export type TokenKind = "comment" | "string" | "number" | "native" | "keyword" | "plain";

export interface Token {
  readonly text: string;
  readonly kind: TokenKind;
}

const KEYWORDS =
  "abstract as async await break case catch class const continue declare default delete do else enum export extends " +
  "false finally for from function if implements import in instanceof interface let new null of private protected " +
  "public readonly return satisfies static super switch this throw true try type typeof var void while yield";

const PATTERNS: readonly (readonly [TokenKind, RegExp])[] = [
  ["comment", /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/],
  ["string", /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[\s\S]|[^`\\])*`?/],
  ["number", /0[box][\da-fA-F_]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:e[+-]?\d+)?/],
  ["native", /%[A-Z]\w+(?=\()/],
  ["keyword", new RegExp(`(?:${KEYWORDS.replaceAll(" ", "|")})(?![\\w$:])`)],
  // A whole name, with its dot, so that `a.in` and `x1` hold no keyword or number.
  ["plain", /\.{3}|\.?[\w$]+|[\s\S]/],
];

const TOKEN = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern.source})`).join("|"), "g");

/** The tokens of each line. Joined, they give back the code. */
export function highlight(code: string): Token[][] {
  let line: Token[] = [];
  const lines = [line];
  for (const match of code.matchAll(TOKEN)) {
    const [kind] = PATTERNS[match.indexOf(match[0], 1) - 1];
    match[0].split("\n").forEach((text, index) => {
      if (index > 0) {
        line = [];
        lines.push(line);
      }
      const last = line.at(-1);
      if (last?.kind === kind) line[line.length - 1] = { text: last.text + text, kind };
      else if (text) line.push({ text, kind });
    });
  }
  return lines;
}
