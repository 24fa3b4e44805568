// The engine's API, for browsers and Node. Importing it has no side effects.
import { RecordedClock } from "./clock.ts";
import { Machine, type Program } from "./machine.ts";
import { loadModule } from "./module.ts";
import type { Bits, Outcome, ProfileName, Query, Snapshot } from "./snapshot.ts";
import { hasOverflowed, Timeline } from "./timeline.ts";

export * from "./snapshot.ts";

export interface Profile {
  name: ProfileName;
  /** "Node 22 · V8 12.4". */
  label: string;
}

export interface RunOptions {
  profile?: ProfileName;
  language?: "js" | "ts";
  /** TypeScript's option of that name. True by default. */
  useDefineForClassFields?: boolean;
  /** 10 million by default. */
  maxSteps?: number;
  /** A whole number that fixes what `Math.random` gives. By default, each run draws its own. */
  seed?: number;
  /** The name that error reports give the code. */
  fileName?: string;
  /** A hidden script that runs first, in the same global scope. It has no steps, lines, notes or costs. */
  setup?: string;
  /** A hidden script that runs last, in the same global scope. It shows in `Outcome.check` and in no snapshot. */
  check?: string;
  /** V8's trace flags. What they print goes to the console. */
  flags?: ("--trace-generalization" | "--trace-migration" | "--trace-deopt")[];
  /** Called between slices of a long run. */
  onProgress?: (steps: number) => void;
}

/** One program on an instance of its own. It runs in slices, so the page stays responsive. */
export interface Run {
  /** Settles when the program ends, fails or is stopped. A fault of the program, even a trap, never rejects it; a wrong option does. */
  readonly outcome: Promise<Outcome>;
  /** Ends the run after the current slice. What has run can be stepped through. */
  stop(): void;
  /** The state after a step, which is clamped to the run. Call it once `outcome` has settled. */
  snapshot(step: number, query?: Query): Snapshot;
  /** Replays towards a step for about so many milliseconds. True once its snapshot needs no long replay. */
  approach(step: number, milliseconds: number): boolean;
  /** The bits of a `Value.word` or of a number, in this run's profile, with one bit flipped if asked. */
  bits(value: string | number, flip?: number): Bits;
  /** Stops the run and frees its memory. */
  dispose(): void;
}

export interface Engine {
  readonly profiles: Profile[];
  run(code: string, options?: RunOptions): Run;
}

export const DEFAULT_MAX_STEPS = 10_000_000;

/** Fewer than the calls that fill the stack. */
const FEW_STEPS = 10_000;

export const drawSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

function programOf(code: string, options: RunOptions): Program {
  const { profile = "node22", language = "js", maxSteps = DEFAULT_MAX_STEPS, useDefineForClassFields = true } = options;
  const words = [
    `--profile=${profile}`,
    `--language=${language}`,
    `--max-steps=${maxSteps}`,
    `--seed=${options.seed ?? drawSeed()}`,
    `--use-define-for-class-fields=${useDefineForClassFields}`,
    ...(options.flags ?? []),
    "--",
    options.fileName ?? `code.${language}`,
  ];
  return { words, setup: options.setup ?? "", code, check: "" };
}

/** Recursion such as `return n * f(n - 1)` finishes no statement. It is run again, with a step for each call. */
function hasOverflowedUnseen(outcome: Outcome): boolean {
  return hasOverflowed(outcome) && outcome.steps < FEW_STEPS;
}

function startRun(module: WebAssembly.Module, code: string, options: RunOptions): Run {
  const program = programOf(code, options);
  const clock = new RecordedClock();
  const timelineOf = (each: Program): Timeline => new Timeline(module, each, clock);
  let timeline: Timeline | undefined;
  let isStopped = false;

  function goesOn(steps: number): boolean {
    if (!isStopped) options.onProgress?.(steps);
    return !isStopped;
  }

  async function record(): Promise<Outcome> {
    timeline = timelineOf(program);
    const outcome = await timeline.record(goesOn);
    if (hasOverflowedUnseen(outcome) && !isStopped) {
      const closer = timelineOf({ ...program, words: ["--step-calls", ...program.words] });
      const seen = await closer.record(goesOn);
      if (!timeline || seen.error?.report !== outcome.error?.report) return outcome;
      timeline = closer;
      return seen;
    }
    if (options.check === undefined || outcome.status !== "finished") return outcome;
    // A run of its own, so that nothing the check declares, calls or breaks reaches the reader's timeline.
    const checking = timelineOf({ ...program, check: options.check });
    const checked = await checking.record(goesOn);
    checking.giveUpMemory();
    const check = { console: checked.console.slice(outcome.console.length), error: checked.error };
    return checked.status === "stopped" ? { ...outcome, status: "stopped" } : { ...outcome, check };
  }

  function live(): Timeline {
    if (!timeline) throw new Error("This run has been disposed.");
    return timeline;
  }

  return {
    outcome: record(),
    snapshot: (step, query = {}) => live().snapshot(step, query),
    approach: (step, milliseconds) => live().approach(step, milliseconds),
    bits: (value, flip = -1) =>
      live().bits(typeof value === "string" ? value : `n${Object.is(value, -0) ? "-0" : value}`, flip),
    stop() {
      isStopped = true;
    },
    dispose() {
      isStopped = true;
      timeline?.giveUpMemory();
      timeline = undefined;
    },
  };
}

function engineOf(module: WebAssembly.Module): Engine {
  const machine = new Machine(module, { write() {}, clock: () => 0 });
  const profiles = machine.profiles().map(([name, label, version]) => ({
    name: name as ProfileName,
    label: `${label} · V8 ${version.split(".", 2).join(".")}`,
  }));
  return { profiles, run: (code, options = {}) => startRun(module, code, options) };
}

let loading: Promise<Engine> | undefined;

/** Fetches and compiles the engine. Later calls give the same one, unless this one failed. */
export function loadEngine(): Promise<Engine> {
  loading ??= loadModule().then(engineOf, (error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
