// The project's own course and manual.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Course, formatProblems, readCourse } from "../builder/course.ts";

export const fromRoot = (path: string): string => resolve(fileURLToPath(import.meta.url), "../../..", path);

export const SOURCE_FOLDERS = [fromRoot("lessons"), fromRoot("site/docs")] as const;

export const readProject = (): Course => readCourse(...SOURCE_FOLDERS);

export function finish(problems: readonly string[], success: string): void {
  if (problems.length > 0) console.error(problems.join("\n"));
  else console.log(success);
  process.exitCode = problems.length > 0 ? 1 : 0;
}

export function finishCheck({ documents, problems }: Pick<Course, "documents" | "problems">, engine: string): void {
  const examples = documents.flatMap((document) => document.examples);
  const count = (kind: "claims" | "goals"): number => examples.flatMap((example) => example[kind]).length;
  finish(formatProblems(problems), `${count("claims")} claims and ${count("goals")} goals hold on ${engine}.`);
}
