import type { JSX } from "preact";
import type { Costs } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { classes, Section, type ViewProps } from "../parts.tsx";
import { addStyles } from "../styles/sheet.ts";
import styles from "../styles/tables.css?inline";
import { totalsOf } from "../totals.ts";
import { counted, excerpt, figure, listOf } from "../words.ts";
import { CostComparison } from "./cost-comparison.tsx";
import { Headings } from "./headings.tsx";

addStyles(styles);

const MAX_LINES = 60;
/** How much colour, in percent, a cell gets when it holds the whole of its column. */
const MAX_TINT = 28;

/** The lines with the largest share of any one count, in the order of the code. */
function costliest({ lines, total }: Costs): Costs["lines"] {
  const share = ({ counts }: Costs["lines"][number]): number =>
    Math.max(...counts.map((count, column) => count / (total[column] || 1)));
  return lines
    .toSorted((a, b) => share(b) - share(a))
    .slice(0, MAX_LINES)
    .sort((a, b) => a.line - b.line);
}

function ByLine({ snapshot: { costs, line: current } }: ViewProps): JSX.Element {
  const source = useLab().shown.value?.program.code.split("\n") ?? [];
  const { columns, total } = costs;
  const used = [...columns.keys()].filter((column) => total[column] > 0);
  const unused = columns.filter((_, column) => total[column] === 0);
  const lines = costliest(costs);
  const cells = (counts: readonly number[], tinted: boolean): JSX.Element[] =>
    used.map((column) => (
      <td
        data-label={columns[column]}
        style={{ "--heat": tinted ? `${(MAX_TINT * counts[column]) / total[column]}%` : "0%" }}
      >
        {counts[column] > 0 && figure(counts[column])}
      </td>
    ));
  if (used.length === 0) return <p class="muted">Nothing has been counted up to this step.</p>;
  return (
    <>
      <table class="grid figures stackable costs">
        <Headings of={["Line", ...used.map((column) => columns[column])]} />
        <tbody>
          {lines.map(({ line, counts }) => (
            <tr class={classes(line === current && "changed")} data-line={line}>
              <th scope="row" title={excerpt(source[line - 1], 300)}>
                <small>{line}</small> <code>{excerpt(source[line - 1], 80)}</code>
              </th>
              {cells(counts, true)}
            </tr>
          ))}
          <tr class="total">
            <th scope="row">Total</th>
            {cells(total, false)}
          </tr>
        </tbody>
      </table>
      <p class="footnote">
        {costs.lines.length > lines.length &&
          `${counted(costs.lines.length - lines.length, "cheaper line")} not shown. `}
        {unused.length > 0 && `At zero: ${listOf(unused)}. `}
        These are counts, not times.
      </p>
    </>
  );
}

export function Cost({ snapshot }: ViewProps): JSX.Element {
  const lab = useLab();
  const kept = lab.baseline.value;
  const now = totalsOf(lab, snapshot);
  const keep = (): void => {
    lab.baseline.value = now;
  };
  return (
    <>
      <Section title="Counts by line, up to this step">
        <ByLine snapshot={snapshot} />
      </Section>
      <Section title="Compare">
        {kept && now ? (
          <CostComparison names={["Kept", "Now"]} totals={[kept, now]} />
        ) : (
          <p class="muted">Keep these totals, change the code or the profile, and see the two side by side.</p>
        )}
        <button type="button" onClick={keep}>
          Keep these totals
        </button>
      </Section>
    </>
  );
}
