import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ConsoleEntry } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { classes, LineLink, Section } from "../parts.tsx";
import { findSlip } from "../settings.ts";
import { counted } from "../words.ts";

const MAX_ENTRIES = 500;
const MAX_CHARACTERS = 50_000;

/** As many of the last entries as can be laid out quickly, and one at least. */
function newest(entries: readonly ConsoleEntry[]): ConsoleEntry[] {
  let characters = 0;
  const last = entries.slice(-MAX_ENTRIES);
  const tooMany = last.findLastIndex(({ text }) => {
    characters += text.length;
    return characters > MAX_CHARACTERS;
  });
  return last.slice(Math.min(tooMany + 1, last.length - 1));
}

function Entries({ entries, step }: { entries: readonly ConsoleEntry[]; step: number }): JSX.Element {
  const shown = newest(entries);
  const earlier = entries.length - shown.length;
  return (
    <>
      {earlier > 0 && <div class="muted">{counted(earlier, "earlier message")}: go back to see them</div>}
      {shown.map(({ level, text, step: printedAt }) => (
        <div class={classes(level === "error" && "stderr", printedAt === step && "new")}>
          {text.slice(0, MAX_CHARACTERS)}
          {text.length > MAX_CHARACTERS && (
            <span class="muted">… {counted(text.length - MAX_CHARACTERS, "more character")}</span>
          )}
        </div>
      ))}
    </>
  );
}

export function Console(): JSX.Element {
  const lab = useLab();
  const log = useRef<HTMLDivElement>(null);
  const entries = lab.snapshot.value?.console ?? [];
  const silent = !lab.shown.value?.outcome.console.length;
  useLayoutEffect(() => {
    const last = log.current?.lastElementChild as HTMLElement | null;
    if (last) log.current?.scrollTo(0, last.offsetTop);
  }, [entries.length]);
  return (
    <Section title="Console" class={classes("console", silent && "silent")} part="console">
      <div role="log" aria-label="Console" tabIndex={entries.length > 0 ? 0 : undefined} ref={log}>
        <Entries entries={entries} step={lab.step.value} />
      </div>
      {entries.length === 0 && <p class="muted">Nothing printed yet</p>}
    </Section>
  );
}

/** What ended the run early, and anything else that the reader should know about it. */
export function Problems(): JSX.Element {
  const lab = useLab();
  const outcome = lab.shown.value?.outcome;
  const error = outcome?.error;
  const failure = lab.failure.value || lab.replay.value.failure;
  const stopped = outcome?.status === "stopped" && `Stopped after ${counted(outcome.steps, "step")}.`;
  const ofRun = outcome ? [stopped, lab.profileNote.value, ...outcome.notices] : [];
  const notices = [findSlip(lab.attributes.value), lab.markup.value.slip, ...ofRun].filter(Boolean);
  // An exercise is checked in the language that it was set in.
  const offersTypeScript = error?.typescript && !lab.markup.value.exercise;
  return (
    <div class="problems">
      {failure && (
        <div class="error" role="alert">
          {failure}
        </div>
      )}
      {error && (
        <div class="error">
          <p role="alert">
            <b>{error.message}</b>{" "}
            {error.line > 0 && (
              <LineLink line={error.line}>
                line {error.line}, column {error.column}
              </LineLink>
            )}
          </p>
          {error.overBudget && (
            <button type="button" class="quiet" onClick={() => lab.setAttribute("max-steps", String(10 * lab.budget))}>
              Raise the budget tenfold
            </button>
          )}
          {offersTypeScript && (
            <button type="button" class="quiet" onClick={() => lab.setAttribute("language", "auto")}>
              Run it as TypeScript
            </button>
          )}
          {error.kind === "exception" && (
            <details>
              <summary>Full report</summary>
              <pre>{error.report}</pre>
            </details>
          )}
        </div>
      )}
      <div role="status">
        {notices.map((notice) => (
          <p class="notice">{notice}</p>
        ))}
      </div>
    </div>
  );
}
