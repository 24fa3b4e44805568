// The lines between two `---` at the top of a lesson.

import { isMap, isScalar, LineCounter, parseDocument, type Scalar } from "yaml";
import { markdown, plainText, type Report } from "./source.ts";

export interface FrontMatter {
  readonly title: string;
  readonly summary: string;
}

const FORMAT = 1;
const FIELDS = ["format", "title", "summary"];
const FRONT_MATTER = /^(\s*---[ \t]*\r?\n)((?:.*\r?\n)*?)---[ \t]*(?=\r?\n|$)/;

/** Whether a text begins as a lesson does, however it goes on. */
export const hasFrontMatter = (text: string): boolean => /^format *:/m.test(FRONT_MATTER.exec(text)?.[2] ?? "");

/** Blank lines stand in for the front matter, so that line numbers stay those of the file. */
export const withoutFrontMatter = (text: string): string =>
  text.replace(FRONT_MATTER, (head) => head.replace(/[^\n]/g, ""));

/** A line of text as its author meant it. To YAML, `Lesson #2` ends at a comment, and `!important` is a tag. */
function textOf(value: Scalar.Parsed, yaml: string, report: (message: string, weight?: "warning") => void): string {
  if (value.anchor || (value.tag && value.tag !== "tag:yaml.org,2002:str")) report("put this text in quotes");
  const comment = value.type === "PLAIN" ? (/^[ \t]*#.*/.exec(yaml.slice(value.range[1]))?.[0] ?? "") : "";
  const isText = /^\s*#\S/.test(comment);
  if (comment && !isText) report("what follows the # is left out; to keep it, put the text in quotes", "warning");
  return `${value.value ?? ""}${isText ? comment : ""}`;
}

export function parseFrontMatter(text: string, report: Report): FrontMatter {
  const fields = new Map<string, string>();
  const typeset = (name: string): string => plainText(markdown.parseInline(fields.get(name) ?? "", {}));
  const result = (): FrontMatter => ({ title: typeset("title"), summary: typeset("summary") });
  const [, opening, yaml] = FRONT_MATTER.exec(text) ?? [];
  if (!opening) {
    const advice = `format: ${FORMAT}, title and summary. If it is no lesson, begin its name with _`;
    report(1, `begin the file with front matter between two --- lines: ${advice}`);
    return result();
  }
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + opening.split("\n").length - 1;
  // Text pasted from a web page may have no-break spaces, which YAML does not take for spaces.
  const spaced = yaml.replace(/^(\w+:)\u00A0/gm, "$1 ");
  const { contents, errors } = parseDocument(spaced, { lineCounter, prettyErrors: false, schema: "failsafe" });
  if (errors.length > 0) {
    report(lineAt(errors[0].pos[0]), `front matter: ${errors[0].message} (put text that has a colon in quotes)`);
    return result();
  }
  for (const { key, value } of isMap(contents) ? contents.items : []) {
    const [name, line] = [String(key), lineAt(key.range[0])];
    let content = "";
    if (isScalar(value)) {
      content = name === "format" ? String(value.value) : textOf(value, yaml, (...args) => report(line, ...args));
    }
    fields.set(name, content);
    if (!FIELDS.includes(name)) report(line, `unknown front matter "${name}"; use one of: ${FIELDS.join(", ")}`);
    else if (!content) report(line, `${name} needs a line of text, in quotes if it begins with a bracket`);
    else if (name === "format" && content !== String(FORMAT)) {
      report(line, `this version of shapelab reads format ${FORMAT}, not ${content}`);
    }
  }
  for (const name of FIELDS) {
    if (!fields.has(name)) report(1, `the front matter needs ${name === "format" ? `format: ${FORMAT}` : `a ${name}`}`);
  }
  return result();
}
