// Ranks the site's sections for a query.

export interface SearchEntry {
  readonly address: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
}

export interface SearchResult {
  readonly entry: SearchEntry;
  /** Text around the first match. The pieces at odd places are the matches. */
  readonly excerpt: readonly string[];
}

const MAX_RESULTS = 12;
const EXCERPT_LENGTH = 170;
const EXCERPT_LEAD = 50;

/** Matches the start of a word, in British or American spelling. */
const patternOf = (word: string): string =>
  `(?<![\\p{L}\\p{N}])${word.replace(/[^\p{L}\p{N}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`).replace(/i[sz]/gi, "i[sz]")}`;

function excerptOf(text: string, anyWord: RegExp): string[] {
  const at = text.search(anyWord);
  const start = at > EXCERPT_LEAD ? text.lastIndexOf(" ", at - EXCERPT_LEAD) + 1 : 0;
  const end = `${text} `.lastIndexOf(" ", start + EXCERPT_LENGTH);
  return `${start > 0 ? "… " : ""}${text.slice(start, end)}${end < text.length ? " …" : ""}`.split(anyWord);
}

export function search(entries: readonly SearchEntry[], query: string): SearchResult[] {
  const patterns = query.split(/\s+/).filter(Boolean).map(patternOf);
  if (patterns.length === 0) return [];
  const words = patterns.map((pattern) => new RegExp(pattern, "giu"));
  const anyWord = new RegExp(`(${patterns.join("|")})`, "iu");
  const scoreOf = ({ page, heading, text }: SearchEntry): number => {
    // The page's title alone would list every section of that page.
    if (!anyWord.test(`${heading || page} ${text}`)) return 0;
    const scores = words.map((word) => {
      const count = (within: string): number => within.match(word)?.length ?? 0;
      return 8 * count(heading || page) + 2 * count(page) + Math.min(count(text), 5);
    });
    return scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score);
  };
  return entries
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_RESULTS)
    .map(({ entry }) => ({ entry, excerpt: excerptOf(entry.text, anyWord) }));
}
