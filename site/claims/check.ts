// Checks a claim by running the program with a probe added. Each claim has a run of its own,
// because a probe may disturb what another would look at.

import type { Claim, Measure, Profile, Statement } from "./parse.ts";

export interface Program {
  readonly code: string;
  readonly setup?: string;
  readonly language: "js" | "ts";
  readonly profile: Profile;
  readonly maxSteps?: number;
  readonly useDefineForClassFields?: boolean;
}

export const TRACE_FLAGS = ["--trace-generalization", "--trace-migration", "--trace-deopt"] as const;

export interface Job extends Omit<Program, "setup"> {
  /** Turns on TRACE_FLAGS. */
  readonly traced: boolean;
}

export interface Outcome {
  readonly output: string;
  readonly error?: string;
}

/** Runs a script to its end on some engine, with natives allowed. */
export type Runner = (job: Job) => Promise<Outcome>;

const LONGEST_SHOWN = 40;

const code = (text: string): string => `\`${text}\``;
const quote = (lines: readonly string[]): string =>
  lines.length === 0 ? "nothing" : lines.slice(0, 8).map(code).join(", ") + (lines.length > 8 ? ", …" : "");
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function topic({ name, fact, subject, key }: Measure): string {
  const text = code(key ? `${subject}.${key}` : subject);
  return name === "value" ? text : `${capitalised(fact.phrase)} of ${text}`;
}

const wanted = ({ relation, expected }: Measure): string => `${relation} ${code(expected)}`.trim();

/** The claim as a sentence, with code between backticks. */
export function sentenceFor({ statement, label }: Claim): string {
  if (label) return label;
  switch (statement.type) {
    case "measure":
      return `${topic(statement)} is ${wanted(statement)}`;
    case "maps":
      return `${code(statement.first)} and ${code(statement.second)} ${sharing(statement.same)}`;
    case "prints":
      return `The program prints ${quote(statement.lines)}`;
    case "includes":
      return `The output includes ${code(statement.text)}`;
    case "throws":
      return `The program throws ${code(statement.text)}`;
  }
}

const sharing = (same: boolean): string => (same ? "share a map" : "have different maps");

export function runProgram(run: Runner, { setup, ...program }: Program, traced = false): Promise<Outcome> {
  return run({ ...program, code: setup ? `${setup}\n;${program.code}` : program.code, traced });
}

interface Probe {
  readonly subject: string;
  readonly key?: string;
  readonly statements: string;
  readonly traced?: boolean;
}

/** What the probe printed the first time it was reached, or why it was not. */
async function ask(run: Runner, program: Program, probe: Probe, afterLine?: number): Promise<Outcome> {
  // A program cannot guess this, so it cannot print an answer of its own.
  const marker = `probe ${Math.random()}`;
  const mark = `console.log("${marker}");`;
  const asking = `(it, key) => { ${mark} ${probe.statements} ${mark} }`;
  const lines = program.code.split("\n");
  if (afterLine !== undefined && (afterLine < 1 || afterLine > lines.length)) {
    return { output: "", error: `there is no line ${afterLine}` };
  }
  lines.splice(afterLine ?? lines.length, 0, `;(${asking})((${probe.subject}), "${probe.key ?? ""}");`);
  const { output, error } = await runProgram(run, { ...program, code: lines.join("\n") }, probe.traced);
  const parts = output.split(`${marker}\n`);
  return parts.length > 2 ? { output: parts[1] } : { output: "", error: error ?? "the run never got there" };
}

function holds({ relation, expected }: Measure, actual: string): boolean {
  if (relation === "at most") return Number(actual) <= Number(expected);
  if (relation === "at least") return Number(actual) >= Number(expected);
  return (actual === expected) !== (relation === "not");
}

function judgeMeasure(measure: Measure, printed: string, labelled: boolean): string | undefined {
  const actual = measure.fact.read(printed);
  // A long expression is the author's test rig. The label has already said what it tries.
  const about = labelled && measure.subject.length > LONGEST_SHOWN ? capitalised(measure.fact.phrase) : topic(measure);
  if (actual === undefined) return `${about} cannot be read: there is no such object, field or store.`;
  if (holds(measure, actual)) return undefined;
  const aim = measure.relation === "not" ? "should not be" : `should be ${wanted(measure)}`;
  return `${about} is ${code(actual.length > 200 ? `${actual.slice(0, 200)}…` : actual)}, but ${aim}.`;
}

function judgeRun(statement: Statement, { output, error }: Outcome): string | undefined {
  if (statement.type === "throws") {
    if (error?.includes(statement.text)) return undefined;
    return `The program should throw ${code(statement.text)}, but ${error ? `throws ${code(error)}` : "does not"}.`;
  }
  if (statement.type === "includes" && !output.includes(statement.text)) {
    return `The output does not include ${code(statement.text)}.`;
  }
  if (statement.type === "prints" && error !== undefined) return `The program stops with ${code(error)}.`;
  const lines = output === "" ? [] : output.replace(/\n$/, "").split("\n");
  if (statement.type === "prints" && JSON.stringify(lines) !== JSON.stringify(statement.lines)) {
    return `The program prints ${quote(lines)}, but should print ${quote(statement.lines)}.`;
  }
  return undefined;
}

/** What is wrong, in a sentence, or undefined if the claim holds. */
export async function checkClaim(run: Runner, original: Program, claim: Claim): Promise<string | undefined> {
  const { statement } = claim;
  const program = { ...original, profile: claim.profile ?? original.profile };
  if (statement.type !== "measure" && statement.type !== "maps") {
    return judgeRun(statement, await runProgram(run, program, statement.type === "includes"));
  }
  const probe: Probe =
    statement.type === "measure"
      ? { ...statement, statements: statement.fact.probe, traced: statement.fact.traced }
      : {
          subject: `{ first: (${statement.first}), second: (${statement.second}) }`,
          statements: `if (Object(it.first) !== it.first || Object(it.second) !== it.second) {
            throw new TypeError("only objects have maps to compare");
          }
          console.log(%HaveSameMap(it.first, it.second));`,
        };
  const { output, error } = await ask(run, program, probe, claim.afterLine);
  if (error !== undefined) return `This could not be checked: ${error}`;
  if (statement.type === "measure") return judgeMeasure(statement, output, claim.label !== undefined);
  if (output.trim() === String(statement.same)) return undefined;
  return `${code(statement.first)} and ${code(statement.second)} ${sharing(!statement.same)}.`;
}
