import type { JSX } from "preact";
import type { Finding, Unjudged } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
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

function NotJudged({ item: { name, line, reason, parameters, call } }: { item: Unjudged }): JSX.Element {
  const lab = useLab();
  const addLoop = (): void => {
    const advice = parameters > 0 ? "// Put real arguments in this call, then press Run.\n" : "";
    const code = `${lab.code.value.trimEnd()}\n\n${advice}for (let round = 0; round < 100; round++) ${call};`;
    if (parameters > 0) lab.edit(code);
    else lab.replace(code);
  };
  return (
    <li>
      <code>{name}</code> <LineLink line={line} /> {reason}.{" "}
      {call && !lab.readonly.value && (
        <button type="button" class="quiet" onClick={addLoop}>
          Add a loop that calls it
        </button>
      )}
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
              <NotJudged item={item} />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
