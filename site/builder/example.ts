// An example is a fence of code, with the fences that follow it: its set-up, claims, goals and answers.

import type { Program } from "../claims/check.ts";
import { type Claim, ClaimSyntaxError, oneOf, PROFILES, parseClaim } from "../claims/parse.ts";
import { parseCount, VIEW_TITLES } from "../widget/settings.ts";
import { CODE_ROLES, COMPANIONS, readFence } from "./fence.ts";
import type { Block, Report } from "./source.ts";

export interface WrittenClaim {
  readonly line: number;
  readonly text: string;
  readonly claim: Claim;
}

export interface Answer {
  readonly line: number;
  readonly code: string;
}

export interface Example {
  readonly line: number;
  readonly runnable: boolean;
  /** The widget's attributes, as written on the fence. */
  readonly attributes: Record<string, string>;
  program: Program;
  readonly claims: WrittenClaim[];
  readonly goals: WrittenClaim[];
  solution?: Answer;
  readonly wrongAnswers: Answer[];
}

const OPTIONS = ["id", "views", "profile", "step", "max-steps", "readonly"] as const;

export const NAME = /^[a-z][a-z0-9-]*$/;
export const NAME_ADVICE = "lower-case letters, digits and hyphens";

const codeOf = (block: Block): string => block.tokens[0].content.replace(/\n$/, "");

export const isCode = (block: Block): boolean => readFence(block.tokens[0]).language !== undefined;

/** The role of a fence that belongs to the example before it. */
export const companionRole = (block: Block): string | undefined =>
  COMPANIONS.find((role) => role === readFence(block.tokens[0]).role);

function attempt(line: number, report: Report, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof ClaimSyntaxError)) throw error;
    report(line, error.message);
  }
}

function readOption(word: string): [string, string] {
  const [name, ...rest] = word.split("=");
  const option = oneOf("option", name.toLowerCase(), OPTIONS);
  const value = rest.join("=").replace(/["']/g, "");
  const expect = (met: boolean, what: string): void => {
    if (!met) throw new ClaimSyntaxError(`${option} ${what}`);
  };
  switch (option) {
    case "id":
      expect(NAME.test(value), `is ${NAME_ADVICE}, as in id=my-name`);
      return [option, value];
    case "profile":
      return [option, oneOf("profile", value.toLowerCase(), PROFILES)];
    case "views":
      for (const view of value.toLowerCase().split(/[ ,]+/)) oneOf("view", view, Object.keys(VIEW_TITLES));
      return [option, value];
    case "readonly":
      expect(!/^(false|no|0)$/i.test(value), "takes no value; leave it out to let the reader edit");
      return [option, ""];
    default: {
      const least = option === "step" ? 0 : 1;
      expect((parseCount(value) ?? -1) >= least, `is a whole number from ${least}, as in ${option}=100`);
      return [option, String(parseCount(value))];
    }
  }
}

export function readExample(block: Block, report: Report): Example {
  const { language = "js", role, options } = readFence(block.tokens[0]);
  const attributes: Record<string, string> = {};
  if (role) attempt(block.line, report, () => oneOf("role", role, CODE_ROLES));
  for (const word of options) {
    attempt(block.line, report, () => {
      const [name, value] = readOption(word);
      if (name in attributes) report(block.line, `${name} is given twice, and only the last counts`, "warning");
      attributes[name] = value;
    });
  }
  const program: Program = {
    code: codeOf(block),
    language,
    profile: PROFILES.find((name) => name === attributes.profile) ?? PROFILES[0],
    ...(attributes["max-steps"] && { maxSteps: Number(attributes["max-steps"]) }),
  };
  return { line: block.line, runnable: role === "run", attributes, program, claims: [], goals: [], wrongAnswers: [] };
}

function readClaims(block: Block, report: Report): WrittenClaim[] {
  const claims: WrittenClaim[] = [];
  for (const [index, written] of codeOf(block).split("\n").entries()) {
    const [line, text] = [block.line + 1 + index, written.trim()];
    if (text && !text.startsWith("//"))
      attempt(line, report, () => claims.push({ line, text, claim: parseClaim(text) }));
  }
  if (!codeOf(block).trim()) report(block.line, "this fence is empty, so nothing is checked", "warning");
  return claims;
}

export function addCompanion(example: Example, block: Block, report: Report): void {
  const role = companionRole(block);
  const [option] = readFence(block.tokens[0]).options;
  if (option) report(block.line, `a ${role} fence takes no options, so "${option}" would do nothing`);
  const answer = { line: block.line, code: codeOf(block) };
  if (role === "claims" || role === "goals") example[role].push(...readClaims(block, report));
  else if (role === "wrong") example.wrongAnswers.push(answer);
  else if (role === "setup" && example.program.setup === undefined) {
    example.program = { ...example.program, setup: answer.code };
  } else if (role === "solution" && !example.solution) example.solution = answer;
  else report(block.line, `this example already has its ${role}`);
}
