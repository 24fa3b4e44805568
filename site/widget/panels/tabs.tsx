import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Snapshot } from "../../../wasm/index.ts";
import { useLab } from "../lab.ts";
import { useGlide } from "../motion.ts";
import { type OnDemand, onDemand } from "../on-demand.tsx";
import { moveFocus, type ViewProps } from "../parts.tsx";
import { VIEW_TITLES, type ViewName } from "../settings.ts";
import { Heap } from "../views/heap.tsx";

const VIEWS: Record<ViewName, OnDemand<ViewProps>> = {
  heap: Heap,
  descriptors: onDemand(async () => (await import("../views/descriptors.tsx")).Descriptors),
  bits: onDemand(async () => (await import("../views/bits.tsx")).Bits),
  caches: onDemand(async () => (await import("../views/caches.tsx")).Caches),
  cost: onDemand(async () => (await import("../views/cost.tsx")).Cost),
  findings: onDemand(async () => (await import("../views/findings.tsx")).Findings),
};

const SECTION_PADDING = 32;

export function Tabs({ snapshot }: { snapshot: Snapshot | null }): JSX.Element {
  const lab = useLab();
  const panel = useRef<HTMLDivElement>(null);
  const open = lab.view.value;
  const View = VIEWS[open];
  const findings = snapshot?.findings.length;
  // The view's code arrives while the engine does.
  if (lab.hasStarted.value) View.preload?.();
  useGlide(panel);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      lab.room.value = contentRect.width - SECTION_PADDING;
    });
    observer.observe(panel.current as HTMLElement);
    return () => observer.disconnect();
  }, [lab]);
  return (
    <div class="views">
      <div class="tabs" part="tabs" role="tablist" aria-label="Views" onKeyDown={(event) => moveFocus(event)?.click()}>
        {lab.views.value.map((name) => (
          <button
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === open}
            aria-controls="view"
            tabIndex={name === open ? 0 : -1}
            onClick={() => lab.setAttribute("view", name)}
          >
            {VIEW_TITLES[name]}
            {name === "findings" && findings ? ` (${findings})` : ""}
          </button>
        ))}
      </div>
      {lab.stale.value && <p class="outdated">This shows the code as it last ran.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a tab panel is a Tab stop, so that it can be scrolled */}
      <div class="view" part="view" id="view" role="tabpanel" aria-labelledby={`tab-${open}`} tabIndex={0} ref={panel}>
        {snapshot ? <View snapshot={snapshot} /> : <p class="empty">The picture appears when the code has run.</p>}
      </div>
    </div>
  );
}
