// Turns format 1 into rows of the store. A key is removed only once its rows are saved.

import { forget, load, save } from "../reader/storage.ts";
import { readFragment } from "../widget/share/link.ts";
import { linkDraft, makeCurrent, newDraft, paneName } from "./drafts.ts";
import { choiceKey, savesFor } from "./frame.ts";
import { exercisePlace, fingerprint, namedPlace, type Place } from "./place.ts";
import { type Row, write } from "./store.ts";
import { newVersion } from "./versions.ts";

interface Shelf {
  readonly current?: string;
  /** The latest is first. An id that begins with # is a link's fragment. */
  readonly drafts: readonly {
    readonly id: string;
    readonly title: string;
    readonly settings: string;
    readonly edited?: string;
    readonly second?: string;
    readonly comparing?: boolean;
  }[];
}

/** Two tabs that move it at once write the same row. */
function versionOf(place: Place, title: string, code: string): Row {
  return { ...newVersion(place, title, code), id: `${place.names[0]}:${fingerprint(code)}` };
}

function draftRows({ current, drafts }: Shelf): Row[] {
  const now = Date.now();
  return drafts.flatMap(({ id, title, settings, edited, second, comparing }, age) => {
    const draft = { ...(id.startsWith("#") ? linkDraft(settings) : newDraft(title, settings, id)), comparing };
    if (id === current) makeCurrent(draft);
    const versions = [edited, second].flatMap((code, pane) =>
      code === undefined ? [] : versionOf(namedPlace(paneName(draft, pane)), title, code),
    );
    // Only a file's draft began with a language.
    const isKept = !id.startsWith("#") && new URLSearchParams(settings).has("language");
    return [{ ...draft, isKept }, ...versions].map((row) => ({ ...row, time: now - age }));
  });
}

function framePlace(settings: URLSearchParams): Place {
  const name = savesFor(settings);
  if (name !== null) return namedPlace(name);
  return exercisePlace(settings.get("code") ?? "", settings.get("task") ?? "", settings.getAll("goal"));
}

async function move(key: string, value: string): Promise<boolean> {
  const [, kind, rest = ""] = /^shapelab:([\w-]+):1(?::(.*))?$/s.exec(key) ?? [];
  if (kind === "drafts") return write(draftRows(JSON.parse(value)));
  if (kind === "progress") {
    const name = rest.replace(/:code$/, "");
    return write([versionOf(namedPlace(name), name, value)]);
  }
  const settings = await readFragment(rest);
  if (kind === "frame-code") return write([versionOf(framePlace(settings), "An embedded program", value)]);
  return save(choiceKey(settings), settings.getAll("choice")[Number(value)] ?? "");
}

export async function moveAll(keys: readonly string[]): Promise<void> {
  for (const key of keys) {
    const value = load(key);
    // One damaged entry stays where it is, and holds up no other.
    if (value !== undefined && (await move(key, value).catch(() => false))) forget(key);
  }
}
