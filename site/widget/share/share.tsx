import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLab, type Verdict } from "../lab.ts";
import styles from "../styles/drawers.css?inline";
import { addStyles } from "../styles/sheet.ts";
import { counted, messageOf } from "../words.ts";
import { nodeCommand } from "./command.ts";
import { type Forms, formsOf, handsIn } from "./forms.ts";

addStyles(styles);

const MAX_INSPECTED = 4;

function Copyable(props: { label: string; text: string; rows?: number; copyAtOnce?: boolean }): JSX.Element {
  const { label, text, rows, copyAtOnce } = props;
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: "", message: "" });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: "Copied" });
    } catch {
      // A frame without permission, or a page that is not secure, has no clipboard.
      field.current?.select();
      setOutcome({ text, message: "Selected: press Ctrl+C or ⌘C" });
    }
  };
  useEffect(() => {
    if (copyAtOnce) void copy();
  }, []);
  const Field = rows ? "textarea" : "input";
  return (
    <div class="copyable">
      <span>
        <b>{label}</b>{" "}
        <span role="status" class="better">
          {outcome.text === text && outcome.message}
        </span>
      </span>
      <Field ref={field} aria-label={label} readOnly value={text} rows={rows} onFocus={() => field.current?.select()} />
      <button type="button" aria-label={`Copy ${label.toLowerCase()}`} onClick={copy}>
        Copy
      </button>
    </div>
  );
}

function standing(verdicts: readonly Verdict[] | null): string {
  if (!verdicts) return "The link holds your code as it is now, which has not been checked. Press Run to check it.";
  const met = verdicts.filter((verdict) => verdict.met).length;
  return `The link holds your code as it is now${verdicts.length > 0 ? `, which meets ${met} of ${counted(verdicts.length, "goal")}` : ""}.`;
}

export function Share(): JSX.Element | null {
  const lab = useLab();
  const [forms, setForms] = useState<Forms | string | null>(null);
  // Whatever the forms are made of is read before their first wait, so the effect follows all of it.
  useSignalEffect(() => {
    let isCurrent = true;
    void formsOf(lab)
      .catch(messageOf)
      .then((made) => isCurrent && setForms(made));
    return () => {
      isCurrent = false;
    };
  });
  if (forms === null) return null;
  if (typeof forms === "string") {
    return (
      <p class="error" role="alert">
        {forms}
      </p>
    );
  }
  const answered = handsIn(lab);
  return (
    <div class="drawer share">
      {forms.link && <Copyable label={answered ? "Link to your answer" : "Link"} text={forms.link} copyAtOnce />}
      {forms.iframe && <Copyable label="Iframe" text={forms.iframe} />}
      <Copyable label="Element" text={forms.element} rows={1} />
      {forms.link && answered && <p class="footnote">{standing(lab.verdicts.value)}</p>}
    </div>
  );
}

export function CheckYourself(): JSX.Element {
  const lab = useLab();
  const result = lab.stale.value ? null : lab.result.value;
  const code = lab.code.value;
  const variables = code.includes("%DebugPrint") ? [] : (lab.snapshot.value?.stack.at(-1)?.variables ?? []);
  // A variable of a block is gone by the end of the program.
  const lasting = result?.run.snapshot(result.outcome.steps).stack.at(-1)?.variables ?? [];
  const inspect = variables
    .filter(
      ({ name, value }) =>
        result && value.kind === "object" && !name.endsWith("…") && lasting.some((other) => other.name === name),
    )
    .slice(0, MAX_INSPECTED)
    .map(({ name }) => name);
  const language = (result?.program.language ?? lab.language.value) === "ts" ? "ts" : "js";
  const useDefineForClassFields = lab.attributes.value["assign-fields"] === undefined;
  const command = nodeCommand({ code, setup: lab.markup.value.setup, language, useDefineForClassFields, inspect });
  const profile = lab.profile.value;
  return (
    <div class="drawer">
      <Copyable label="Command" text={command} rows={6} copyAtOnce />
      <p class="footnote">
        Paste it into a Unix shell that has {profile === "chrome" ? "Node" : lab.profileLabel(profile)}. Read it first:
        there, the code can reach your files.
        {profile === "chrome" && (
          <>
            {" "}
            For Chrome's own answers, start it with <code>--js-flags=--allow-natives-syntax</code> and paste the code
            into its console.
          </>
        )}
      </p>
    </div>
  );
}
