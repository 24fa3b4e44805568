// Turns a file's blocks into the parts of a page: prose, widgets, questions and exercises.

import { addCompanion, companionRole, type Example, isCode, NAME, NAME_ADVICE, readExample } from "./example.ts";
import { type Block, childrenOf, plainText, type Report, render } from "./source.ts";

export interface Choice {
  readonly html: string;
  /** Names the choice in saved answers, so that reordering the choices does no harm. */
  readonly text: string;
  readonly correct: boolean;
  readonly explanation: string;
}

/** Something the reader does. Its id names it in saved progress. */
export interface Activity {
  readonly type: "predict" | "quiz" | "exercise";
  readonly id: string;
  readonly prompt: string;
  readonly example?: Example;
  readonly choices: readonly Choice[];
  /** A prediction's explanation, or an exercise's hints. */
  readonly quotes: readonly string[];
}

export type Part =
  | { readonly type: "prose" | "note" | "remember"; readonly html: string; readonly title?: string }
  | { readonly type: "widget"; readonly example: Example }
  | { readonly type: "outline" }
  | Activity;

export interface Reading {
  readonly report: Report;
  readonly examples: Example[];
  /** Takes an id for this page, or reports that it is in use. */
  readonly claimId: (line: number, id: string) => void;
}

const BOXES = ["predict", "exercise", "quiz", "note", "remember", "outline"];
const CHOICE = /^\[([\sxX])\]\s+/;

export const activitiesOf = (parts: readonly Part[]): Activity[] => parts.filter((part) => "id" in part);

const isExample = (item: Block | Example): item is Example => "program" in item;

/** Attaches companion fences to their example. Code that does not run stays in the prose. */
function withExamples(blocks: readonly Block[], { report, examples }: Reading): (Block | Example)[] {
  let current: Example | undefined;
  return blocks.flatMap((block): (Block | Example)[] => {
    const role = companionRole(block);
    if (role) {
      if (current) addCompanion(current, block, report);
      else report(block.line, `a ${role} fence goes after a js or ts fence`);
      return [];
    }
    if (block.type === "fence") current = undefined;
    if (!isCode(block)) return [block];
    current = readExample(block, report);
    examples.push(current);
    return [current.runnable ? current : block];
  });
}

function isChoiceList(block: Block): boolean {
  return block.type === "bullet_list" && CHOICE.test(plainText(block.tokens));
}

function readChoice(item: Block, explained: boolean, report: Report): Choice {
  const [label, ...rest] = childrenOf(item);
  const first = label?.tokens[1]?.children?.[0];
  const mark = CHOICE.exec(first?.content ?? "");
  if (!first || !mark) {
    report(item.line, "begin each choice with [ ] or [x], then its text");
    return { html: "", text: "", correct: false, explanation: "" };
  }
  first.content = first.content.slice(mark[0].length);
  if (explained && rest.length === 0) report(item.line, "explain this choice in a > quote under it");
  if (!explained && rest.length > 0) report(rest[0].line, "a prediction has one explanation: a > quote after the list");
  return {
    html: render(childrenOf(label)),
    text: plainText(label.tokens),
    correct: mark[1].toLowerCase() === "x",
    explanation: render(rest.flatMap((block) => (block.type === "blockquote" ? childrenOf(block) : [block]))),
  };
}

function readActivity(type: Activity["type"], id: string, line: number, body: Block[], reading: Reading): Activity {
  const items = withExamples(body, reading);
  const widgets = items.filter(isExample);
  const blocks = items.filter((item): item is Block => !isExample(item));
  const quotes = blocks.filter((block) => block.type === "blockquote");
  const list = type === "exercise" ? undefined : blocks.find(isChoiceList);
  const asked = blocks.filter((block) => block !== list && !quotes.includes(block));
  const prompt = render(asked);
  // What lacks its > or its indentation joins the question, where it may give the answer away.
  const answersAt = (list ?? quotes[0])?.line ?? Infinity;
  const late = asked.find((block) => block.line > answersAt);
  if (late && isChoiceList(late)) reading.report(late.line, "keep the choices in one list, each after the same mark");
  else if (late && late !== asked[0]) {
    const advice = `is shown with the ${type === "exercise" ? "task" : "question"}; to hide it at first, put > before it`;
    reading.report(late.line, `this ${advice}`, "warning");
  }
  const choices = (list ? childrenOf(list) : []).map((item) => readChoice(item, type === "quiz", reading.report));
  const [example] = widgets;

  const needs = (met: unknown, what: string): void => {
    if (!met) reading.report(line, `this ${type === "predict" ? "prediction" : type} needs ${what}`);
  };
  needs(NAME.test(id), `a name of ${NAME_ADVICE}, as in "::: ${type} my-name"`);
  needs(prompt, type === "exercise" ? "a task" : "a question");
  if (type === "quiz") {
    needs(!example, 'plain code, not a fence marked "run"');
    needs(quotes.length === 0, "each > quote indented under its choice");
  } else {
    needs(widgets.length === 1, 'exactly one fence marked "run"');
    needs(!example?.attributes.id, "no id on its fence: the box's name is the id");
    needs(quotes.length > 0, type === "predict" ? "an explanation in a > quote" : "a hint in a > quote");
  }
  if (type === "exercise") {
    needs(example?.goals.length, "a goals fence");
    needs(example?.solution, 'a fence marked "solution"');
    if (example && "readonly" in example.attributes) {
      reading.report(example.line, "the reader could not edit this exercise; remove readonly");
    }
  } else {
    needs(choices.length > 1, 'a list of choices, each as "- [ ] text"');
    needs(!list || choices.filter((choice) => choice.correct).length === 1, "exactly one choice marked [x]");
    needs(new Set(choices.map((choice) => choice.text)).size === choices.length, "choices that differ");
  }
  if (example) example.attributes.id = id;
  if (id) reading.claimId(line, id);
  return { type, id, prompt, example, choices, quotes: quotes.map((quote) => render(childrenOf(quote))) };
}

function readBox(marker: Block, body: Block[], reading: Reading): Part[] {
  const [, kind, name] = /^(\S*)\s*(.*)/.exec(marker.tokens[0].info) ?? [];
  const type = kind.toLowerCase();
  if (type === "predict" || type === "quiz" || type === "exercise") {
    return [readActivity(type, name, marker.line, body, reading)];
  }
  if (type === "outline") {
    const line = name ? marker.line : body[0]?.line;
    if (line) reading.report(line, "an outline box holds nothing; put this text before or after it");
    return [{ type }];
  }
  if (type !== "note" && type !== "remember") {
    reading.report(marker.line, `unknown box "${type}"; use one of: ${BOXES.join(", ")}`);
    return [];
  }
  const blocks = withExamples(body, reading).filter((item): item is Block => {
    if (isExample(item)) reading.report(item.line, `a ${type} box cannot hold a widget`);
    return !isExample(item);
  });
  return [{ type, title: name, html: render(blocks) }];
}

function readProse(blocks: Block[], reading: Reading): Part[] {
  const parts: Part[] = [];
  let prose: Block[] = [];
  const flush = (): void => {
    if (prose.length > 0) parts.push({ type: "prose", html: render(prose) });
    prose = [];
  };
  for (const item of withExamples(blocks, reading)) {
    if (!isExample(item)) {
      if (isChoiceList(item)) reading.report(item.line, 'outside a "::: quiz" box, these marks are shown', "warning");
      prose.push(item);
      continue;
    }
    flush();
    if (item.attributes.id) reading.claimId(item.line, item.attributes.id);
    parts.push({ type: "widget", example: item });
  }
  flush();
  return parts;
}

export function readParts(blocks: readonly Block[], reading: Reading): Part[] {
  const parts: Part[] = [];
  let open: Block | undefined;
  let pending: Block[] = [];
  const flush = (closed: boolean): void => {
    if (open && !closed) reading.report(open.line, 'close this box with a line that holds only ":::"');
    parts.push(...(open ? readBox(open, pending, reading) : readProse(pending, reading)));
    pending = [];
  };
  for (const block of blocks) {
    if (block.type !== "box") {
      pending.push(block);
      continue;
    }
    const closes = block.tokens[0].info === "";
    if (closes && !open) reading.report(block.line, "no box is open here");
    flush(closes);
    open = closes ? undefined : block;
  }
  flush(false);

  const exercises = parts.flatMap((part) => (part.type === "exercise" ? [part.example] : []));
  for (const example of reading.examples) {
    if (!exercises.includes(example) && (example.goals.length || example.solution || example.wrongAnswers.length)) {
      reading.report(example.line, 'goals, solutions and wrong answers belong in a "::: exercise" box');
    }
    if (example.program.setup !== undefined && !example.runnable && example.claims.length === 0) {
      reading.report(example.line, 'this code has set-up but never runs; mark it "run", or add claims', "warning");
    }
  }
  return parts;
}
