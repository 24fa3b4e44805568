import type { JSX } from "preact";
import type { Costs } from "../../../wasm/index.ts";
import { figure } from "../words.ts";
import { Headings } from "./headings.tsx";

function change(before: number, after: number): string {
  if (before === after) return "same";
  const difference = `${after > before ? "+" : "−"}${figure(Math.abs(after - before))}`;
  const ratio = Math.max(before, after) / Math.min(before, after);
  if (!Number.isFinite(ratio) || ratio < 1.5) return difference;
  return `${figure(Number(ratio.toPrecision(2)))}× ${after > before ? "more" : "fewer"}`;
}

/** The totals of two runs, side by side. */
export function CostComparison(props: { names: [string, string]; costs: [Costs, Costs] }): JSX.Element {
  const [first, second] = props.costs;
  return (
    <table class="grid figures">
      <Headings of={["Count", ...props.names, "Change"]} />
      <tbody>
        {first.columns.map((name, column) => {
          const [before, after] = [first.total[column], second.total[column]];
          return (
            <tr>
              <th scope="row">{name}</th>
              <td>{figure(before)}</td>
              <td>{figure(after)}</td>
              <td class={after === before ? "muted" : after > before ? "worse" : "better"}>{change(before, after)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
