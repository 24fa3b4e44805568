// An example is a fence of code, with the fences that follow it: its set-up, claims, goals and answers.

import type { Program } from "../claims/check.ts";
import { type Claim, ClaimSyntaxError, oneOf, PROFILES, parseClaim } from "../claims/parse.ts";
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

const VIEWS = ["heap", "descriptors", "bits", "caches", "cost", "findings"];
const OPTIONS = ["id", "views", "profile", "step", "max-steps", "readonly"] as const;
const ROLES = ["run", "setup", "solution", "wrong"] as const;
const LANGUAGES: Readonly<Record<string, Program["language"]>> = {
  js: "js",
  javascript: "js",
  ts: "ts",
  typescript: "ts",
};

export const NAME = /^[a-z][a-z0-9-]*$/;
export const NAME_ADVICE = "lower-case letters, digits and hyphens";

const wordsOf = (block: Block): string[] =>
  block.type === "fence" ? (block.tokens[0].info.match(/(?:[^\s"]|"[^"]*")+/g) ?? []) : [];

const codeOf = (block: Block): string => block.tokens[0].content.replace(/\n$/, "");

export const isCode = (block: Block): boolean => Object.hasOwn(LANGUAGES, wordsOf(block)[0] ?? "");

/** The role of a fence that belongs to the example before it. */
export function companionRole(block: Block): string | undefined {
  const [first, second] = wordsOf(block);
  if (first === "claims" || first === "goals") return first;
  return isCode(block) && ["setup", "solution", "wrong"].includes(second) ? second : undefined;
}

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
  const value = rest.join("=").replaceAll('"', "");
  const option = oneOf("option", name, OPTIONS);
  if (option === "profile") oneOf("profile", value, PROFILES);
  if (option === "views") for (const view of value.split(/[ ,]+/)) oneOf("view", view, VIEWS);
  if (option === "id" && !NAME.test(value)) throw new ClaimSyntaxError(`an id is ${NAME_ADVICE}`);
  if (option.includes("step") && !/^\d+$/.test(value)) throw new ClaimSyntaxError(`${option} is a whole number`);
  return [option, value];
}

export function readExample(block: Block, report: Report): Example {
  const [language, role, ...options] = wordsOf(block);
  const attributes: Record<string, string> = {};
  if (role) attempt(block.line, report, () => oneOf("role", role, ROLES));
  for (const word of options) {
    attempt(block.line, report, () => Object.assign(attributes, Object.fromEntries([readOption(word)])));
  }
  const program: Program = {
    code: codeOf(block),
    language: LANGUAGES[language],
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
  return claims;
}

export function addCompanion(example: Example, block: Block, report: Report): void {
  const role = companionRole(block);
  const answer = { line: block.line, code: codeOf(block) };
  if (role === "claims" || role === "goals") example[role].push(...readClaims(block, report));
  else if (role === "wrong") example.wrongAnswers.push(answer);
  else if (role === "setup" && example.program.setup === undefined) {
    example.program = { ...example.program, setup: answer.code };
  } else if (role === "solution" && !example.solution) example.solution = answer;
  else report(block.line, `this example already has its ${role}`);
}
