// Which files of a folder are pages, and the address that each gets.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { hasFrontMatter } from "./front-matter.ts";
import type { Place } from "./links.ts";
import { RECORD } from "./output.ts";

export const GLOSSARY = "glossary/";
const SPECIAL_NAMES = new Map([
  ["index", ""],
  ["glossary", GLOSSARY],
]);
const MARKDOWN = /\.(md|markdown)$/i;
/** What a lesson gets saved as by mistake. Notepad adds `.txt`. */
const NEARLY_MARKDOWN = /^(\.(txt|mdx|mdown|mkd|qmd|rmd))?$/i;

export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Every file under a folder, but for hidden ones, Word's locks, packages and built sites. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = resolve(folder, entry.name);
    if (/^(\.|~\$|node_modules$)/.test(entry.name)) return [];
    if (entry.isDirectory()) return existsSync(join(path, RECORD)) ? [] : filesUnder(path);
    return entry.isFile() || MARKDOWN.test(path) ? [path] : [];
  });
}

const looksLikeLesson = (path: string): boolean => existsSync(path) && hasFrontMatter(readFileSync(path, "utf8"));

export interface Contents {
  readonly pages: string[];
  /** Lessons that would be left out without a word, each with the reason. */
  readonly strays: Map<string, string>;
}

export function contentsOf(folder: string): Contents {
  const root = resolve(folder);
  const contents: Contents = { pages: [], strays: new Map() };
  for (const path of filesUnder(root).sort(byName)) {
    if (/[/\\]_|[/\\]README\.md$|~$|#$/.test(path.slice(root.length))) continue;
    const isMarkdown = MARKDOWN.test(path);
    if (isMarkdown && dirname(path) === root) {
      if (!/^readme\./i.test(basename(path)) || looksLikeLesson(path)) contents.pages.push(path);
    } else if (isMarkdown && looksLikeLesson(path)) {
      contents.strays.set(path, `move this lesson up into ${basename(root)}, or begin its folder's name with _`);
    } else if (dirname(path) === root && NEARLY_MARKDOWN.test(extname(path)) && looksLikeLesson(path)) {
      contents.strays.set(path, "end this lesson's name with .md, or begin it with _ to leave it out");
    }
  }
  return contents;
}

/** The number in front only orders the lessons, so renumbering changes no address and loses no progress. */
function lessonAddress(name: string, unwanted: RegExp): string {
  const slug = name.replace(/^\d+[-_. ]+(?=.)/, "");
  return `lessons/${slug.toLowerCase().replace(unwanted, "-")}/`;
}

export function lessonPlaces(paths: readonly string[]): Place[] {
  const names = paths.map((path) => parse(path).name);
  return names.map((name, index) => {
    // `Index.md` is the home page, unless `index.md` is, or the course would then have no lesson.
    const standsIn =
      !names.includes(name.toLowerCase()) && names.some((other) => !SPECIAL_NAMES.has(other.toLowerCase()));
    const special = SPECIAL_NAMES.get(standsIn ? name.toLowerCase() : name);
    return {
      path: paths[index],
      address: special ?? lessonAddress(name.normalize(), /[^\p{L}\p{M}\p{N}]+/gu),
      firstAddress: SPECIAL_NAMES.get(name) ?? lessonAddress(name, /[^\p{L}\p{N}]+/gu),
    };
  });
}

export function manualPlace(path: string): Place {
  const { name } = parse(path);
  const address = name === "index" ? "docs/" : `docs/${name}/`;
  return { path, address, firstAddress: address };
}
