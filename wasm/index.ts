// The engine's API, for browsers and Node. Importing it has no side effects.
import type { Bits, Outcome, Query, Snapshot } from "./snapshot.ts";

export * from "./snapshot.ts";

export type ProfileName = "node22" | "node24" | "node26" | "chrome";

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
  /** The name that error reports give the code. */
  fileName?: string;
  /** Hidden code that runs first, in the same global scope. It has no steps, lines, notes or costs. */
  setup?: string;
  /** Hidden code that runs last, in the same global scope. It shows in `Outcome.check` and in no snapshot. */
  check?: string;
  /** Called between slices of a long run. */
  onProgress?: (steps: number) => void;
}

/** One program on an instance of its own. It runs in slices, so the page stays responsive. */
export interface Run {
  /** Settles when the program ends, fails or is stopped. A fault of the program, even a trap, never rejects it. */
  readonly outcome: Promise<Outcome>;
  /** Ends the run after the current slice. What has run can be stepped through. */
  stop(): void;
  /** The state after a step, which is clamped to the run. Call it once `outcome` has settled. */
  snapshot(step: number, query?: Query): Snapshot;
  /** The bits of a `Value.word` or of a number, in this run's profile, with one bit flipped if asked. */
  bits(value: string | number, flip?: number): Bits;
  /** Stops the run and frees its memory. */
  dispose(): void;
}

export interface Engine {
  readonly profiles: Profile[];
  run(code: string, options?: RunOptions): Run;
}

/** Fetches and compiles the engine. Later calls give the same one. */
export declare function loadEngine(): Promise<Engine>;
