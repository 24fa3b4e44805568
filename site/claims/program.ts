// A program, and what it takes to run one. Claims are checked through this alone, so any engine can answer them.

import type { Profile } from "./parse.ts";

export interface Program {
  readonly code: string;
  /** A script of its own, which runs first in the same global scope. */
  readonly setup?: string;
  readonly language: "js" | "ts";
  readonly profile: Profile;
  readonly maxSteps?: number;
  /** Of `Math.random`. It is 0 unless given, so that a verdict does not change from run to run. */
  readonly seed?: number;
  readonly useDefineForClassFields?: boolean;
}

export const TRACE_FLAGS = ["--trace-generalization", "--trace-migration", "--trace-deopt"] as const;

export interface Job extends Program {
  /** Turns on TRACE_FLAGS. */
  readonly traced: boolean;
}

/** The error or limit that ended a run. */
export interface Fault {
  readonly message: string;
  /** In `code`, if it was there and the engine says where. */
  readonly line?: number;
  /** It is a syntax error that TypeScript would not have. */
  readonly typescript?: boolean;
  /** More steps would let the run go further. */
  readonly overBudget?: boolean;
}

export interface Outcome {
  readonly output: string;
  readonly fault?: Fault;
}

/** Runs a program to its end on some engine, with natives allowed. */
export type Runner = (job: Job) => Promise<Outcome>;
