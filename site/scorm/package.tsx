// A course as a SCORM 1.2 package: its site, a page that launches it, and the manifest.

import { strToU8, zipSync } from "fflate";
import type { VNode } from "preact";
import type { Bundle } from "../builder/bundle.ts";
import type { Course } from "../builder/course.ts";
import { htmlOf, siteFiles, siteOf } from "../builder/files.tsx";
import { COURSE_PACKAGE, hrefTo, LAUNCH_PAGE, NOT_FOUND } from "../builder/links.ts";
import { searchIndex } from "../builder/search-index.ts";
import { markdown } from "../builder/source.ts";
import { Head, Html, RESTORE_THEME, type Site } from "../pages/layout.tsx";
import { activityKey } from "./marks.ts";
import { syllabusOf } from "./syllabus.ts";

const MAX_TITLE_LENGTH = 200;
/** So that the same lessons give the same bytes. */
const FILE_TIME = "2000-01-01T12:00";

function LaunchPage({ site }: { readonly site: Site }): VNode {
  return (
    <html lang="en">
      <Head site={site} address="" title={site.name} entries={["launch"]}>
        <Html tag="script" html={RESTORE_THEME} />
      </Head>
      <body data-syllabus={JSON.stringify(syllabusOf(site.course))}>
        <header class="standing">
          <p role="status">Starting the course, which needs JavaScript…</p>
          <button type="button" hidden>
            Try again
          </button>
        </header>
        <main>
          <iframe title={site.name} allow="clipboard-write" hidden />
        </main>
      </body>
    </html>
  );
}

/**
 * It runs before any script reads storage. Outside the launch page nobody knows who the student is, so the page gets a
 * store of its own, which a reload finds again.
 */
const JOIN_LAUNCH_PAGE = `<script>{
  const launched = frameElement?.dataset.reader;
  const reader = launched ?? history.state?.reader ?? String(Math.random());
  if (!launched) history.replaceState({ reader }, "");
  Object.assign(document.documentElement.dataset, { reader, indexFile: "index.html" }, !launched && { outside: "" });
}</script>`;

const OUTSIDE_NOTICE =
  '<p class="outside" role="status" hidden>This page is open outside the learning platform, so work here does not count.</p>';

/** A platform serves files by name, and no folder's index. In a lesson's text, every quotation mark is escaped. */
const forPlatform = (html: string): string =>
  html
    .replace(/( href="\.[^"#]*\/)(?=["#])/g, "$1index.html")
    .replace(new RegExp(` href="[./]+${COURSE_PACKAGE}"`, "g"), "")
    .replace("</title>", `</title>${JOIN_LAUNCH_PAGE}`)
    .replace(/<main id="main"[^>]*>/, `$&${OUTSIDE_NOTICE}`);

function manifest({ name }: Site, files: readonly string[]): string {
  const title = markdown.utils.escapeHtml(
    [...name.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")].slice(0, MAX_TITLE_LENGTH).join(""),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="shapelab-${activityKey(name)}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="lessons" identifierref="pages" isvisible="true">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="pages" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${files.map((file) => `      <file href="${hrefTo("", file).slice("./".length)}"/>`).join("\n")}
    </resource>
  </resources>
</manifest>
`;
}

export function scormPackage(course: Course, bundle: Bundle): Buffer {
  const site = siteOf(course, bundle);
  const files = siteFiles(course, bundle);
  files.delete(NOT_FOUND);
  for (const [name, content] of files) {
    if (name.endsWith(".html") && !course.attachments.has(name)) files.set(name, forPlatform(String(content)));
  }
  const sections = searchIndex(course).map((entry) => ({
    ...entry,
    address: entry.address.replace(/#|$/, "index.html$&"),
  }));
  files.set("search.json", JSON.stringify(sections));
  files.set(LAUNCH_PAGE, htmlOf(<LaunchPage site={site} />));
  files.set("imsmanifest.xml", manifest(site, [...files.keys()]));
  const entries = [...files].map(([name, content]) => [name, typeof content === "string" ? strToU8(content) : content]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { mtime: FILE_TIME }));
}
