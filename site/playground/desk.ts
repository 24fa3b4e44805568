// Which draft the playground has open, and the ways to another: the address, a file, or the gallery.

import { signal } from "@preact/signals";
import { unixLines } from "../widget/markup.ts";
import { isTypeScriptFile } from "../widget/settings.ts";
import { MAX_UNPACKED_BYTES, readFragment } from "../widget/share/link.ts";
import { messageOf } from "../widget/words.ts";
import { currentDraftId, type Draft, findDraft, linkDraft, makeCurrent, newDraft, saveDraft } from "../work/drafts.ts";
import { EXAMPLES, type Example } from "./examples.ts";

export const shown = signal<Draft | null>(null);
/** The address holds the draft on show, so the reader's own is still the current one. */
export const isFromLink = signal(false);
export const complaint = signal("");

export const draftOf = (title: string, settings: Record<string, string>): Draft =>
  newDraft(title, new URLSearchParams(settings).toString());

export const exampleDraft = ({ title, code, view, second }: Example): Draft =>
  draftOf(title, second ? { code, view, second } : { code, view });

function show(draft: Draft, fromLink: boolean): void {
  isFromLink.value = fromLink;
  shown.value = draft;
  if (fromLink) return;
  makeCurrent(draft);
  void change({});
}

export function open(draft: Draft): void {
  if (location.hash) history.pushState(null, "", location.pathname + location.search);
  complaint.value = "";
  show(draft, false);
}

export async function ownDraft(): Promise<Draft> {
  return (await findDraft(currentDraftId())) ?? exampleDraft(EXAMPLES[0]);
}

export async function change(changes: Partial<Draft>): Promise<void> {
  const draft = shown.value;
  if (!draft) return;
  shown.value = { ...draft, ...changes };
  // The widget says the same of what is typed.
  if (!(await saveDraft(draft, changes)) && draft.isKept) {
    complaint.value = `${draft.title} is not being saved: this browser's storage is blocked or full.`;
  }
}

/** Null takes the setting out. */
export function changeSettings(changes: Record<string, string | null>): void {
  const settings = new URLSearchParams(shown.value?.settings);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) settings.delete(name);
    else settings.set(name, value);
  }
  void change({ settings: settings.toString() });
}

/** A link's settings are its sender's, whatever the reader chose when they last had it open. */
async function readLink(fragment: string): Promise<Draft> {
  const draft = linkDraft((await readFragment(fragment)).toString());
  const stored = await findDraft(draft.id);
  return { ...draft, ...stored, settings: draft.settings, comparing: stored?.comparing || undefined };
}

export async function followAddress(): Promise<void> {
  const fragment = location.hash;
  const showUnlessOvertaken = (draft: Draft, fromLink: boolean): void => {
    if (fragment === location.hash) show(draft, fromLink);
  };
  complaint.value = "";
  // A fragment may also be an anchor, such as that of the link which skips to the content.
  if (fragment.length > 1 && !document.getElementById(fragment.slice(1))) {
    try {
      showUnlessOvertaken(await readLink(fragment), true);
    } catch (error) {
      complaint.value = messageOf(error);
    }
  }
  if (!shown.value || (!fragment && isFromLink.value)) showUnlessOvertaken(await ownDraft(), false);
}

export async function openFile(file: File): Promise<void> {
  if (file.size > MAX_UNPACKED_BYTES) {
    complaint.value = `${file.name} is larger than the limit of 4 MB.`;
    return;
  }
  try {
    const code = unixLines(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer())).trimEnd();
    open({ ...draftOf(file.name, { code, language: isTypeScriptFile(file.name) ? "ts" : "auto" }), isKept: true });
  } catch {
    complaint.value = `${file.name} could not be read as UTF-8 text. Save it as UTF-8 and open it again.`;
  }
}
