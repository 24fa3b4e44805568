import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Code } from "./code/code.tsx";
import { LAST_STEP, useLab } from "./lab.ts";
import { onDemand } from "./on-demand.tsx";
import { Console, Problems } from "./panels/console.tsx";
import { Difference } from "./panels/difference.tsx";
import { Narration } from "./panels/narration.tsx";
import { Prediction } from "./panels/prediction.tsx";
import { Stack } from "./panels/stack.tsx";
import { Tabs } from "./panels/tabs.tsx";
import { CodeBar, type Drawer, Toolbar } from "./panels/toolbar.tsx";
import { lightPointed, pointedAt } from "./pointing.ts";

const Exercise = onDemand(async () => (await import("./panels/exercise.tsx")).Exercise);
const Share = onDemand(async () => (await import("./share/share.tsx")).Share);
const CheckYourself = onDemand(async () => (await import("./share/share.tsx")).CheckYourself);

/** The code's column fits the original's longest line, within bounds that the style sheet sets. */
function codeColumns(code: string): number {
  return code.split("\n", 200).reduce((longest, line) => Math.max(longest, line.length), 0);
}

export function Widget(): JSX.Element {
  const lab = useLab();
  const frame = useRef<HTMLDivElement>(null);
  const [drawer, setDrawer] = useState<Drawer>(null);
  const { theme } = lab.attributes.value;
  const { prediction, exercise } = lab.markup.value;
  const dark = theme === "dark" || (theme !== "light" && lab.pageIsDark.value);
  const snapshot = lab.snapshot.value;
  useLayoutEffect(() => lightPointed(frame.current as HTMLElement, lab.pointed), [lab]);

  const point = ({ target }: Event): void => {
    if (!(target as Element).closest(".code")) lab.pointed.value = pointedAt(target as Element);
  };
  const unpoint = (): void => {
    lab.pointed.value = {};
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      void lab.run(LAST_STEP);
    } else if (event.key === "Escape" && drawer) {
      frame.current?.querySelector<HTMLElement>("[data-drawer][aria-expanded=true]")?.focus();
      setDrawer(null);
    }
  };
  const toggle = (name: Drawer): void => setDrawer(drawer === name ? null : name);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to what bubbles from its controls
    <div
      ref={frame}
      class={dark ? "root dark" : "root"}
      onPointerOver={point}
      onPointerLeave={unpoint}
      onFocusIn={point}
      onFocusOut={unpoint}
      onKeyDown={onKeyDown}
    >
      <div class="frame" part="frame">
        <Toolbar drawer={drawer} toggle={toggle} />
        {drawer === "share" && <Share />}
        <div class="body" style={{ "--columns": codeColumns(lab.result.value?.program.code ?? lab.original.value) }}>
          <div class="side">
            <div class="column">
              <Code />
              <CodeBar drawer={drawer} toggle={toggle} />
              {drawer === "check" && <CheckYourself />}
              <Problems />
              {!lab.awaitsAnswer.value && <Narration snapshot={snapshot} />}
              {snapshot && lab.views.value.some((name) => name === "heap" || name === "descriptors") && (
                <Difference snapshot={snapshot} />
              )}
              {!lab.awaitsAnswer.value && <Console />}
              {snapshot && <Stack snapshot={snapshot} />}
            </div>
          </div>
          <div class="main">
            {prediction && <Prediction prediction={prediction} />}
            {exercise && <Exercise exercise={exercise} />}
            {!lab.awaitsAnswer.value && <Tabs snapshot={snapshot} />}
          </div>
        </div>
      </div>
    </div>
  );
}
