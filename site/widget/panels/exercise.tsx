import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { checkGoals, type Program } from "../../claims/index.ts";
import { type Result, useLab, type Verdict } from "../lab.ts";
import type { Exercise as ExerciseMarkup } from "../markup.ts";
import { classes, Prose, Section, Spoken } from "../parts.tsx";
import { budgetOf, profileOf } from "../source.ts";
import { excerpt, messageOf } from "../words.ts";

/** A message may quote what the program printed. */
const MAX_MESSAGE_LENGTH = 1000;

const allMet = (verdicts: readonly Verdict[]): boolean => verdicts.length > 0 && verdicts.every(({ met }) => met);

/** Sets the text between backticks as code. */
function withCode(text: string): ComponentChildren {
  return text.split("`").map((piece, index) => (index % 2 ? <code>{piece}</code> : piece));
}

async function judge({ goals }: ExerciseMarkup, program: Program, { outcome }: Result): Promise<Verdict[]> {
  const unchecked = goals.map(({ goal, label }) => ({ label: label || goal.replace(/^.* -- /, "") }));
  // Checking would repeat a run that has no end, once for each goal.
  if (outcome.status === "stopped" || outcome.error?.kind === "limit") return unchecked;
  try {
    const verdicts = await checkGoals(
      goals.map(({ goal }) => goal),
      program,
    );
    return verdicts.map((verdict, index) => ({ ...verdict, label: goals[index].label || verdict.label }));
  } catch (error) {
    return unchecked.map(({ label }) => ({ label, message: messageOf(error) }));
  }
}

function Goals({ exercise }: { exercise: ExerciseMarkup }): JSX.Element {
  const lab = useLab();
  const result = lab.shown.value;
  // Trying another profile, or a larger budget, does not change what was asked.
  const [profile, maxSteps] = [profileOf(lab.authored.value), budgetOf(lab.authored.value)];
  useEffect(() => {
    if (!result) return;
    let isCurrent = true;
    void judge(exercise, { ...result.program, profile, maxSteps }, result).then((verdicts) => {
      if (!isCurrent) return;
      lab.judged.value = { result, exercise, verdicts };
      if (allMet(verdicts)) lab.emit("shapelab-solved", { code: result.program.code });
    });
    return () => {
      isCurrent = false;
    };
  }, [result, exercise]);

  const verdicts: readonly Verdict[] =
    lab.verdicts.value ?? lab.judged.value?.verdicts.map(({ label }) => ({ label })) ?? [];
  // The starter is meant to fail: its faults are not the reader's.
  const attempted = lab.edited.value !== null;
  return (
    <div role="status">
      <ul class="goals">
        {verdicts.map(({ label, met, message }, index) => (
          <li class={classes(met && "right", met === false && attempted && "wrong")}>
            <i aria-hidden="true">{met ? "✓" : met === false && attempted ? "✕" : ""}</i>
            <span>
              <Spoken>{met ? "Met: " : met === false ? "Not met: " : "Not checked: "}</Spoken>
              {withCode(label)}
              {!met && message && message !== verdicts[index - 1]?.message && (
                <small>{withCode(excerpt(message, MAX_MESSAGE_LENGTH))}</small>
              )}
            </span>
          </li>
        ))}
      </ul>
      {allMet(verdicts) && <p class="success">Solved. Every goal is met.</p>}
      {lab.stale.value && verdicts.length > 0 && <p class="footnote">Press Run to check this code.</p>}
      {profile !== lab.profile.value && <p class="footnote">The goals are checked as {lab.profileLabel(profile)}.</p>}
    </div>
  );
}

/** Its button is at the far side from the hints', so that one click too many replaces nothing. */
function Solution({ code }: { code: string }): JSX.Element {
  const lab = useLab();
  const box = useRef<HTMLDivElement>(null);
  const isInUse = lab.code.value === code;
  // The button that had the focus is gone.
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);
  return (
    <div class="hint solution" tabIndex={-1} ref={box}>
      <pre>{code}</pre>
      {!lab.readonly.value && (
        <button type="button" aria-disabled={isInUse} onClick={() => isInUse || lab.replace(code)}>
          Use the solution
        </button>
      )}
    </div>
  );
}

export function Exercise({ exercise }: { exercise: ExerciseMarkup }): JSX.Element {
  const { task, hints, solution } = exercise;
  const [helpShown, setHelpShown] = useState(0);
  const solved = allMet(useLab().verdicts.value ?? []);
  const showsSolution = solution !== undefined && helpShown > hints.length;
  const moreHelp =
    helpShown < hints.length ? `Hint ${helpShown + 1} of ${hints.length}` : solution && "Show the solution";
  return (
    <Section title="Exercise" class={classes("exercise", solved && "solved")} part="exercise">
      {task && (
        <div class="question">
          <Prose source={task} />
        </div>
      )}
      <Goals exercise={exercise} />
      <div aria-live="polite">
        {hints.slice(0, helpShown).map((hint, index) => (
          <div class="hint">
            <b>Hint {index + 1}. </b>
            <Prose source={hint} />
          </div>
        ))}
        {showsSolution && <Solution code={solution} />}
      </div>
      {moreHelp && !showsSolution && (
        <button type="button" onClick={() => setHelpShown(helpShown + 1)}>
          {moreHelp}
        </button>
      )}
    </Section>
  );
}
