// Reads a folder of lessons, and the manual if there is one, and checks the links between them.

import { basename, relative, resolve } from "node:path";
import { type Document, readLesson, readManualPage } from "./document.ts";
import { byName, contentsOf, GLOSSARY, lessonPlaces, manualPlace } from "./folder.ts";
import type { Directory, Place } from "./links.ts";
import { activitiesOf } from "./parts.ts";

export interface Problem {
  readonly path: string;
  /** A folder has none. */
  readonly line?: number;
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
  readonly warnings: Problem[];
}

function checkAddresses(documents: readonly Document[]): void {
  for (const [index, { address, firstAddress, parts, report }] of documents.entries()) {
    for (const other of documents.slice(0, index)) {
      const name = basename(other.path);
      if (other.address === address) report(1, `${name} has the same address, ${address || "the home page's"}`);
      else if (other.firstAddress === firstAddress) {
        const shared = activitiesOf(parts).find(({ id }) => other.ids.has(id));
        if (shared) report(1, `rename the box "${shared.id}": its answers would be saved with those of ${name}`);
      }
    }
  }
}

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
  const { pages: paths, strays } = contentsOf(lessonsFolder);
  const places = lessonPlaces(paths);
  const manualPlaces = manualFolder ? contentsOf(manualFolder).pages.map(manualPlace) : [];
  const definitions = new Map<string, string>();
  const directory: Directory = {
    addresses: new Map([...places, ...manualPlaces].map(({ path, address }) => [path, address])),
    definitions,
    attachments: new Map(),
  };
  const problems: Problem[] = [...strays].map(([path, message]) => ({ path, line: 1, message }));
  const warnings: Problem[] = [];
  const read = (reader: typeof readLesson, place: Place): Document =>
    reader(place, directory, (line, message, weight) =>
      (weight ? warnings : problems).push({
        path: place.path,
        line,
        message: weight ? `${weight}: ${message}` : message,
      }),
    );

  // The glossary is read first, because links to it carry its definitions.
  const glossaries = places.filter(({ address }) => address === GLOSSARY).map((place) => read(readLesson, place));
  const [glossary] = glossaries;
  for (const { id, paragraphs } of glossary?.sections ?? []) {
    if (id) definitions.set(`${GLOSSARY}#${id}`, paragraphs[0]);
  }
  const pages = places.filter(({ address }) => address !== GLOSSARY).map((place) => read(readLesson, place));
  const manual = manualPlaces.map((place) => read(readManualPage, place));
  const documents = [...pages, ...glossaries, ...manual];

  const lessons = pages.filter(({ address }) => address !== "");
  if (lessons.length + strays.size === 0) {
    problems.push({ path: resolve(lessonsFolder), message: "there is no lesson here, such as 01-objects.md" });
  }
  checkAddresses(documents);
  checkFragments(documents);
  return {
    home: pages.find(({ address }) => address === ""),
    lessons,
    attachments: directory.attachments,
    glossary,
    manual,
    documents,
    problems,
    warnings,
  };
}

/** What a check of these documents covers, as in "2 lessons, 9 claims and 1 goal". */
export function describeChecked({ lessons, documents }: Pick<Course, "lessons" | "documents">): string {
  const examples = documents.flatMap((document) => document.examples);
  const count = ({ length }: readonly unknown[], noun: string): string => `${length} ${noun}${length === 1 ? "" : "s"}`;
  const [claims, goals] = (["claims", "goals"] as const).map((kind) => examples.flatMap((example) => example[kind]));
  return `${count(lessons, "lesson")}, ${count(claims, "claim")} and ${count(goals, "goal")}`;
}

/** As `FILE:LINE: message`, in the order of the files. */
export function formatProblems(problems: readonly Problem[]): string[] {
  return problems
    .toSorted((a, b) => byName(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0))
    .map(({ path, line, message }) => `${relative(".", path) || "."}${line ? `:${line}` : ""}: ${message}`);
}
