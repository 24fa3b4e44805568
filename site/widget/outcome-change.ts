// Says what a switch of profile changed, by comparing the last snapshots of two runs.

import type { HeapObject, Outcome, Snapshot, Value } from "../../wasm/index.ts";
import { counted, excerpt, figure } from "./words.ts";

export interface Ending {
  readonly outcome: Outcome;
  readonly snapshot: Snapshot;
}

/** Something that a run shows, such as "the size of a", and what it is in that run. */
type Fact = readonly [subject: string, value: string];

const MAX_CHANGES = 5;
const MAX_CHARACTERS = 40;

const NUMBER_FORMS: Partial<Record<Value["kind"], string>> = { smi: "Smi", number: "HeapNumber", box: "boxed Double" };

function wordsFor({ kind, text }: Value): string {
  return kind in NUMBER_FORMS ? `the ${NUMBER_FORMS[kind]} ${text}` : text;
}

/** The first line of output that differs, from shortly before the difference. */
function outputChange(before: Outcome, after: Outcome): string[] {
  const [old, now] = [before, after].map((outcome) => outcome.console.flatMap(({ text }) => text.split("\n")));
  const at = (old.length > now.length ? old : now).findIndex((_, index) => old[index] !== now[index]);
  if (at < 0) return [];
  let alike = 0;
  while (old[at]?.[alike] === now[at]?.[alike] && alike < old[at]?.length) alike++;
  const start = alike < MAX_CHARACTERS - 10 ? 0 : alike - 10;
  const quote = (line?: string): string =>
    line === undefined ? "nothing" : `“${start ? "…" : ""}${excerpt(line.slice(start), MAX_CHARACTERS)}”`;
  return [`line ${figure(at + 1)} of the output was ${quote(old[at])} and is now ${quote(now[at])}`];
}

function layoutOf({ name, slots, properties, elements }: HeapObject): Fact[] {
  const facts: Fact[] = [[name, properties?.kind === "NameDictionary" ? "a dictionary" : "fast"]];
  if (elements) facts.push([`the elements kind of ${name}`, elements.kind]);
  for (const { role, label, value } of [...slots, ...(properties?.slots ?? [])]) {
    if (role === "field" && value) facts.push([`${name}.${label}`, wordsFor(value)]);
  }
  if (elements) facts.push([`the capacity of ${name}`, figure(elements.capacity)]);
  return facts;
}

/** The most telling first: sizes and costs differ between nearly any two profiles. */
function factsOf({ outcome, snapshot: { stack, objects, maps, functions, costs } }: Ending): Fact[] {
  const mapOf = (object: HeapObject): Fact => {
    const map = maps.find(({ id }) => id === object.map);
    return [`the map of ${object.name}`, `${map?.name}${map?.deprecated ? " (deprecated)" : ""}`];
  };
  return [
    ["the error", outcome.error ? `“${excerpt(outcome.error.message, 2 * MAX_CHARACTERS)}”` : "none"],
    ...stack.flatMap(({ variables }) =>
      variables.map(
        ({ name, value, scope }): Fact => [`the value of ${name}${scope ? ` (${scope})` : ""}`, wordsFor(value)],
      ),
    ),
    ...objects.flatMap(layoutOf),
    ...objects.filter(({ kind }) => kind !== "array").map(mapOf),
    ...functions.flatMap(({ name, line, tier, sites }): Fact[] => [
      [`${name} on line ${line}`, tier],
      ...sites.map((site): Fact => [`the cache of ${site.text} on line ${site.line}`, site.state.toLowerCase()]),
    ]),
    ...objects.map(({ name, size }): Fact => [`the size of ${name}`, counted(size, "byte")]),
    ...costs.columns.map((column, index): Fact => [`the count of ${column}`, figure(costs.total[index])]),
  ];
}

function factChanges(before: Ending, after: Ending): string[] {
  const olds = new Map(factsOf(before));
  return [...new Map(factsOf(after))]
    .filter(([subject, value]) => olds.has(subject) && olds.get(subject) !== value)
    .map(([subject, value]) => `${subject} was ${olds.get(subject)} and is now ${value}`);
}

export function describeChange(before: Ending, after: Ending, beforeLabel: string): string {
  const changes = [...outputChange(before.outcome, after.outcome), ...factChanges(before, after)];
  if (changes.length === 0) return `The outcome is the same as in ${beforeLabel}.`;
  const rest = changes.length > MAX_CHANGES ? `; and ${counted(changes.length - MAX_CHANGES, "more change")}` : "";
  return `The outcome changed from ${beforeLabel}: ${changes.slice(0, MAX_CHANGES).join("; ")}${rest}.`;
}
