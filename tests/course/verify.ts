// verify.ts [WORD...]: checks the lessons' claims and exercises on real V8. Words pick lessons by file name.
import assert from "node:assert/strict";
import { basename } from "node:path";
import { checkDocuments } from "../../site/builder/check.ts";
import { PROFILES } from "../../site/claims/parse.ts";
import { finishCheck, readProject } from "../../site/tools/project.ts";
import { runOnV8 } from "./real-v8.ts";
import { checkRightAnswers } from "./right-answers.ts";

for (const profile of PROFILES) {
  const strict = {
    setup: "const a = 1;",
    code: '"use strict"; b = a;',
    language: "js",
    profile,
    traced: false,
  } as const;
  assert.match((await runOnV8(strict)).fault?.message ?? "", /ReferenceError/, "set-up code cancels strict mode");
}

const words = process.argv.slice(2);
const course = readProject();
const documents = course.documents.filter(
  ({ path }) => words.length === 0 || words.some((word) => basename(path).includes(word)),
);
await checkDocuments(runOnV8, documents);
for (const lesson of documents) await checkRightAnswers(runOnV8, lesson, "node22");
const problems = course.problems.filter(({ path }) => documents.some((document) => document.path === path));
finishCheck({ documents, problems }, "real V8");
