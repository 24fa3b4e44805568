import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Finding, loadEngine, type Unjudged } from "../../../wasm/index.ts";
import { type Program, type Result, useLab } from "../lab.ts";
import { LessonLink, LineLink, Section, type ViewProps, Words } from "../parts.tsx";
import { addStyles } from "../styles/sheet.ts";
import styles from "../styles/tables.css?inline";
import { figure } from "../words.ts";

addStyles(styles);

function FindingCard({ finding }: { finding: Finding }): JSX.Element {
  const { line, title, cause, fix, count, unit, lesson } = finding;
  return (
    <li data-line={line}>
      <div class="caption">
        <strong>{title}</strong> <LineLink line={line} />{" "}
        <span class="count">
          {figure(count)} {unit}
        </span>
      </div>
      <p>
        <Words text={cause} />
      </p>
      <p>
        <b class="better">Fix.</b> <Words text={fix} /> <LessonLink slug={lesson} />
      </p>
    </li>
  );
}

/** Runs the program with a loop after it. Gives the new code if the loop works, and otherwise why it does not. */
async function tryLoop({ code, ...options }: Program, call: string): Promise<{ code?: string; problem?: string }> {
  const longer = `${code.trimEnd()}\n\nfor (let round = 0; round < 100; round++) ${call.replace(/[\s;]+$/, "")};`;
  const run = (await loadEngine()).run(longer, options);
  const { error } = await run.outcome;
  run.dispose();
  return error ? { problem: error.message } : { code: longer };
}

/** Only the reader knows what arguments the function takes, so the call is theirs to edit. */
function LoopForm({ name, call, result }: { name: string; call: string; result: Result }): JSX.Element {
  const lab = useLab();
  const draft = useSignal(call);
  const problem = useSignal("");
  const addLoop = async (event: Event): Promise<void> => {
    event.preventDefault();
    const tried = await tryLoop(result.program, draft.value);
    problem.value = tried.problem ?? "";
    if (tried.code && lab.code.value === result.program.code) lab.replace(tried.code);
  };
  return (
    <form class="loop" onSubmit={addLoop}>
      <input
        aria-label={`A call of ${name}`}
        value={draft}
        onInput={({ currentTarget }) => {
          draft.value = currentTarget.value;
        }}
        required
        spellcheck={false}
        autocapitalize="off"
      />
      <button type="submit" class="quiet">
        Add a loop that calls it
      </button>
      <p role="status">
        {problem.value && `Put real values in the call. As it stands it fails, so it was not added: ${problem.value}`}
      </p>
    </form>
  );
}

function NotJudged({ item: { name, line, reason, call }, atEnd }: { item: Unjudged; atEnd: boolean }): JSX.Element {
  const lab = useLab();
  const result = lab.shown.value;
  const canAppend = atEnd && result && !lab.stale.value && !lab.readonly.value;
  return (
    <li>
      <code>{name}</code> <LineLink line={line} /> {reason}.
      {call && canAppend && <LoopForm key={call} name={name} call={call} result={result} />}
    </li>
  );
}

export function Findings({ snapshot: { findings, unjudged, step } }: ViewProps): JSX.Element {
  const outcome = useLab().shown.value?.outcome;
  const whole = outcome?.status === "finished" && step === outcome.steps;
  const scope = whole ? (unjudged.length > 0 ? " in the code that could be judged" : "") : " up to this step";
  return (
    <>
      <Section title="Worth fixing, costliest first">
        {findings.length === 0 && <p class="muted">No findings{scope}.</p>}
        <ol class="findings">
          {findings.map((finding) => (
            <FindingCard finding={finding} />
          ))}
        </ol>
      </Section>
      {unjudged.length > 0 && (
        <Section title="Not judged">
          <p class="muted">V8 learns about a function only as it runs, so these may hide more.</p>
          <ul class="unjudged">
            {unjudged.map((item) => (
              <NotJudged item={item} atEnd={whole} />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
