import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Code } from "./code/code.tsx";
import { LAST_STEP, useLab } from "./lab.ts";
import { onDemand } from "./on-demand.tsx";
import { CodeBar } from "./panels/code-bar.tsx";
import { Console, Problems } from "./panels/console.tsx";
import { Difference } from "./panels/difference.tsx";
import type { Drawer } from "./panels/drawer-button.tsx";
import { Narration } from "./panels/narration.tsx";
import { Prediction } from "./panels/prediction.tsx";
import { Stack } from "./panels/stack.tsx";
import { Tabs } from "./panels/tabs.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import { WayBack } from "./panels/way-back.tsx";
import { classes } from "./parts.tsx";
import { lightPointed, pointedAt } from "./pointing.ts";
import { words } from "./settings.ts";

const Exercise = onDemand(async () => (await import("./panels/exercise.tsx")).Exercise);
const SavedVersions = onDemand(async () => (await import("./panels/versions.tsx")).SavedVersions);
const CheckYourself = onDemand(async () => (await import("./share/share.tsx")).CheckYourself);

/** The code's column fits the original's longest line, within bounds that the style sheet sets. */
function codeColumns(code: string): number {
  return code.split("\n", 200).reduce((longest, line) => Math.max(longest, line.length), 0);
}

export function Widget(): JSX.Element {
  const lab = useLab();
  const frame = useRef<HTMLDivElement>(null);
  const [drawer, setDrawer] = useState<Drawer>(null);
  const { prediction, exercise } = lab.markup.value;
  const theme = words(lab.attributes.value.theme).find((word) => word === "light" || word === "dark");
  const wayBack = lab.wayBack.value;
  const snapshot = lab.snapshot.value;
  useLayoutEffect(() => lightPointed(frame.current as HTMLElement, lab.pointed), [lab]);

  const point = ({ target }: Event): void => {
    if (!(target as Element).closest(".code")) lab.pointed.value = pointedAt(target as Element);
  };
  const unpoint = (): void => {
    lab.pointed.value = {};
  };
  const unpin = (): void => {
    lab.pinned.value = null;
  };
  const closeDrawer = (): void => {
    frame.current?.querySelector<HTMLElement>("[data-drawer][aria-expanded=true]")?.focus();
    setDrawer(null);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      void lab.run(LAST_STEP);
    } else if (event.key === "Escape" && drawer) {
      event.preventDefault();
      closeDrawer();
    }
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to what bubbles from its controls
    <div
      ref={frame}
      class={classes("root", theme ?? lab.pageTheme.value)}
      onClick={unpin}
      onInput={unpin}
      onPointerOver={point}
      onPointerLeave={unpoint}
      onFocusIn={point}
      onFocusOut={unpoint}
      onKeyDown={onKeyDown}
    >
      <div class="frame" part="frame">
        <Toolbar drawer={drawer} setDrawer={setDrawer} />
        <div class="body" style={{ "--columns": codeColumns(lab.result.value?.program.code ?? lab.original.value) }}>
          <div class="side">
            <div class="column">
              <Code />
              <CodeBar drawer={drawer} setDrawer={setDrawer} />
              {drawer === "versions" && <SavedVersions close={closeDrawer} />}
              {drawer === "check" && <CheckYourself />}
              <Problems />
              {!lab.awaitsAnswer.value && !lab.failure.value && <Narration snapshot={snapshot} />}
              <div class="readouts">
                {!lab.awaitsAnswer.value && <Console />}
                {snapshot && <Stack snapshot={snapshot} />}
              </div>
            </div>
          </div>
          <div class="main">
            {prediction && <Prediction prediction={prediction} />}
            {exercise && <Exercise exercise={exercise} />}
            {!lab.awaitsAnswer.value && <Tabs snapshot={snapshot} />}
            {snapshot && lab.views.value.some((name) => name === "heap" || name === "descriptors") && (
              <Difference snapshot={snapshot} />
            )}
          </div>
        </div>
        {wayBack && <WayBack key={wayBack} link={wayBack} />}
      </div>
    </div>
  );
}
