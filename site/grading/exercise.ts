// Reads the teacher's own copy of an exercise: from a lesson file, a link, an iframe or a <shape-lab> element.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Element, Text } from "linkedom";
import { readLesson } from "../builder/document.ts";
import { type Claim, ClaimSyntaxError, PROFILES, parseClaim } from "../claims/parse.ts";
import type { Program } from "../claims/program.ts";
import { labelOf } from "../claims/words.ts";
import { readMarkup } from "../widget/markup.ts";
import { type Attributes, findMistake, isTypeScriptFile, LANGUAGES, parseCount } from "../widget/settings.ts";
import { readFragment } from "../widget/share/link.ts";
import { InputError, type Notify, readText } from "./files.ts";
import { fragmentsIn, htmlDocument } from "./links.ts";

export interface Goal {
  readonly text: string;
  readonly label: string;
  readonly claim: Claim;
}

export interface Exercise {
  /** Its `code` is the starting code. */
  readonly program: Program;
  /** An answer that does not parse as JavaScript may be TypeScript. */
  readonly guessesLanguage: boolean;
  readonly goals: readonly Goal[];
  readonly solution?: string;
}

/** What every form of an exercise comes down to. */
interface Written {
  readonly attributes: Attributes;
  readonly code: string;
  readonly setup?: string;
  readonly goals: readonly { readonly goal: string; readonly label?: string }[];
  readonly solution?: string;
}

/** One of the exercises in a file. Only the chosen one is read, so a mistake in another does not matter. */
interface Candidate {
  readonly name: string;
  readonly read: () => Written | Promise<Written>;
}

function readGoal({ goal, label }: Written["goals"][number]): Goal {
  try {
    const claim = parseClaim(goal);
    return { text: goal, label: label || labelOf(claim), claim };
  } catch (error) {
    throw error instanceof ClaimSyntaxError
      ? new InputError(`the goal "${goal}" has a mistake: ${error.message}`)
      : error;
  }
}

function exerciseOf({ attributes, code, setup, goals, solution }: Written): Exercise {
  const mistake = findMistake(attributes, PROFILES);
  if (mistake) throw new InputError(`the exercise has a mistake: ${mistake}`);
  if (goals.length === 0) throw new InputError("this is not an exercise: it has no goals");
  const language = LANGUAGES[attributes.language?.toLowerCase() ?? ""];
  const program: Program = {
    code,
    setup,
    language: language === "ts" ? "ts" : "js",
    profile: PROFILES.find((name) => name === attributes.profile?.toLowerCase()) ?? PROFILES[0],
    maxSteps: parseCount(attributes["max-steps"]),
    seed: parseCount(attributes.seed),
    useDefineForClassFields: attributes["assign-fields"] === undefined,
  };
  return { program, guessesLanguage: language === "auto", goals: goals.map(readGoal), solution };
}

async function fromLink(fragment: string, notify: Notify): Promise<Written> {
  const settings = await readFragment(fragment).catch(({ message }: Error) => {
    throw new InputError(`the exercise's link cannot be read. ${message}`);
  });
  if (settings.has("answer")) {
    notify("The exercise's link holds an answer. If it is a student's link, its goals may not be yours.");
  }
  const labels = settings.getAll("label");
  return {
    attributes: Object.fromEntries(settings),
    code: settings.get("code") ?? "",
    setup: settings.getAll("setup").join("\n"),
    goals: settings.getAll("goal").map((goal, index) => ({ goal, label: labels[index] })),
    solution: settings.get("solution") ?? undefined,
  };
}

function fromElement(element: HTMLElement): Written {
  // The widget's own reader expects a browser's classes.
  Object.assign(globalThis, { Element, Text });
  const { code, setup, typescript, exercise, mistake } = readMarkup(element);
  if (mistake) throw new InputError(`the exercise has a mistake. ${mistake}`);
  const attributes: Attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  if (typescript || isTypeScriptFile(attributes.src ?? "")) attributes.language ||= "ts";
  return { attributes, code: attributes.code ?? code, setup, goals: [], ...exercise };
}

function inPage(html: string, notify: Notify): Candidate[] {
  const page = htmlDocument(html);
  const elements = [...page.querySelectorAll<HTMLElement>("shape-lab:has([data-goal]), iframe[src*='#v=']")];
  const linked = (fragment: string) => () => fromLink(fragment, notify);
  if (elements.length === 0) return fragmentsIn(html).map((each, at) => ({ name: `${at + 1}`, read: linked(each) }));
  return elements.map((element, at) => ({
    name: element.id || `${at + 1}`,
    read: element.matches("iframe")
      ? linked(fragmentOf(element.getAttribute("src") ?? ""))
      : () => fromElement(element),
  }));
}

/** As a browser reads an address, which may be written over several lines. */
const fragmentOf = (address: string): string =>
  new URL(address.slice(address.indexOf("#")), "https://example.org").hash;

function inLesson(path: string, text: string): Candidate[] {
  const problems: { line: number; message: string }[] = [];
  const place = { path: resolve(path), address: "", firstAddress: "" };
  const alone = { addresses: new Map(), definitions: new Map(), attachments: new Map() };
  const { parts } = readLesson(place, alone, (line, message, weight) => {
    if (weight !== "warning") problems.push({ line, message });
  });
  const lines = text.split("\n");
  return parts.flatMap((part) => {
    if (part.type !== "exercise" || !part.example) return [];
    const { line: start, attributes, program, goals, solution } = part.example;
    const read = (): Written => {
      // Only the exercise's fences count. Its hints may link to files that are not here.
      const end = lines.findIndex((line, index) => index >= start && line.startsWith(":::"));
      const problem = problems.find(({ line }) => line >= start && line <= end && !lines[line - 1].startsWith(">"));
      if (problem) throw new InputError(`${path}:${problem.line}: ${problem.message}`);
      return {
        ...program,
        attributes: { ...attributes, language: program.language },
        goals: goals.map(({ text }) => ({ goal: text })),
        solution: solution?.code,
      };
    };
    return [{ name: part.id, read }];
  });
}

function choose(candidates: readonly Candidate[], path: string, name?: string): Candidate {
  const names = candidates.map((candidate) => `${path}#${candidate.name}`).join(", ");
  if (candidates.length === 0) throw new InputError(`${path}: there is no exercise with goals here`);
  if (name === undefined && candidates.length > 1) throw new InputError(`name one of the exercises: ${names}`);
  const chosen = candidates.find((candidate) => name === undefined || candidate.name === name);
  if (!chosen) throw new InputError(`there is no exercise "${name}". Name one of: ${names}`);
  return chosen;
}

async function find(given: string, notify: Notify): Promise<Written> {
  if (given.trimStart().startsWith("<")) return choose(inPage(given, notify), "EXERCISE").read();
  if (/#v=\d+$/.test(given)) throw new InputError("the exercise's link ends at its &. Put the link in quotes");
  if (given.includes("#v=")) return fromLink(fragmentOf(given.replace(/&amp;/g, "&")), notify);
  if (/^https?:/i.test(given)) {
    throw new InputError(
      "that is a page's address, and nothing is fetched. Press Share on its exercise, and use that link",
    );
  }
  const [, path = given, name] = (!existsSync(given) && /^(.+)#([^#/\\]+)$/.exec(given)) || [];
  const text = readText(path, notify);
  const isLesson = /^:::+\s*exercise\b/im.test(text);
  return choose(isLesson ? inLesson(path, text) : inPage(text, notify), path, name).read();
}

export const readExercise = async (given: string, notify: Notify): Promise<Exercise> =>
  exerciseOf(await find(given, notify));
