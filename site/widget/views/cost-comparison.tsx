import type { JSX } from "preact";
import type { Totals } from "../totals.ts";
import { figure } from "../words.ts";
import { Headings } from "./headings.tsx";

function change(before: number, after: number): string {
  if (before === after) return "same";
  const difference = `${after > before ? "+" : "−"}${figure(Math.abs(after - before))}`;
  const ratio = Math.max(before, after) / Math.min(before, after);
  if (!Number.isFinite(ratio) || ratio < 1.5) return difference;
  return `${figure(Number(ratio.toPrecision(2)))}× ${after > before ? "more" : "fewer"}`;
}

/** The totals of two runs, side by side. A part of a run is neither better nor worse than another. */
export function CostComparison(props: { names: [string, string]; totals: [Totals, Totals] }): JSX.Element {
  const { names, totals } = props;
  const [first, second] = totals;
  const caveats = totals.flatMap(({ shortfall }, side) => (shortfall ? `“${names[side]}” ${shortfall}.` : []));
  const isFair = caveats.length === 0;
  if (first.profile !== second.profile) {
    caveats.push(`The profiles differ: “${names[0]}” ran as ${first.profile}, and “${names[1]}” as ${second.profile}.`);
  }
  return (
    <table class="grid figures">
      {caveats.length > 0 && <caption class="caveat">{caveats.join(" ")}</caption>}
      <Headings of={["Count", ...names, ...(isFair ? ["Change"] : [])]} />
      <tbody>
        {first.costs.columns.map((name, column) => {
          const [before, after] = totals.map(({ costs }) => costs.total[column]);
          const judgement = after === before ? "muted" : after > before ? "worse" : "better";
          return (
            <tr>
              <th scope="row">{name}</th>
              <td>{figure(before)}</td>
              <td>{figure(after)}</td>
              {isFair && <td class={judgement}>{change(before, after)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
