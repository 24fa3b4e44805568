// What the widget loads to check an exercise.

import { checkClaim, type Program, sentenceFor } from "./check.ts";
import { runOnEngine } from "./engine.ts";
import { ClaimSyntaxError, parseClaim } from "./parse.ts";

export type { Program };

export interface Verdict {
  readonly goal: string;
  /** The goal in words. Here and in `message`, code stands between backticks. */
  readonly label: string;
  readonly met: boolean;
  /** What is still wrong; empty once the goal is met. */
  readonly message: string;
}

async function checkGoal(goal: string, program: Program): Promise<Verdict> {
  try {
    const claim = parseClaim(goal);
    const message = await checkClaim(runOnEngine, program, claim);
    return { goal, label: sentenceFor(claim), met: message === undefined, message: message ?? "" };
  } catch (error) {
    if (!(error instanceof ClaimSyntaxError)) throw error;
    return { goal, label: goal, met: false, message: `The exercise has a mistake: ${error.message}` };
  }
}

export async function checkGoals(goals: readonly string[], program: Program): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  // One at a time, so that only one engine's memory is in use.
  for (const goal of goals) verdicts.push(await checkGoal(goal, program));
  return verdicts;
}
