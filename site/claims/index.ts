// What the widget loads to check an exercise.

import { Trial } from "./check.ts";
import { runOnEngine } from "./engine.ts";
import { type Claim, ClaimSyntaxError, parseClaim } from "./parse.ts";
import type { Program } from "./program.ts";
import { labelOf } from "./words.ts";

export type { Program };

export interface Verdict {
  readonly goal: string;
  /** The goal in words. Here and in `message`, code stands between backticks. */
  readonly label: string;
  readonly met: boolean;
  /** What is still wrong; empty once the goal is met. */
  readonly message: string;
}

function readGoal(goal: string): Claim | ClaimSyntaxError {
  try {
    return parseClaim(goal);
  } catch (error) {
    if (error instanceof ClaimSyntaxError) return error;
    throw error;
  }
}

export async function checkGoals(goals: readonly string[], program: Program): Promise<Verdict[]> {
  const read = goals.map(readGoal);
  const claims = read.filter((each): each is Claim => !(each instanceof ClaimSyntaxError));
  const trial = new Trial(runOnEngine, program, claims);
  const verdicts: Verdict[] = [];
  // One at a time, so that only one engine's memory is in use.
  for (const [index, claim] of read.entries()) {
    const goal = goals[index];
    if (claim instanceof ClaimSyntaxError) {
      verdicts.push({ goal, label: goal, met: false, message: `The exercise has a mistake: ${claim.message}` });
      continue;
    }
    const isTold = claim !== claims[0] && (await trial.fault());
    const message = isTold ? "Not checked, because of that error." : await trial.failure(claim);
    verdicts.push({ goal, label: labelOf(claim), met: message === undefined, message: message ?? "" });
  }
  return verdicts;
}
