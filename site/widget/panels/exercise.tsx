import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Result, useLab } from "../lab.ts";
import type { Exercise as ExerciseMarkup } from "../markup.ts";
import { classes, Prose, Section, Spoken } from "../parts.tsx";
import { excerpt, messageOf } from "../words.ts";

/** A message may quote what the program printed. */
const MAX_MESSAGE_LENGTH = 1000;

interface Verdict {
  readonly label: string;
  readonly met?: boolean;
  readonly message?: string;
}

/** Sets the text between backticks as code. */
function withCode(text: string): ComponentChildren {
  return text.split("`").map((piece, index) => (index % 2 ? <code>{piece}</code> : piece));
}

async function judge({ goals }: ExerciseMarkup, { program, outcome }: Result): Promise<Verdict[]> {
  const unchecked = goals.map(({ goal, label }) => ({ label: label || goal.replace(/^.* -- /, "") }));
  // Checking would repeat a run that has no end, once for each goal.
  if (outcome.status === "stopped" || outcome.error?.kind === "limit") return unchecked;
  try {
    const { checkGoals } = await import("../../claims/index.ts");
    const verdicts = await checkGoals(
      goals.map(({ goal }) => goal),
      program,
    );
    return verdicts.map((verdict, index) => ({ ...verdict, label: goals[index].label || verdict.label }));
  } catch (error) {
    return unchecked.map(({ label }) => ({ label, met: false, message: messageOf(error) }));
  }
}

export function Exercise({ exercise }: { exercise: ExerciseMarkup }): JSX.Element {
  const lab = useLab();
  const { task, hints, solution } = exercise;
  const result = lab.shown.value;
  const [verdicts, setVerdicts] = useState<readonly Verdict[]>([]);
  const [helpShown, setHelpShown] = useState(0);
  const allMet = (list: readonly Verdict[]): boolean => list.length > 0 && list.every(({ met }) => met);

  useEffect(() => {
    if (!result) return;
    let current = true;
    void judge(exercise, result).then((list) => {
      if (!current) return;
      setVerdicts(list);
      if (allMet(list)) lab.emit("shapelab-solved", { code: result.program.code });
    });
    return () => {
      current = false;
    };
  }, [result, exercise]);

  const solved = allMet(verdicts);
  const solutionShown = solution !== undefined && helpShown > hints.length;
  const moreHelp =
    helpShown < hints.length ? `Hint ${helpShown + 1} of ${hints.length}` : solution && "Show the solution";
  // The starter is meant to fail: its faults are not the reader's.
  const attempted = result?.program.code !== lab.original.value;
  return (
    <Section title="Exercise" class={classes("exercise", solved && "solved")} part="exercise">
      {task && (
        <div class="question">
          <Prose source={task} />
        </div>
      )}
      <div role="status">
        <ul class="goals">
          {verdicts.map(({ label, met, message }) => (
            <li class={classes(met && "right", met === false && attempted && "wrong")}>
              <i aria-hidden="true">{met ? "✓" : met === false && attempted ? "✕" : ""}</i>
              <span>
                <Spoken>{met ? "Met: " : "Not met: "}</Spoken>
                {withCode(label)}
                {!met && message && <small>{withCode(excerpt(message, MAX_MESSAGE_LENGTH))}</small>}
              </span>
            </li>
          ))}
        </ul>
        {solved && <p class="success">Solved. Every goal is met.</p>}
      </div>
      <div aria-live="polite">
        {hints.slice(0, helpShown).map((hint, index) => (
          <div class="hint">
            <b>Hint {index + 1}. </b>
            <Prose source={hint} />
          </div>
        ))}
        {solutionShown && <pre class="hint">{solution}</pre>}
      </div>
      {moreHelp && (
        <button type="button" onClick={() => (solutionShown ? lab.replace(solution) : setHelpShown(helpShown + 1))}>
          {solutionShown ? "Use the solution" : moreHelp}
        </button>
      )}
    </Section>
  );
}
