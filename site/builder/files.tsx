// Every file of a course's site: the prerendered pages, the search index, and the scripts that Vite built.

import { readFileSync } from "node:fs";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { ArticlePage, LessonPage, ManualPage } from "../pages/article.tsx";
import { HomePage } from "../pages/home.tsx";
import { FramePage, PlaygroundPage, type Site } from "../pages/layout.tsx";
import { MovedPage, NotFoundPage, OutlinePage } from "../pages/signposts.tsx";
import type { Bundle } from "./bundle.ts";
import type { Course } from "./course.ts";
import { FRAME, NOT_FOUND, OUTLINE, PLAYGROUND } from "./links.ts";
import type { Files } from "./output.ts";
import { searchIndex } from "./search-index.ts";

export const htmlOf = (page: VNode): string => `<!doctype html>${renderToString(page)}`;

export function siteOf(course: Course, bundle: Bundle): Site {
  return { course, ours: course.manual.length > 0, name: course.home?.title ?? "Lessons", assets: bundle.entries };
}

export function siteFiles(course: Course, bundle: Bundle): Files {
  const files: Files = new Map(bundle.files);
  for (const [address, path] of course.attachments) files.set(address, readFileSync(path));
  files.set("search.json", JSON.stringify(searchIndex(course)));

  const site = siteOf(course, bundle);
  const [embed, teachersEmbed] = [site.assets.embed.script, site.assets["embed-course"].script];
  if (!site.ours) files.set(embed, files.get(teachersEmbed) as Buffer);
  files.delete(teachersEmbed);
  const page = (address: string, content: VNode): void => {
    files.set(`${address}index.html`, htmlOf(content));
  };
  // These come first, so that a page which now has such an address replaces them.
  for (const moved of course.documents.filter(({ address, firstAddress }) => address !== firstAddress)) {
    page(moved.firstAddress, <MovedPage site={site} document={moved} />);
  }
  page("", <HomePage site={site} />);
  page(OUTLINE, <OutlinePage site={site} />);
  page(PLAYGROUND, <PlaygroundPage site={site} />);
  page(FRAME, <FramePage site={site} />);
  for (const lesson of course.lessons) page(lesson.address, <LessonPage site={site} document={lesson} />);
  for (const entry of course.manual) page(entry.address, <ManualPage site={site} document={entry} />);
  if (course.glossary) page(course.glossary.address, <ArticlePage site={site} document={course.glossary} />);
  const styles = site.assets.reader.styles.map((name) => bundle.files.get(name)).join("");
  files.set(NOT_FOUND, htmlOf(<NotFoundPage site={site} styles={styles} />));
  return files;
}
