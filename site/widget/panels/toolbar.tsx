import type { ComponentChildren, JSX } from "preact";
import type { Outcome } from "../../../wasm/index.ts";
import { LAST_STEP, useLab } from "../lab.ts";
import { onDemand } from "../on-demand.tsx";
import { classes, hueOf } from "../parts.tsx";
import { counted, figure } from "../words.ts";
import { DrawerButton, type DrawerProps } from "./drawer-button.tsx";

const Share = onDemand(async () => (await import("../share/share.tsx")).Share);

/** The track has this many places for a mark. Marks that fall on one place are drawn once. */
const MARK_PLACES = 60;

/** A button that keeps the focus when it can go no further, which a disabled one would drop. */
function Move(props: {
  enabled: boolean;
  onClick: () => void;
  label?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { enabled, onClick, label, children } = props;
  return (
    <button
      type="button"
      aria-disabled={!enabled}
      aria-label={label}
      title={label}
      onClick={() => enabled && onClick()}
    >
      {children}
    </button>
  );
}

function Scrubber({ outcome }: { outcome?: Outcome }): JSX.Element {
  const lab = useLab();
  const steps = outcome?.steps ?? 0;
  const destination = lab.destination.value;
  const step = outcome ? (destination ?? lab.step.value) : 0;
  const percent = (at: number): string => `${(100 * at) / (steps || 1)}%`;
  const marks = new Map(outcome?.marks.map((mark) => [Math.round((MARK_PLACES * mark.step) / steps), mark]));
  const isDense = marks.size > 12 || [...marks.keys()].some((place) => marks.has(place + 1));
  const position = `Step ${figure(step)} of ${figure(steps)}`;
  return (
    <div class="timeline">
      <div class={classes("scrubber", isDense && "dense")}>
        <div class="track" style={{ "--done": percent(step) }}>
          {[...marks.values()].map((mark) => (
            <i class={hueOf(mark.mapName)} style={{ left: percent(mark.step) }} />
          ))}
          {outcome && <b class={hueOf(outcome.marks.find((mark) => mark.step === step)?.mapName)} />}
        </div>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={position}
          max={steps}
          value={step}
          disabled={steps === 0}
          onInput={({ currentTarget }) => lab.goTo(currentTarget.valueAsNumber)}
        />
      </div>
      {outcome && (
        <span class="position" style={{ minWidth: `${7 + 2 * figure(steps).length}ch` }}>
          {destination === null ? position : "Replaying…"}
        </span>
      )}
    </div>
  );
}

export function Toolbar(drawers: DrawerProps): JSX.Element {
  const lab = useLab();
  const progress = lab.progress.value;
  const outcome = lab.shown.value?.outcome;
  const step = lab.step.value;
  const idle = progress === null && !lab.awaitsAnswer.value;
  // Stepping through code that has not run as it stands runs it first, and starts from its top.
  const fresh = outcome !== undefined && !lab.stale.value;
  const canAdvance = idle && (!fresh || step < outcome.steps);
  const canGoBack = idle && outcome !== undefined && step > 0;
  const advance = async (next: () => number): Promise<void> => {
    if (!fresh) await lab.run(0);
    lab.goTo(next());
  };
  const nextChange = (): number =>
    lab.shown.value?.outcome.marks.find((mark) => mark.step > lab.step.value)?.step ?? LAST_STEP;
  const run = ({ currentTarget, detail }: MouseEvent): void => {
    // The first click of a double one has turned Stop into Run, or Run into Stop.
    if (detail > 1) return;
    if (progress !== null) lab.stop();
    else if (!lab.awaitsAnswer.value) void lab.run(LAST_STEP);
    else (currentTarget as Element).closest(".frame")?.querySelector<HTMLElement>(".choice")?.focus();
  };
  const profiles = lab.profiles.value;

  return (
    <div class="toolbar" part="toolbar">
      <div class="transport">
        <div class="buttons">
          <button type="button" class="primary run" aria-keyshortcuts="Control+Enter" onClick={run}>
            {progress === null ? "Run" : "Stop"}
          </button>
          <Move enabled={canGoBack} onClick={() => lab.goTo(0)} label="To the start">
            <svg viewBox="0 0 10 10" aria-hidden="true">
              <path d="M1.5 1v8M8.5 1l-4 4 4 4" />
            </svg>
          </Move>
          <Move enabled={canGoBack} onClick={() => lab.goTo(lab.step.value - 1)}>
            <span aria-hidden="true">‹ </span>Back
          </Move>
          <Move enabled={canAdvance} onClick={() => advance(() => lab.step.value + 1)}>
            Step<span aria-hidden="true"> ›</span>
          </Move>
          <Move enabled={canAdvance} onClick={() => advance(nextChange)}>
            Next change<span aria-hidden="true"> »</span>
          </Move>
        </div>
        {progress === null ? (
          <Scrubber outcome={outcome} />
        ) : (
          <div class="timeline">
            <progress aria-label="Running" />
            <span class="position">{counted(progress, "step")}</span>
          </div>
        )}
      </div>
      <div class="settings">
        <select
          aria-label="Profile"
          hidden={profiles.length === 0 && lab.failure.value !== ""}
          value={lab.profile.value}
          onChange={({ currentTarget }) => lab.setAttribute("profile", currentTarget.value)}
        >
          {profiles.map(({ name, label }) => (
            <option value={name}>{label}</option>
          ))}
        </select>
        <DrawerButton {...drawers} name="share">
          Share
        </DrawerButton>
      </div>
      {drawers.drawer === "share" && <Share />}
    </div>
  );
}
