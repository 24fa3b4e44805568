// One Markdown file, read and rendered.

import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import type { Example } from "./example.ts";
import { parseFrontMatter, withoutFrontMatter } from "./front-matter.ts";
import { type Directory, type Link, type Place, rewriteLinks } from "./links.ts";
import { type Part, readParts } from "./parts.ts";
import { reportSlips } from "./slips.ts";
import { type Block, blocksOf, markdown, normalised, plainText, type Report, render } from "./source.ts";

export interface Section {
  /** Empty for the text before the first heading. */
  readonly id: string;
  readonly heading: string;
  readonly level: number;
  readonly paragraphs: string[];
}

export interface Document extends Place {
  readonly title: string;
  readonly summary: string;
  readonly parts: readonly Part[];
  readonly sections: readonly Section[];
  readonly examples: readonly Example[];
  readonly ids: ReadonlySet<string>;
  readonly links: readonly Link[];
  readonly report: Report;
}

/** The fragment that GitHub gives a heading, so that a link works there too. */
const fragmentOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

/** Gives each heading an id. Questions are left out of the text, so that a search gives no answer away. */
function readSections(blocks: readonly Block[], ids: Set<string>): Section[] {
  const sections: Section[] = [{ id: "", heading: "", level: 1, paragraphs: [] }];
  let inActivity = false;
  for (const { type, tokens } of blocks) {
    const text = plainText(tokens);
    if (type === "box") inActivity = /^(predict|quiz|exercise)/i.test(tokens[0].info);
    if (type === "heading") {
      let id = fragmentOf(text);
      for (let repeat = 1; ids.has(id); repeat++) id = `${fragmentOf(text)}-${repeat}`;
      ids.add(id);
      tokens[0].attrSet("id", id);
      // The first release left out accents and vowel signs, and links to that name still lead here.
      const firstId = id.replace(/\p{M}/gu, "");
      if (!ids.has(firstId)) tokens[0].meta = { firstId };
      ids.add(firstId);
      sections.push({ id, heading: text, level: Number(tokens[0].tag.slice(1)), paragraphs: [] });
    } else if (text && !inActivity && type !== "footnote_block") sections[sections.length - 1].paragraphs.push(text);
  }
  return sections;
}

function open(page: Place, directory: Directory, report: Report) {
  const bytes = readFileSync(page.path);
  if (!isUtf8(bytes)) report(1, "this file is not UTF-8; save it as UTF-8");
  const text = normalised(bytes.toString());
  const tokens = markdown.parse(withoutFrontMatter(text), {});
  const links = rewriteLinks(tokens, page, directory, report);
  return { text, blocks: blocksOf(tokens), common: { ...page, links, report, ids: new Set<string>() } };
}

/** A lesson, the glossary or the home page: front matter, then Markdown with boxes and widgets. */
export function readLesson(page: Place, directory: Directory, report: Report): Document {
  const { text, blocks, common } = open(page, directory, report);
  const sections = readSections(blocks, common.ids);
  reportSlips(blocks, report);
  for (const { line, tokens } of blocks) {
    if (tokens[0].tag === "h1") report(line, "the title comes from the front matter; begin headings at ##");
  }
  const examples: Example[] = [];
  const claimId = (line: number, id: string): void => {
    if (common.ids.has(id)) report(line, `the name "${id}" is already used in this file`);
    common.ids.add(id);
  };
  const parts = readParts(blocks, { report, examples, claimId });
  return { ...common, ...parseFrontMatter(text, report), sections, examples, parts };
}

/** A page of the manual: plain Markdown under one # heading. */
export function readManualPage(page: Place, directory: Directory, report: Report): Document {
  const { blocks, common } = open(page, directory, report);
  const [heading, ...body] = blocks;
  if (heading?.tokens[0].tag !== "h1") report(1, "begin the page with a # heading");
  const title = plainText(heading?.tokens ?? []);
  const sections = readSections(body, common.ids);
  return { ...common, title, summary: "", sections, examples: [], parts: [{ type: "prose", html: render(body) }] };
}
