// One draft on show: its widget, or two and the comparison of their costs.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Costs } from "../../wasm/index.ts";
import type { ShapeLabElement } from "../widget/define.ts";
import { buildElement } from "../widget/share/build-element.ts";
import { CostComparison } from "../widget/views/cost-comparison.tsx";
import type { Draft } from "./drafts.ts";

interface PaneProps {
  readonly settings: URLSearchParams;
  readonly original: string;
  readonly edited?: string;
  readonly comparing: boolean;
  readonly name: string;
  readonly onEdit: (edited: string | undefined) => void;
  readonly onRun: (costs: Costs | undefined, profile: string) => void;
}

function Pane(props: PaneProps): JSX.Element {
  const { settings, original, edited, comparing, name, onEdit, onRun } = props;
  const language = settings.get("language") === "ts" ? "ts" : "auto";
  const assignFields = settings.has("assign-fields");
  const holder = useRef<HTMLElement>(null);
  const [widget] = useState<ShapeLabElement>(() =>
    Object.assign(buildElement(settings), { code: original, language, value: edited ?? original }),
  );
  useLayoutEffect(() => {
    widget.lessons = holder.current?.closest<HTMLElement>("#playground")?.dataset.lessons ?? null;
    holder.current?.append(widget);
    // The comparison needs both results, though on a phone only one widget is in view.
    void widget.run();
  }, [widget]);
  useLayoutEffect(() => {
    Object.assign(widget, { language, assignFields });
  }, [language, assignFields]);
  useLayoutEffect(() => {
    if (comparing) widget.view = "cost";
  }, [comparing]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    widget.addEventListener(
      "shapelab-edit",
      ({ detail: { code } }) => onEdit(code === original ? undefined : code),
      options,
    );
    widget.addEventListener(
      "shapelab-run",
      ({ detail }) => onRun(detail.error ? undefined : widget.snapshot(detail.steps)?.costs, detail.profile),
      options,
    );
    return () => listening.abort();
  });
  return (
    <section ref={holder} aria-label={`${name} program`}>
      <h2 class="label" hidden={!comparing}>
        {name}
      </h2>
    </section>
  );
}

export function Bench(props: { draft: Draft; change: (changes: Partial<Draft>) => void }): JSX.Element {
  const { draft, change } = props;
  const [first, setFirst] = useState<Costs>();
  const [second, setSecond] = useState<Costs>();
  const settings = new URLSearchParams(draft.settings);
  const original = settings.get("code") ?? "";
  const comparing = isComparing(draft);
  const shared = { settings, comparing };
  return (
    <>
      {comparing && (
        <section class="comparison" aria-label="Costs compared">
          {first && second ? (
            <CostComparison names={["First", "Second"]} costs={[first, second]} />
          ) : (
            <p>The totals appear here once both programs have run to their end.</p>
          )}
        </section>
      )}
      <div class={comparing ? "panes two" : "panes"}>
        <Pane
          {...shared}
          name="First"
          original={original}
          edited={draft.edited}
          onEdit={(edited) => change({ edited })}
          onRun={(costs, profile) => {
            setFirst(costs);
            if (profile === (settings.get("profile") ?? "node22")) return;
            settings.set("profile", profile);
            change({ settings: settings.toString() });
          }}
        />
        {comparing && (
          <Pane
            {...shared}
            name="Second"
            original={settings.get("second") ?? original}
            edited={draft.second}
            onEdit={(edited) => change({ second: edited })}
            onRun={setSecond}
          />
        )}
      </div>
    </>
  );
}

export function isComparing({ comparing, settings }: Draft): boolean {
  return comparing ?? new URLSearchParams(settings).has("second");
}
