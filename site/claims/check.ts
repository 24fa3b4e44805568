// Decides which claims hold of a program. The widget, the lesson build and grading all come here.

import type { Claim, Measure, SameMap, Statement } from "./parse.ts";
import { ask, type Question, type Reply } from "./probe.ts";
import type { Fault, Outcome, Program, Runner } from "./program.ts";
import { widenings } from "./widenings.ts";
import { code, quote, sentence, sharing, topic, wanted } from "./words.ts";

export type { Program, Runner };

const SAME_MAP: Question = {
  needs: [
    ["isObject(it)", "first"],
    ["isObject(key)", "second"],
  ],
  probe: 'print("answer", %HaveSameMap(it, key));',
};

const unchecked = (about: string, { fault }: Reply): string =>
  `${about} could not be checked: ${fault ? code(fault.message) : "the run never got there"}`;

function holds({ relation, expected }: Measure, actual: string): boolean {
  if (relation === "at most") return Number(actual) <= Number(expected);
  if (relation === "at least") return Number(actual) >= Number(expected);
  return (actual === expected) !== (relation === "not");
}

function judgeMeasure(measure: Measure, reply: Reply): string | undefined {
  const { fact, subject, key = "", relation, expected } = measure;
  if (reply.refusal) {
    const shown = reply.actual && reply.actual !== subject ? `: it is ${code(reply.actual)}` : "";
    return `${code(subject)} ${reply.refusal.replace("KEY", () => code(key))}${shown}`;
  }
  if (reply.answer === undefined) return unchecked(topic(measure), reply);
  const actual = fact.read(reply.answer, relation ? undefined : expected);
  if (actual === undefined) return `${code(subject)} ${fact.unreadable ?? `does not show ${fact.phrase}`}`;
  if (holds(measure, actual)) return undefined;
  const aim = relation === "not" ? "should not be" : `should be ${wanted(measure, reply.expected || expected)}`;
  return `${topic(measure)} is ${code((fact.values === "literal" && reply.actual) || actual)}, but ${aim}`;
}

function judgeMaps(statement: SameMap, reply: Reply): string | undefined {
  const pair = `${code(statement.first)} and ${code(statement.second)}`;
  if (reply.refusal) return `${code(statement[reply.refusal as "first" | "second"])} is not an object`;
  if (reply.answer === undefined) return unchecked(pair, reply);
  return reply.answer === String(statement.same) ? undefined : `${pair} ${sharing(!statement.same)}`;
}

function judgeRun(statement: Statement, { output, fault }: Outcome): string | undefined {
  if (statement.type === "throws") {
    if (fault?.message.includes(statement.text)) return undefined;
    return `the program should throw ${code(statement.text)}, but ${fault ? `throws ${code(fault.message)}` : "does not"}`;
  }
  if (statement.type === "never widens") {
    const found = widenings(output).find(({ to }) => to === statement.to);
    return found && `the field ${code(found.field)} widens from ${found.from} to ${found.to}`;
  }
  if (statement.type === "includes" && !output.includes(statement.text)) {
    return `the output does not include ${code(statement.text)}`;
  }
  if (statement.type === "prints" && fault) return stopsWith(fault);
  const lines = output === "" ? [] : output.replace(/\n$/, "").split("\n");
  if (statement.type === "prints" && JSON.stringify(lines) !== JSON.stringify(statement.lines)) {
    return `the program prints ${quote(lines)}, but should print ${quote(statement.lines)}`;
  }
  return undefined;
}

const stopsWith = (fault: Fault): string =>
  `the program stops${fault.line ? ` on line ${fault.line}` : ""} with ${code(fault.message)}`;

/** A program on trial against some claims. It meets none if it ends in an error, unless one of them says `throws`. */
export class Trial {
  readonly #outcomes = new Map<string, Promise<Outcome>>();

  constructor(
    private readonly run: Runner,
    private readonly program: Program,
    private readonly claims: readonly Claim[],
  ) {}

  /** Of a run with nothing added. */
  outcome(profile = this.program.profile, traced = false): Promise<Outcome> {
    const key = `${profile} ${traced}`;
    const outcome = this.#outcomes.get(key) ?? this.run({ ...this.program, profile, traced });
    this.#outcomes.set(key, outcome);
    return outcome;
  }

  /** The error that fails every claim. */
  async fault(profile = this.program.profile): Promise<Fault | undefined> {
    if (this.claims.some(({ statement }) => statement.type === "throws")) return undefined;
    return (await this.outcome(profile)).fault;
  }

  /** What is wrong, in a sentence, or undefined if the claim holds. */
  async failure(claim: Claim): Promise<string | undefined> {
    const fault = (await this.fault()) ?? (await this.fault(claim.profile));
    if (fault) return `${sentence({ statement: claim.statement }, stopsWith(fault))}.`;
    const clause = await this.#judge(claim);
    return clause && `${sentence(claim, clause)}.`;
  }

  async allHold(): Promise<boolean> {
    for (const claim of this.claims) if (await this.failure(claim)) return false;
    return true;
  }

  async #judge({
    statement,
    profile = this.program.profile,
    afterLine,
    afterCode,
  }: Claim): Promise<string | undefined> {
    const program = { ...this.program, profile };
    if (statement.type === "maps") {
      const asking = { subject: statement.first, key: statement.second, afterLine, afterCode };
      return judgeMaps(statement, await ask(this.run, program, SAME_MAP, asking));
    }
    if (statement.type === "measure") {
      const { fact, subject, key } = statement;
      const expected = fact.values === "literal" ? statement.expected : undefined;
      const asking = { subject, key: JSON.stringify(key), expected, afterLine, afterCode };
      return judgeMeasure(statement, await ask(this.run, program, fact, asking));
    }
    const traced = statement.type === "includes" || statement.type === "never widens";
    return judgeRun(statement, await this.outcome(profile, traced));
  }
}
