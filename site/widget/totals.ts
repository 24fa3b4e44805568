// The totals of a run, with what a reader must know before setting them beside another's.

import type { Costs, Outcome, Snapshot } from "../../wasm/index.ts";
import type { Lab } from "./lab.ts";
import { figure } from "./words.ts";

export interface Totals {
  readonly costs: Costs;
  /** The profile's label. */
  readonly profile: string;
  /** Why these are not the whole run's, worded to follow a program's name. */
  readonly shortfall?: string;
}

/** Why a run did not reach its end, worded to follow a program's name. */
export function earlyEnd({ status, steps, error }: Outcome): string | undefined {
  const failure = error?.kind === "limit" ? "met a limit" : steps === 0 ? "did not run" : "ended in an error";
  return { finished: undefined, stopped: "was stopped before its end", failed: failure }[status];
}

/** Up to the step of a snapshot of the latest run. */
export function totalsOf(lab: Lab, { step, costs }: Snapshot): Totals | undefined {
  const result = lab.shown.value;
  if (!result) return undefined;
  const { steps } = result.outcome;
  return {
    costs,
    profile: lab.profileLabel(result.program.profile),
    shortfall: step < steps ? `goes only up to step ${figure(step)} of ${figure(steps)}` : earlyEnd(result.outcome),
  };
}
