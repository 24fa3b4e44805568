// Our exercises accept right answers in whichever profile the reader has chosen, and never a program that fails.
import assert from "node:assert/strict";
import { test } from "node:test";
import { formatProblems } from "../../site/builder/course.ts";
import { runOnEngine } from "../../site/claims/engine.ts";
import { checkGoals } from "../../site/claims/index.ts";
import { PROFILES } from "../../site/claims/parse.ts";
import { readProject } from "../../site/tools/project.ts";
import { checkRightAnswers, exercisesOf } from "./right-answers.ts";

for (const profile of PROFILES) {
  test(`every exercise accepts several right answers on ${profile}`, async () => {
    const { lessons, problems } = readProject();
    const before = problems.length;
    for (const lesson of lessons) await checkRightAnswers(runOnEngine, lesson, profile);
    assert.deepEqual(formatProblems(problems.slice(before)), []);
  });
}

for (const { attributes, program, goals, solution, wrongAnswers } of readProject().lessons.flatMap(exercisesOf)) {
  const texts = goals.map(({ text }) => text);
  const met = async (code, profile = program.profile) =>
    (await checkGoals(texts, { ...program, code, profile })).filter(({ met }) => met).length;

  test(`${attributes.id}: each wrong answer runs, and is refused in every profile`, async () => {
    assert.ok(wrongAnswers.length >= 3);
    for (const { code } of [program, ...wrongAnswers]) {
      assert.equal((await runOnEngine({ ...program, code, traced: false })).fault, undefined, code);
      for (const profile of PROFILES) assert.ok((await met(code, profile)) < goals.length, `${profile}: ${code}`);
    }
  });

  test(`${attributes.id}: the solution meets no goal if an error follows it`, async () => {
    assert.equal(await met(`${solution.code}\nnull.x;`), 0);
  });
}
