// Ranks the site's sections for a query.

import MiniSearch, { type Query } from "minisearch";
import { formsOf, termsOf, wordsOf } from "./search-words.ts";

export interface SearchEntry {
  readonly address: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
  readonly inManual: boolean;
}

export interface SearchResult {
  readonly entry: SearchEntry;
  /** Text around the first match. The pieces at odd places are the matches. */
  readonly excerpt: readonly string[];
}

export type Search = (query: string) => SearchResult[];

const MAX_RESULTS = 12;
/** The course's results come first, and leave this many places for the manual's. */
const MANUAL_PLACES = 4;
const EXCERPT_LENGTH = 170;
const EXCERPT_LEAD = 50;

/** What a question holds besides its subject. */
const FILLER = /^(a|an|the|is|are|do|does|doesn|what|why|how|when|which|my|i|to|of)$/i;

/** Other names for what the course teaches. Either finds the other. */
const SYNONYMS = [
  ["hidden class", "shape", "map"],
  ["inline cache", "IC"],
  ["deoptimisation", "deopt", "bailout"],
  ["dictionary mode", "slow mode", "slow properties"],
  ["Smi", "small integer"],
].map((names) => names.map((name) => name.split(" ")));

const stemOf = (word: string): string => formsOf(word)[1];
const all = (queries: Query[]): Query => ({ combineWith: "AND", queries });
const any = (queries: Query[]): Query => ({ combineWith: "OR", queries });

/** Every word, in any of its forms or under another name. */
function queriesFor(words: readonly string[]): Query[] {
  if (words.length === 0) return [];
  const comesNext = (name: string[]): boolean => name.every((word, at) => stemOf(word) === stemOf(words[at] ?? ""));
  const names = SYNONYMS.find((group) => group.some(comesNext)) ?? [];
  const length = names.find(comesNext)?.length ?? 1;
  const typed = all(words.slice(0, length).map((word) => any(formsOf(word))));
  const others = names.filter((name) => !comesNext(name)).map((name) => all(name.map(stemOf)));
  return [any([typed, ...others]), ...queriesFor(words.slice(length))];
}

function excerptOf(text: string, terms: readonly string[]): string[] {
  const words = wordsOf(text);
  const matches = words.filter((word) => termsOf(word.text).some((term) => terms.includes(term)));
  const lead = (matches[0]?.index ?? 0) - EXCERPT_LEAD;
  const start = lead > 0 ? (words.find(({ index }) => index >= lead)?.index ?? 0) : 0;
  const end = words.find(({ index }) => index >= start + EXCERPT_LENGTH)?.index ?? text.length;
  const marked = matches.filter(({ index }) => index < end).flatMap(({ index, text }) => [index, index + text.length]);
  const pieces = [start, ...marked].map((from, at) => text.slice(from, marked[at] ?? end));
  if (start > 0) pieces[0] = `… ${pieces[0]}`;
  if (end < text.length) pieces[pieces.length - 1] += "…";
  return pieces;
}

export function createSearch(entries: readonly SearchEntry[]): Search {
  const index = new MiniSearch({
    fields: ["title", "page", "text"],
    tokenize: (text) => wordsOf(text).map((word) => word.text),
    processTerm: termsOf,
    searchOptions: {
      boost: { title: 3, page: 2 },
      tokenize: (term) => [term],
      processTerm: (term) => term,
      prefix: (term) => !term.startsWith("~"),
    },
  });
  index.addAll(entries.map(({ page, heading, text }, id) => ({ id, title: heading || page, page, text })));

  return (query) => {
    const words = wordsOf(query).map((word) => word.text);
    const subject = words.filter((word) => !FILLER.test(word));
    const wanted = all(queriesFor(subject.length > 0 ? subject : words));
    const exact = index.search(wanted);
    const found = (exact.length > 0 ? exact : index.search(wanted, { fuzzy: (term) => term.length > 5 && 0.2 }))
      // The page's title alone would list every section of that page.
      .filter(({ match }) => Object.values(match).some((fields) => fields.some((field) => field !== "page")));
    const manual = found.filter(({ id }) => entries[id].inManual);
    const course = found.filter(({ id }) => !entries[id].inManual);
    return [...course.slice(0, MAX_RESULTS - Math.min(manual.length, MANUAL_PLACES)), ...manual]
      .slice(0, MAX_RESULTS)
      .map(({ id, terms }) => ({ entry: entries[id], excerpt: excerptOf(entries[id].text, terms) }));
  };
}
