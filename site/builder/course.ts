// Reads a folder of lessons, and the manual if there is one, and checks the links between them.

import { readdirSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { type Document, readLesson, readManualPage } from "./document.ts";
import type { Directory, Place } from "./links.ts";

export interface Problem {
  readonly path: string;
  readonly line: number;
  readonly message: string;
}

export interface Course {
  readonly home?: Document;
  readonly glossary?: Document;
  readonly lessons: readonly Document[];
  readonly manual: readonly Document[];
  readonly documents: readonly Document[];
  readonly attachments: ReadonlyMap<string, string>;
  /** The mistakes found so far. Each document's `report` adds to it. */
  readonly problems: Problem[];
}

const GLOSSARY = "glossary/";
const SPECIAL_FILES: Readonly<Record<string, string>> = { "index.md": "", "glossary.md": GLOSSARY };
const byName = new Intl.Collator("en", { numeric: true }).compare;

function markdownFiles(folder: string): string[] {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isDirectory());
  const names = files.map(({ name }) => name).filter((name) => /^[^._].*\.md$/.test(name) && name !== "README.md");
  return names.sort(byName).map((name) => resolve(folder, name));
}

/** The number in front only orders the lessons, so renumbering changes no address and loses no progress. */
function lessonAddress(path: string): string {
  const slug = basename(path, ".md").replace(/^\d+[-_. ]+(?=.)/, "");
  return SPECIAL_FILES[basename(path)] ?? `lessons/${slug.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}/`;
}

const manualAddress = (path: string): string =>
  basename(path) === "index.md" ? "docs/" : `docs/${basename(path, ".md")}/`;

function checkFragments(documents: readonly Document[]): void {
  for (const { links, report } of documents) {
    for (const { line, address, fragment } of links) {
      const target = documents.find((document) => document.address === address);
      if (!target || !fragment) continue;
      const [, id, widgetLine] = /^(.+):(\d+)$/.exec(fragment) ?? [];
      const code = target.examples.find((example) => id && example.attributes.id === id)?.program.code;
      if (code === undefined) {
        if (!target.ids.has(fragment)) report(line, `broken link: ${basename(target.path)} has no #${fragment}`);
      } else if (!code.split("\n")[Number(widgetLine) - 1]?.trim()) {
        report(line, `broken link: the widget "${id}" has no code on line ${widgetLine}`);
      }
    }
  }
}

export function readCourse(lessonsFolder: string, manualFolder?: string): Course {
  const lessonPlaces = markdownFiles(lessonsFolder).map((path) => ({ path, address: lessonAddress(path) }));
  const manualPaths = manualFolder ? markdownFiles(manualFolder) : [];
  const manualPlaces = manualPaths.map((path) => ({ path, address: manualAddress(path) }));
  const definitions = new Map<string, string>();
  const directory: Directory = {
    addresses: new Map([...lessonPlaces, ...manualPlaces].map(({ path, address }) => [path, address])),
    definitions,
    attachments: new Map(),
  };
  const problems: Problem[] = [];
  const read = (reader: typeof readLesson, place: Place): Document =>
    reader(place, directory, (line, message) => problems.push({ path: place.path, line, message }));

  // The glossary is read first, because links to it carry its definitions.
  const [glossary] = lessonPlaces.filter(({ address }) => address === GLOSSARY).map((place) => read(readLesson, place));
  for (const { id, paragraphs } of glossary?.sections ?? []) {
    if (id) definitions.set(`${GLOSSARY}#${id}`, paragraphs[0]);
  }
  const pages = lessonPlaces.filter(({ address }) => address !== GLOSSARY).map((place) => read(readLesson, place));
  const manual = manualPlaces.map((place) => read(readManualPage, place));
  const documents = [...pages, ...(glossary ? [glossary] : []), ...manual];

  for (const page of pages) {
    const twin = pages.find(({ address }) => address === page.address);
    if (twin && twin !== page) page.report(1, `${basename(twin.path)} has the same address, ${page.address}`);
  }
  checkFragments(documents);
  return {
    home: pages.find(({ address }) => address === ""),
    lessons: pages.filter(({ address }) => address !== ""),
    attachments: directory.attachments,
    glossary,
    manual,
    documents,
    problems,
  };
}

/** As `FILE:LINE: message`, in the order of the files. */
export function formatProblems(problems: readonly Problem[]): string[] {
  return problems
    .toSorted((a, b) => byName(a.path, b.path) || a.line - b.line)
    .map(({ path, line, message }) => `${relative(".", path)}:${line}: ${message}`);
}
