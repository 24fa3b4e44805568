// `shapelab build`: a folder of lesson files becomes a static site.

import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runOnEngine } from "../../claims/engine.ts";
import { checkDocuments } from "../check.ts";
import { formatProblems, readCourse } from "../course.ts";
import { siteFiles } from "../files.tsx";
import { writeSite } from "../output.ts";
import { UsageError } from "./usage.ts";

/** Resolves to the problems found, each as `FILE:LINE: message`. If there are any, nothing is written. */
async function buildCourse(lessonsFolder: string, outputFolder: string): Promise<string[]> {
  const isFolder = (path: string): boolean | undefined => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder(lessonsFolder)) return [`${lessonsFolder}: there is no such folder`];
  if (isFolder(outputFolder) === false) return [`${outputFolder}: this is a file, not a folder`];
  const course = readCourse(lessonsFolder);
  if (course.lessons.length === 0) return [`${lessonsFolder}: there is no lesson here, such as 01-objects.md`];
  await checkDocuments(runOnEngine, course.documents);
  if (course.problems.length > 0) return formatProblems(course.problems);
  return writeSite(outputFolder, siteFiles(course, join(dirname(fileURLToPath(import.meta.url)), "browser")));
}

export async function run(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 2) throw new UsageError("name the folder of lessons, and where to write the course");
  const problems = await buildCourse(positionals[0], positionals[1]);
  for (const problem of problems) console.error(problem);
  return problems.length > 0 ? 1 : 0;
}
