import "../widget/define.ts";
import "./playground.css";
import { type JSX, render } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { adoptPageSite } from "../widget/site.ts";
import type { Draft } from "../work/drafts.ts";
import { migrate } from "../work/migration.ts";
import { Panes, usePane } from "./bench.tsx";
import { Comparison } from "./comparison.tsx";
import {
  change,
  changeSettings,
  complaint,
  followAddress,
  isFromLink,
  open,
  openFile,
  ownDraft,
  shown,
} from "./desk.ts";
import { Gallery } from "./gallery.tsx";

function FilePicker(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement): void => {
    if (input.files?.[0]) void openFile(input.files[0]);
    input.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        Open a file
      </button>
      <input
        type="file"
        hidden
        ref={picker}
        accept=".js,.mjs,.cjs,.ts,.mts,.cts,.txt"
        onChange={({ currentTarget }) => pick(currentTarget)}
      />
    </>
  );
}

function LanguagePicker({ settings }: { settings: URLSearchParams }): JSX.Element {
  const language = settings.has("assign-fields") ? "assign" : settings.get("language") === "ts" ? "ts" : "auto";
  const pick = (name: string): void =>
    changeSettings({ language: name === "auto" ? "auto" : "ts", "assign-fields": name === "assign" ? "" : null });
  return (
    <select aria-label="Language" value={language} onChange={({ currentTarget }) => pick(currentTarget.value)}>
      <option value="auto">JS or TS</option>
      <option value="ts">TypeScript</option>
      <option value="assign">TypeScript before ES2022</option>
    </select>
  );
}

function Playground({ draft }: { draft: Draft }): JSX.Element {
  const [browsing, setBrowsing] = useState(false);
  const examples = useRef<HTMLButtonElement>(null);
  const settings = useMemo(() => new URLSearchParams(draft.settings), [draft.settings]);
  const comparing = draft.comparing ?? settings.has("second");
  const first = usePane(draft, settings, 0);
  const second = usePane(draft, settings, 1, comparing);
  const isEdited = Boolean(first && first.lab.edited.value !== null);
  const compare = (): void =>
    void change(comparing ? { comparing: false } : { comparing: true, copy: first?.widget.value });
  const choose = (chosen: Draft): void => {
    open(chosen);
    setBrowsing(false);
    examples.current?.focus();
  };
  return (
    <>
      <div class="bar">
        <strong>{isEdited && !draft.isKept ? `${draft.title}, edited` : draft.title}</strong>
        <button type="button" ref={examples} aria-expanded={browsing} onClick={() => setBrowsing(!browsing)}>
          Examples and drafts
        </button>
        <FilePicker />
        <button type="button" aria-pressed={comparing} onClick={compare}>
          Compare
        </button>
        <LanguagePicker settings={settings} />
      </div>
      {browsing && <Gallery choose={choose} />}
      {complaint.value && (
        <p class="banner complaint" role="alert">
          {complaint.value}
        </p>
      )}
      {isFromLink.value && (
        <p class="banner">
          This came in a link{isEdited && !settings.has("answer") ? ", and has your edits" : ""}. Your own draft is
          safe.{" "}
          <button type="button" onClick={async () => open(await ownDraft())}>
            Open my draft
          </button>
        </p>
      )}
      {first && second && <Comparison labs={[first.lab, second.lab]} />}
      <Panes panes={[first, second].filter((pane) => pane !== undefined)} />
    </>
  );
}

const Page = (): JSX.Element | null => shown.value && <Playground draft={shown.value} />;

const site = adoptPageSite();
render(<Page />, document.getElementById("playground") as HTMLElement);
void migrate(site.pathname).then(() => {
  addEventListener("hashchange", followAddress);
  return followAddress();
});
