// The costs of two programs side by side, once each has run to its end as it now stands.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { LAST_STEP, type Lab } from "../widget/lab.ts";
import { earlyEnd, type Totals, totalsOf } from "../widget/totals.ts";
import { CostComparison } from "../widget/views/cost-comparison.tsx";
import { PANE_NAMES } from "./bench.tsx";

/** The totals, or why there are none, worded to follow the program's name. */
function useTotals(lab: Lab): Totals | string {
  const result = lab.fresh.value;
  const ofResult = useMemo(
    () => result && (earlyEnd(result.outcome) ?? totalsOf(lab, result.run.snapshot(result.outcome.steps))),
    [result],
  );
  if (lab.progress.value !== null) return "is running";
  return ofResult ?? (lab.stale.value ? "has been edited since it ran" : "has not run yet");
}

export function Comparison({ labs }: { labs: readonly [Lab, Lab] }): JSX.Element {
  const [first, second] = [useTotals(labs[0]), useTotals(labs[1])];
  const edited = labs.filter((lab) => lab.stale.value && lab.progress.value === null);
  const runEdited = (): void => {
    for (const lab of edited) void lab.run(LAST_STEP);
  };
  useLayoutEffect(() => {
    runEdited();
    for (const lab of labs) {
      lab.comparison.value = labs;
      // A link to a comparison names the view that its sender had open.
      if (lab.hasStarted.value || !lab.attributes.value.view) lab.setAttribute("view", "cost");
    }
    return () => {
      for (const lab of labs) lab.comparison.value = null;
    };
  }, labs);
  return (
    <section class="comparison" aria-label="Costs compared">
      {typeof first !== "string" && typeof second !== "string" ? (
        <CostComparison names={PANE_NAMES} totals={[first, second]} />
      ) : (
        <p>
          {[first, second].map((lack, side) => typeof lack === "string" && `“${PANE_NAMES[side]}” ${lack}. `)}
          The totals appear here once both programs have run to their end.{" "}
          {edited.length > 0 && (
            <button type="button" onClick={runEdited}>
              Run and compare
            </button>
          )}
        </p>
      )}
    </section>
  );
}
