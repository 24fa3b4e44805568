// What build.sh runs for the site: build, serve, or check (the lessons' claims, on our engine).

import { type Bundle, readBundle } from "../builder/bundle.ts";
import { checkDocuments } from "../builder/check.ts";
import { type Course, formatProblems, type Problem } from "../builder/course.ts";
import { siteFiles } from "../builder/files.tsx";
import { COURSE_PACKAGE } from "../builder/links.ts";
import { type Files, writeSite } from "../builder/output.ts";
import { serve } from "../builder/server.ts";
import { runOnEngine } from "../claims/engine.ts";
import { scormPackage } from "../scorm/package.tsx";
import { finish, finishCheck, fromRoot, readProject, SOURCE_FOLDERS } from "./project.ts";

const BROWSER_FOLDER = fromRoot("build/package/browser");

/** A broken link in the manual fails `check`, but stops no build. */
function readToPublish(): Course {
  const course = readProject();
  const inManual = ({ path }: Problem): boolean => course.manual.some((page) => page.path === path);
  course.warnings.push(...course.problems.filter(inManual));
  return { ...course, problems: course.problems.filter((problem) => !inManual(problem)) };
}

const publishedFiles = (course: Course, bundle: Bundle): Files =>
  siteFiles(course, bundle).set(COURSE_PACKAGE, scormPackage(course, bundle));

/** The package's folder gets the site too, so that a copy of it holds all that a widget links to. */
function build(): string[] {
  const course = readToPublish();
  if (course.problems.length > 0) return formatProblems(course.problems);
  const bundle = readBundle(BROWSER_FOLDER);
  const files = publishedFiles(course, bundle);
  const pages = new Map([...files].filter(([name]) => !bundle.files.has(name)));
  return [...writeSite(BROWSER_FOLDER, pages), ...writeSite(fromRoot("build/site"), files)];
}

const [command] = process.argv.slice(2);

if (command === "build") {
  finish(build(), "The site is in build/site.");
} else if (command === "check") {
  const course = readProject();
  await checkDocuments(runOnEngine, course.documents);
  finishCheck({ ...course, problems: [...course.problems, ...course.warnings] }, "our engine");
} else if (command === "serve") {
  const filesOf = (course: Course): Files => publishedFiles(course, readBundle(BROWSER_FOLDER));
  await serve(
    { folders: SOURCE_FOLDERS, read: readToPublish, filesOf },
    process.env.PORT ? Number(process.env.PORT) : undefined,
  );
} else {
  finish(["usage: main.ts build | serve | check"], "");
}
