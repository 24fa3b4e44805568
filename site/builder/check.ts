// Checks a lesson's claims and exercises on an engine, and reports what fails at its line.

import { checkClaim, type Program, type Runner, runProgram } from "../claims/check.ts";
import type { Document } from "./document.ts";
import type { Example } from "./example.ts";
import type { Report } from "./source.ts";

async function meetsGoals(run: Runner, { goals, program }: Example, code: string): Promise<boolean> {
  for (const { claim } of goals) {
    if (await checkClaim(run, { ...program, code }, claim)) return false;
  }
  return true;
}

async function checkExercise(run: Runner, example: Example, report: Report): Promise<void> {
  const { line, program, goals, solution, wrongAnswers } = example;
  if (!solution) return;
  const solved: Program = { ...program, code: solution.code };
  for (const goal of goals) {
    const failure = await checkClaim(run, solved, goal.claim);
    if (failure) report(goal.line, `the solution misses this goal. ${failure}`);
  }
  const { output } = await runProgram(run, solved);
  const mustFail = [
    { line, code: program.code, name: "the starting code" },
    { line, code: "", name: "an empty program" },
    { line, code: `console.log(${JSON.stringify(output.trimEnd())});`, name: "a program that only prints the answer" },
    ...wrongAnswers.map((answer) => ({ ...answer, name: "this wrong answer" })),
  ];
  for (const attempt of mustFail) {
    if (await meetsGoals(run, example, attempt.code)) report(attempt.line, `${attempt.name} meets every goal`);
  }
}

async function checkExample(run: Runner, example: Example, report: Report): Promise<void> {
  const { line, program, claims, runnable } = example;
  if (!runnable && claims.length === 0) return;
  if (!claims.some(({ claim }) => claim.statement.type === "throws")) {
    const { error } = await runProgram(run, program);
    if (error !== undefined) return report(line, `this code fails: ${error}. If it should, claim: throws "TEXT"`);
  }
  for (const written of claims) {
    const failure = await checkClaim(run, program, written.claim);
    if (failure) report(written.line, `this claim fails. ${failure}`);
  }
  await checkExercise(run, example, report);
}

export async function checkDocuments(run: Runner, documents: readonly Document[]): Promise<void> {
  for (const { examples, report } of documents) {
    for (const example of examples) await checkExample(run, example, report);
  }
}
