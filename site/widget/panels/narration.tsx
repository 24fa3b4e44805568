import type { JSX } from "preact";
import type { Note, Outcome, Snapshot } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { LessonLink, LineLink, Section, Words } from "../parts.tsx";
import { counted, listOf } from "../words.ts";

const OPEN_NOTES = 4;

/** A note that is not of the heading's line says which it is of. */
function Notes({ notes, headingLine }: { notes: readonly Note[]; headingLine?: number }): JSX.Element {
  return (
    <>
      {notes.map(({ text, lesson, line }, index) => (
        <p>
          {line !== headingLine && (
            <>
              <LineLink line={line}>Line {line}</LineLink>:{" "}
            </>
          )}
          <Words text={text} />{" "}
          {notes.findLastIndex((note) => note.lesson === lesson) === index && <LessonLink slug={lesson} />}
        </p>
      ))}
    </>
  );
}

/** The picture also shows what a statement did before it called this one, or before it threw. */
function OtherLines({ notes }: { notes: readonly Note[] }): JSX.Element | null {
  const lines = [...new Set(notes.map(({ line }) => String(line)))];
  if (lines.length === 0) return null;
  return (
    <details class="muted">
      <summary>
        On the way here, {lines.length > 1 ? "lines" : "line"} {listOf(lines)} made {counted(notes.length, "change")}
      </summary>
      <Notes notes={notes} headingLine={lines.length === 1 ? notes[0].line : undefined} />
    </details>
  );
}

function spansLines({ notes, line }: Snapshot): boolean {
  return notes.some((note) => note.line !== line);
}

function titleOf(snapshot: Snapshot | null): string {
  if (!snapshot?.line) return "Before the first line";
  const { line, lastLine } = snapshot;
  return spansLines(snapshot) ? `What lines ${line} to ${lastLine} did` : `What line ${line} did`;
}

function beforeFirstStep(outcome?: Outcome): string {
  if (outcome?.steps) return "Nothing has run yet. Press Step to go one statement at a time.";
  if (outcome?.error || outcome?.status === "stopped") return "No statement ran to its end.";
  return "There is no step to show. A function runs only when it is called.";
}

function Story({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const lab = useLab();
  const { notes, step } = snapshot;
  if (step === 0) return <p class="muted">{beforeFirstStep(lab.shown.value?.outcome)}</p>;
  if (notes.length === 0) {
    const last = lab.shown.value?.outcome.marks.findLast((mark) => mark.step < step);
    return (
      <p class="muted">
        This line itself changed no map or cache.{" "}
        {last && (
          <button type="button" class="quiet" data-line={last.line} onClick={() => lab.goTo(last.step)}>
            See the last change, on line {last.line}
          </button>
        )}
      </p>
    );
  }
  const headingLine = spansLines(snapshot) ? undefined : snapshot.line;
  return (
    <>
      <Notes notes={notes.slice(0, OPEN_NOTES)} headingLine={headingLine} />
      {notes.length > OPEN_NOTES && (
        <details>
          <summary>{counted(notes.length - OPEN_NOTES, "more change")}</summary>
          <Notes notes={notes.slice(OPEN_NOTES)} headingLine={headingLine} />
        </details>
      )}
    </>
  );
}

export function Narration({ snapshot }: { snapshot: Snapshot | null }): JSX.Element {
  return (
    <div class="narration" part="narration" aria-live="polite" aria-atomic="true">
      <Section title={titleOf(snapshot)}>
        {snapshot && <Story snapshot={snapshot} />}
        {snapshot && <OtherLines notes={snapshot.otherNotes} />}
      </Section>
    </div>
  );
}
