// One widget's state. The components read its signals and call its methods; nothing else touches the engine's run.

import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  drawSeed,
  loadEngine,
  type Outcome,
  type Profile,
  type ProfileName,
  type Query,
  type Run,
  type Snapshot,
} from "../../wasm/index.ts";
import type { Emit } from "./events.ts";
import type { Exercise } from "./markup.ts";
import { describeChange, type Ending } from "./outcome-change.ts";
import { readPair } from "./pair.ts";
import { type Attributes, findMistake } from "./settings.ts";
import { Source } from "./source.ts";
import type { Theme } from "./theme.ts";
import type { Totals } from "./totals.ts";
import { messageOf } from "./words.ts";

export interface Program {
  readonly code: string;
  readonly setup: string;
  readonly language: "js" | "ts";
  readonly useDefineForClassFields: boolean;
  readonly profile: ProfileName;
  readonly maxSteps: number;
  readonly seed: number;
}

export interface Result {
  readonly program: Program;
  readonly run: Run;
  readonly outcome: Outcome;
}

export interface Verdict {
  readonly label: string;
  /** Undefined if the goal was not checked. */
  readonly met?: boolean;
  readonly message?: string;
}

/** What the reader points at. Everything drawn for the same line, map or object lights up with it. */
export interface Pointed {
  readonly line?: number;
  readonly map?: number;
  readonly object?: number;
}

/** How long the page waits for a replay: at first, and then at a time. */
const [REPLAY_MILLISECONDS, TURN_MILLISECONDS] = [250, 25];

export const LAST_STEP = Number.POSITIVE_INFINITY;

/** A trap is left for the snapshot to meet, and to report. */
function approach(run: Run, step: number, milliseconds: number): boolean {
  try {
    return run.approach(step, milliseconds);
  } catch {
    return true;
  }
}

type ProfileEnding = Ending & { readonly profile: ProfileName };

function endingOf({ program, run, outcome }: Result): ProfileEnding {
  return { profile: program.profile, outcome, snapshot: run.snapshot(outcome.steps) };
}

export class Lab extends Source {
  readonly pageTheme = signal<Theme>(undefined);
  /** The width that a picture may take, known before there is one so that it is laid out once. */
  readonly room = signal(0);
  readonly profiles = signal<readonly Profile[]>([]);
  readonly answer = signal<number | null>(null);
  readonly pointed = signal<Pointed>({});
  /** The line that a link in the text has led to. It stays lit until the reader does something else. */
  readonly pinned = signal<{ line: number } | null>(null);
  /** That link, until the reader is back at it. */
  readonly wayBack = signal<HTMLElement | null>(null);
  /** The two widgets that the playground compares, while this is one of them. */
  readonly comparison = signal<readonly [Lab, Lab] | null>(null);
  readonly query = signal<Query>({});
  readonly result = signal<Result | null>(null);
  /** The steps so far of a run that is taking more than one slice. */
  readonly progress = signal<number | null>(null);
  /** Why there is no result, when that is not the program's fault. */
  readonly failure = signal("");
  readonly profileNote = signal("");
  /** The totals of an earlier run, kept for the Cost view to compare with. */
  readonly baseline = signal<Totals | undefined>(undefined);
  readonly judged = signal<{ result: Result; exercise: Exercise; verdicts: readonly Verdict[] } | null>(null);
  readonly step = signal(0);
  /** The step that a long replay is on its way to. */
  readonly destination = signal<number | null>(null);
  readonly pointedLine = computed(() => this.pinned.value?.line ?? this.pointed.value.line);
  readonly awaitsAnswer = computed(() => this.markup.value.prediction !== undefined && this.answer.value === null);
  /** The result, unless a prediction hides it. */
  readonly shown = computed(() => (this.awaitsAnswer.value ? null : this.result.value));
  /** The code has been edited since it ran, so the result's line numbers may be wrong. */
  readonly stale = computed(() => this.result.value !== null && this.result.value.program.code !== this.code.value);
  /** The result, if it is that of the code on show and no other is on its way. */
  readonly fresh = computed(() => (this.stale.value || this.progress.value !== null ? null : this.shown.value));
  /** The exercise's, if they are those of the code on show. */
  readonly verdicts = computed(() => {
    const judged = this.judged.value;
    const isCurrent = judged?.result === this.fresh.value && judged.exercise === this.markup.value.exercise;
    return isCurrent ? judged.verdicts : null;
  });
  /** A replay can trap where the run did not. That spoils one step, and not the widget. */
  readonly replay = computed<{ snapshot?: Snapshot; failure?: string }>(() => {
    try {
      return { snapshot: this.shown.value?.run.snapshot(this.step.value, this.query.value) };
    } catch (error) {
      return { failure: `The engine could not show this step. ${messageOf(error)}` };
    }
  });
  readonly snapshot = computed(() => this.replay.value.snapshot ?? null);

  /** That of the latest run. */
  private seed?: number;
  private running: Run | null = null;
  /** Counts the calls of `run` and `release`, so that a run can tell when it has been overtaken. */
  private generation = 0;

  constructor(
    readonly emit: Emit,
    /** For a choice of the reader's. Null removes the attribute. */
    readonly setAttribute: (name: keyof Attributes, value: string | null) => void,
  ) {
    super();
  }

  /** Runs the code, and then shows `step`. A repeat is for a change of settings, and differs in nothing else. */
  async run(step: number, isRepeat = false): Promise<void> {
    const generation = this.abandon();
    const current = (): boolean => generation === this.generation;
    try {
      const [engine] = await Promise.all([loadEngine(), this.settle()]);
      if (!current()) return;
      this.profiles.value = engine.profiles;
      const mistake = findMistake(
        this.attributes.value,
        engine.profiles.map(({ name }) => name),
      );
      if (mistake) throw new Error(mistake);

      const code = this.code.value;
      const options = {
        setup: this.markup.value.setup,
        profile: this.profile.value,
        maxSteps: this.budget,
        seed: this.chooseSeed(isRepeat && code === this.result.value?.program.code),
        useDefineForClassFields: this.attributes.value["assign-fields"] === undefined,
      };
      // Taken now, since a run that is short of memory takes that of the one before.
      const before = this.endingInOtherProfile(code);
      const attempt = async (language: Program["language"]): Promise<Result> => {
        const run = engine.run(code, {
          ...options,
          language,
          onProgress: (steps) => {
            if (current()) this.progress.value = steps;
          },
        });
        this.running = run;
        return { program: { ...options, code, language }, run, outcome: await run.outcome };
      };
      let result = await attempt(this.language.value === "ts" ? "ts" : "js");
      if (current() && this.language.value === "auto" && result.outcome.error?.typescript) {
        result.run.dispose();
        result = await attempt("ts");
      }
      if (current()) await this.show(result, step, before);
    } catch (error) {
      if (!current()) return;
      this.release();
      this.failure.value = `shapelab could not run this code. ${messageOf(error)}`;
    }
  }

  stop(): void {
    this.running?.stop();
  }

  /** Frees the engine's memory. The reader's code stays. */
  release(): void {
    this.abandon();
    const result = this.result.value;
    this.result.value = null;
    result?.run.dispose();
  }

  goTo(step: number): void {
    const result = this.result.value;
    const clamped = Math.max(0, Math.min(step, result?.outcome.steps ?? 0));
    if (result && clamped !== (this.destination.value ?? this.step.value)) void this.travel(result, clamped);
  }

  /** Goes to the next change on a line, starting over after its last. */
  visitLine(line: number): void {
    const marks =
      this.shown.value?.outcome.marks.filter((mark) => mark.places.some((place) => place.line === line)) ?? [];
    const mark = marks.find(({ step }) => step > this.step.value) ?? marks[0];
    if (mark) this.goTo(mark.step);
  }

  edit(code: string): void {
    if (code === this.code.value) return;
    this.versions.type(code, this.original.value);
    this.change(code);
  }

  /** Puts other code in the editor and runs it. The reader's stays among their versions, and Undo brings it back. */
  replace(code: string): void {
    const before = code === this.discarded.value ? null : this.edited.value;
    this.versions.replace(code, this.original.value);
    this.change(code);
    this.discarded.value = before;
    void this.run(LAST_STEP);
  }

  open(more: Query): void {
    this.query.value = { ...this.query.value, ...more };
  }

  unfoldMap(map: number): void {
    this.open({ openMaps: [...new Set([...(this.query.value.openMaps ?? []), map])] });
  }

  /** Runs that are set side by side get the same random numbers. */
  private chooseSeed(isRepeat: boolean): number {
    const leader = this.comparison.value?.[0] ?? this;
    const isCompared = isRepeat || this.comparison.value !== null || this.baseline.value !== undefined;
    leader.seed = leader.fixedSeed ?? (isCompared ? leader.seed : undefined) ?? drawSeed();
    return leader.seed;
  }

  private change(code: string): void {
    this.setCode(code);
    this.emit("shapelab-edit", { code });
  }

  private abandon(): number {
    this.running?.dispose();
    this.running = null;
    this.progress.value = null;
    this.destination.value = null;
    return ++this.generation;
  }

  private async show(result: Result, wanted: number, other?: ProfileEnding): Promise<void> {
    const before = this.result.value;
    const { program, outcome } = result;
    const isCompared = other && outcome.status !== "stopped";
    const note = isCompared ? describeChange(other, endingOf(result), this.profileLabel(other.profile)) : "";
    const step = Math.min(wanted, outcome.steps);
    const isNear = approach(result.run, step, REPLAY_MILLISECONDS);
    const { pair } = this.attributes.value;
    this.running = null;
    batch(() => {
      this.progress.value = null;
      this.failure.value = "";
      this.profileNote.value = note;
      this.query.value = pair ? { compare: readPair(pair, result.run.snapshot(step)) } : {};
      this.step.value = isNear ? step : 0;
      this.result.value = result;
    });
    before?.run.dispose();
    this.emit("shapelab-run", {
      code: program.code,
      language: program.language,
      profile: program.profile,
      steps: outcome.steps,
      output: outcome.console.map(({ text }) => text).join("\n"),
      error: outcome.error?.message ?? null,
    });
    if (isNear) this.reportStep();
    else await this.travel(result, step);
  }

  /** Shows a step: at once, unless its replay is long. Then the page stays responsive, and another step may overtake it. */
  private async travel(result: Result, step: number): Promise<void> {
    let milliseconds = this.destination.value === null ? REPLAY_MILLISECONDS : TURN_MILLISECONDS;
    while (!approach(result.run, step, milliseconds)) {
      this.destination.value = step;
      await new Promise((resolve) => setTimeout(resolve));
      if (this.destination.value !== step || this.result.value !== result) return;
      milliseconds = TURN_MILLISECONDS;
    }
    batch(() => {
      this.destination.value = null;
      this.step.value = step;
    });
    this.reportStep();
  }

  /** That of the result on show, if this code is about to run again in another profile. */
  private endingInOtherProfile(code: string): ProfileEnding | undefined {
    const result = this.result.value;
    const isSwitch = result?.program.code === code && result.program.profile !== this.profile.value;
    return isSwitch && result.outcome.status !== "stopped" ? endingOf(result) : undefined;
  }

  profileLabel(profile: ProfileName): string {
    return this.profiles.value.find(({ name }) => name === profile)?.label ?? profile;
  }

  private reportStep(): void {
    const snapshot = this.snapshot.value;
    if (snapshot) this.emit("shapelab-step", { step: snapshot.step, line: snapshot.line });
  }
}

export const LabContext = createContext<Lab | null>(null);

export function useLab(): Lab {
  return useContext(LabContext) as Lab;
}
