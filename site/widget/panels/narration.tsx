import type { JSX } from "preact";
import type { Note, Snapshot } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { LessonLink, Section, Words } from "../parts.tsx";
import { counted } from "../words.ts";

const OPEN_NOTES = 4;

function Notes({ notes }: { notes: readonly Note[] }): JSX.Element {
  return (
    <>
      {notes.map(({ text, lesson }, index) => (
        <p>
          <Words text={text} />{" "}
          {notes.findLastIndex((note) => note.lesson === lesson) === index && <LessonLink slug={lesson} />}
        </p>
      ))}
    </>
  );
}

function Story({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const lab = useLab();
  const { notes, step } = snapshot;
  if (step === 0) {
    const steps = lab.shown.value?.outcome.steps;
    return (
      <p class="muted">
        {steps ? "Nothing has run yet. Press Step to go one statement at a time." : "No statement ran to its end."}
      </p>
    );
  }
  if (notes.length === 0) {
    const last = lab.shown.value?.outcome.marks.findLast((mark) => mark.step < step);
    return (
      <p class="muted">
        No map or cache changed.{" "}
        {last && (
          <button type="button" class="quiet" data-line={last.line} onClick={() => lab.goTo(last.step)}>
            See the last change, on line {last.line}
          </button>
        )}
      </p>
    );
  }
  return (
    <>
      <Notes notes={notes.slice(0, OPEN_NOTES)} />
      {notes.length > OPEN_NOTES && (
        <details>
          <summary>{counted(notes.length - OPEN_NOTES, "more change")}</summary>
          <Notes notes={notes.slice(OPEN_NOTES)} />
        </details>
      )}
    </>
  );
}

export function Narration({ snapshot }: { snapshot: Snapshot | null }): JSX.Element {
  return (
    <div class="narration" part="narration" aria-live="polite" aria-atomic="true">
      <Section title={snapshot?.line ? `What line ${snapshot.line} did` : "Before the first line"}>
        {snapshot && <Story snapshot={snapshot} />}
      </Section>
    </div>
  );
}
