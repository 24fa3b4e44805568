// The widgets of the draft on show: one, or two side by side.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ShapeLabElement } from "../widget/define.ts";
import type { Lab } from "../widget/lab.ts";
import { labs } from "../widget/labs.ts";
import { keepLinkSeed, openLink } from "../widget/share/build-element.ts";
import { type Draft, isLinkDraft, keepDraft, paneName } from "../work/drafts.ts";
import { changeSettings, shown } from "./desk.ts";

export interface Pane {
  readonly widget: ShapeLabElement;
  readonly lab: Lab;
}

export const PANE_NAMES: [string, string] = ["First", "Second"];

/** The second program has the first one's settings, but for those that speak of its code. */
function secondSettings({ copy }: Draft, first: URLSearchParams): URLSearchParams {
  const settings = new URLSearchParams(first);
  for (const name of ["answer", "step", "pair"]) settings.delete(name);
  settings.set("code", first.get("second") ?? copy ?? first.get("code") ?? "");
  const profile = first.get("second-profile");
  if (profile) settings.set("profile", profile);
  return settings;
}

function createPane(draft: Draft, settings: URLSearchParams, index: number): Pane {
  const widget = openLink(index === 0 ? settings : secondSettings(draft, settings));
  const lab = labs.get(widget) as Lab;
  if (isLinkDraft(draft)) keepLinkSeed(widget);
  widget.saves = paneName(draft, index);
  widget.addEventListener("shapelab-edit", () => shown.value && keepDraft(shown.value));
  let profile = lab.profile.peek();
  widget.addEventListener("shapelab-run", () => {
    if (profile === lab.profile.value) return;
    profile = lab.profile.value;
    changeSettings({ [index === 0 ? "profile" : "second-profile"]: profile });
  });
  return { widget, lab };
}

/** The widget of a draft's first or second program. It lasts as long as that is on show. */
export function usePane(draft: Draft, settings: URLSearchParams, index: number, isOnShow = true): Pane | undefined {
  const pane = useMemo(() => (isOnShow ? createPane(draft, settings, index) : undefined), [draft.id, isOnShow]);
  const language = settings.get("language") === "ts" ? "ts" : "auto";
  const assignFields = settings.has("assign-fields");
  useLayoutEffect(() => {
    if (pane) Object.assign(pane.widget, { language, assignFields });
  }, [pane, language, assignFields]);
  return pane;
}

function Holder({ pane: { widget }, name, isNamed }: { pane: Pane; name: string; isNamed: boolean }): JSX.Element {
  const holder = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(widget);
    // The comparison needs both results, though on a phone only one widget is in view.
    queueMicrotask(() => widget.run());
    return () => widget.remove();
  }, [widget]);
  return (
    <section ref={holder} aria-label={`${name} program`}>
      <h2 class="label" hidden={!isNamed}>
        {name}
      </h2>
    </section>
  );
}

export function Panes({ panes }: { panes: readonly Pane[] }): JSX.Element {
  const areTwo = panes.length === 2;
  return (
    <div class={areTwo ? "panes two" : "panes"}>
      {panes.map((pane, index) => (
        <Holder pane={pane} name={PANE_NAMES[index]} isNamed={areTwo} />
      ))}
    </div>
  );
}
