// Every file of a course's site: the prerendered pages, the search index, and the scripts that Vite built.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { ArticlePage, LessonPage, ManualPage } from "../pages/article.tsx";
import { HomePage } from "../pages/home.tsx";
import { type Assets, FramePage, PlaygroundPage, type Site } from "../pages/layout.tsx";
import type { Course } from "./course.ts";
import { PLAYGROUND } from "./links.ts";
import type { Files } from "./output.ts";
import { searchIndex } from "./search-index.ts";

interface Chunk {
  readonly name: string;
  readonly file: string;
  readonly isEntry?: boolean;
  readonly css?: string[];
  /** Keys in the manifest. */
  readonly imports?: string[];
}

const MANIFEST = "manifest.json";

/** `browserFolder` holds Vite's output. `extraScript` goes into each page of prose. */
export function siteFiles(course: Course, browserFolder: string, extraScript = ""): Files {
  const files: Files = new Map();
  for (const name of readdirSync(browserFolder, { recursive: true, encoding: "utf8" })) {
    const path = join(browserFolder, name);
    if (name !== MANIFEST && statSync(path).isFile()) files.set(name.replaceAll(sep, "/"), readFileSync(path));
  }
  for (const [address, path] of course.attachments) files.set(address, readFileSync(path));
  files.set("search.json", JSON.stringify(searchIndex(course)));

  const chunks: Record<string, Chunk> = JSON.parse(readFileSync(join(browserFolder, MANIFEST), "utf8"));
  const entries = Object.values(chunks).filter((chunk) => chunk.isEntry);
  const importsOf = ({ imports = [] }: Chunk): string[] =>
    imports.flatMap((key) => [chunks[key].file, ...importsOf(chunks[key])]);
  const assetsOf = (entry: Chunk): Assets => ({
    script: entry.file,
    styles: entry.css ?? [],
    imports: importsOf(entry),
  });
  const site: Site = {
    course,
    extraScript,
    ours: course.manual.length > 0,
    name: course.home?.title ?? "Lessons",
    assets: Object.fromEntries(entries.map((entry) => [entry.name, assetsOf(entry)])),
  };
  const page = (address: string, content: VNode): void => {
    files.set(`${address}index.html`, `<!doctype html>${renderToString(content)}`);
  };
  page("", <HomePage site={site} />);
  page(PLAYGROUND, <PlaygroundPage site={site} />);
  page("embed/", <FramePage site={site} />);
  for (const lesson of course.lessons) page(lesson.address, <LessonPage site={site} document={lesson} />);
  for (const entry of course.manual) page(entry.address, <ManualPage site={site} document={entry} />);
  if (course.glossary) page(course.glossary.address, <ArticlePage site={site} document={course.glossary} />);
  return files;
}
