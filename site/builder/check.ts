// Checks a lesson's claims and exercises on an engine, and reports what fails at its line.

import { Trial } from "../claims/check.ts";
import { runOnEngine } from "../claims/engine.ts";
import { PROFILES, type Profile } from "../claims/parse.ts";
import type { Fault, Runner } from "../claims/program.ts";
import type { Document } from "./document.ts";
import type { Answer, Example, WrittenClaim } from "./example.ts";
import type { Activity } from "./parts.ts";
import type { Report } from "./source.ts";

function trialOf(run: Runner, { program }: Example, code: string, written: readonly WrittenClaim[]): Trial {
  const claims = written.map(({ claim }) => claim);
  return new Trial(run, { ...program, code }, claims);
}

async function reportFailures(trial: Trial, claims: readonly WrittenClaim[], lead: string, report: Report) {
  for (const { line, claim } of claims) {
    const failure = await trial.failure(claim);
    if (failure) report(line, `${lead}. ${failure}`);
  }
}

async function checkExercise(run: Runner, example: Example, solution: Answer, report: Report): Promise<void> {
  const { line, program, goals, wrongAnswers } = example;
  const solved = trialOf(run, example, solution.code, goals);
  const fault = await solved.fault();
  if (fault) report(solution.line + (fault.line ?? 0), `the solution fails: ${fault.message}`);
  else await reportFailures(solved, goals, "the solution misses this goal", report);

  const { output } = await solved.outcome();
  const mustFail = [
    { line, code: program.code, name: "the starting code" },
    { line, code: "", name: "an empty program" },
    { line, code: `console.log(${JSON.stringify(output.trimEnd())});`, name: "a program that only prints the answer" },
    ...wrongAnswers.map((answer) => ({ ...answer, name: "this wrong answer" })),
  ];
  for (const { line, code, name } of mustFail) {
    if (await trialOf(run, example, code, goals).allHold()) report(line, `${name} meets every goal`);
  }
}

function withAdvice({ message, overBudget, typescript }: Fault): string {
  const sentence = message.replace(/[^.?]$/, "$&.");
  if (overBudget) return `${sentence} To allow more, raise max-steps on its fence`;
  return `${sentence} ${typescript ? "Name its fence ts" : 'If it should, claim: throws "TEXT"'}`;
}

async function checkExample(run: Runner, example: Example, report: Report): Promise<void> {
  const { line, program, claims, runnable, solution } = example;
  if (!runnable && claims.length === 0) return;
  const trial = trialOf(run, example, program.code, claims);
  const fault = await trial.fault();
  if (fault) return report(line + (fault.line ?? 0), `this code fails: ${withAdvice(fault)}`);
  await reportFailures(trial, claims, "this claim fails", report);
  if (solution) await checkExercise(run, example, solution, report);
}

const nameOf = (profile: Profile): string => profile.replace("node", "Node ").replace("chrome", "Chrome");

/** The reader can switch a prediction's profile, and must not then see its right answer contradicted. */
async function checkOtherProfiles({ example, prompt }: Activity, report: Report): Promise<void> {
  if (!example) return;
  const { line, program } = example;
  const claims = example.claims.map(({ claim }) => claim).filter(({ profile }) => !profile);
  const failing: Profile[] = [];
  for (const profile of PROFILES) {
    if (!(await new Trial(runOnEngine, { ...program, profile }, claims).allHold())) failing.push(profile);
  }
  if (failing.length === 0 || failing.includes(program.profile)) return;
  const home = failing.join() === "chrome" ? "Node" : nameOf(program.profile);
  if (prompt.includes(home)) return;
  const advice = `say "in ${home}" in the question, or begin such a claim with "on ${program.profile}:"`;
  report(line, `a claim of this prediction fails in ${failing.map(nameOf).join(", ")}; ${advice}`, "warning");
}

export async function checkDocuments(run: Runner, documents: readonly Document[]): Promise<void> {
  for (const { examples, parts, report } of documents) {
    for (const example of examples) await checkExample(run, example, report);
    for (const part of parts) if (part.type === "predict") await checkOtherProfiles(part, report);
  }
}
