import "../widget/define.ts";
import "./playground.css";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import { useRef, useState } from "preact/hooks";
import { unixLines } from "../widget/markup.ts";
import { isTypeScriptFile } from "../widget/settings.ts";
import { MAX_UNPACKED_BYTES, readFragment } from "../widget/share/link.ts";
import { siteRoot } from "../widget/site.ts";
import { messageOf } from "../widget/words.ts";
import { Bench, isComparing } from "./bench.tsx";
import { type Draft, findDraft, isShared, newDraft, saveDraft } from "./drafts.ts";
import { EXAMPLES } from "./examples.ts";
import { draftOf, Gallery } from "./gallery.tsx";

const shown = signal<Draft | null>(null);
const complaint = signal("");

const ownDraft = (): Draft => findDraft() ?? draftOf(EXAMPLES[0]);

function open(draft: Draft): void {
  const fragment = isShared(draft) ? draft.id : "";
  if (fragment !== location.hash) history.pushState(null, "", location.pathname + location.search + fragment);
  complaint.value = "";
  shown.value = draft;
  saveDraft(draft);
}

function change(changes: Partial<Draft>): void {
  if (!shown.value) return;
  shown.value = { ...shown.value, ...changes };
  saveDraft(shown.value);
}

async function followAddress(): Promise<void> {
  const id = location.hash;
  complaint.value = "";
  // A fragment may also be an anchor, such as that of the link which skips to the content.
  if (id.length < 2 || document.getElementById(id.slice(1))) {
    if (!shown.value || (!id && isShared(shown.value))) shown.value = ownDraft();
    return;
  }
  try {
    const settings = (await readFragment(id)).toString();
    if (id === location.hash) shown.value = findDraft(id) ?? { id, title: "A shared program", settings };
  } catch (error) {
    complaint.value = messageOf(error);
    shown.value ??= ownDraft();
  }
}

async function openFile(file: File): Promise<void> {
  if (file.size > MAX_UNPACKED_BYTES) {
    complaint.value = `${file.name} is larger than the limit of 4 MB.`;
    return;
  }
  try {
    const code = unixLines(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer())).trimEnd();
    open(newDraft(file.name, { code, language: isTypeScriptFile(file.name) ? "ts" : "auto" }));
  } catch {
    complaint.value = `${file.name} could not be read as UTF-8 text. Save it as UTF-8 and open it again.`;
  }
}

function Playground(): JSX.Element | null {
  const [browsing, setBrowsing] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const examples = useRef<HTMLButtonElement>(null);
  const draft = shown.value;
  if (!draft) return null;
  const settings = new URLSearchParams(draft.settings);
  const language = settings.has("assign-fields") ? "assign" : settings.get("language") === "ts" ? "ts" : "auto";
  const comparing = isComparing(draft);
  const setLanguage = (name: string): void => {
    settings.set("language", name === "auto" ? "auto" : "ts");
    if (name === "assign") settings.set("assign-fields", "");
    else settings.delete("assign-fields");
    change({ settings: settings.toString() });
  };
  // The second program starts as a copy of the first.
  const compare = (): void =>
    change({ comparing: !comparing, second: draft.second ?? (comparing ? undefined : draft.edited) });
  const choose = (chosen: Draft): void => {
    open(chosen);
    setBrowsing(false);
    examples.current?.focus();
  };
  const pickFile = (input: HTMLInputElement): void => {
    if (input.files?.[0]) void openFile(input.files[0]);
    input.value = "";
  };
  return (
    <>
      <div class="bar">
        <strong>{draft.edited === undefined ? draft.title : `${draft.title}, edited`}</strong>
        <button type="button" ref={examples} aria-expanded={browsing} onClick={() => setBrowsing(!browsing)}>
          Examples
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file
        </button>
        <input
          type="file"
          hidden
          ref={picker}
          accept=".js,.mjs,.cjs,.ts,.mts,.cts,.txt"
          onChange={({ currentTarget }) => pickFile(currentTarget)}
        />
        <button type="button" aria-pressed={comparing} onClick={compare}>
          Compare
        </button>
        <select
          aria-label="Language"
          value={language}
          onChange={({ currentTarget }) => setLanguage(currentTarget.value)}
        >
          <option value="auto">JS or TS</option>
          <option value="ts">TypeScript</option>
          <option value="assign">TypeScript before ES2022</option>
        </select>
      </div>
      {browsing && <Gallery open={choose} />}
      {complaint.value && (
        <p class="banner complaint" role="alert">
          {complaint.value}
        </p>
      )}
      {isShared(draft) && (
        <p class="banner">
          This came in a link{draft.edited === undefined ? "" : ", and has your edits"}. Your own draft is safe.{" "}
          <button type="button" onClick={() => open(ownDraft())}>
            Open my draft
          </button>
        </p>
      )}
      <Bench key={draft.id} draft={draft} change={change} />
    </>
  );
}

siteRoot.value = new URL("..", location.href).href;
addEventListener("hashchange", followAddress);
void followAddress();
render(<Playground />, document.getElementById("playground") as HTMLElement);
