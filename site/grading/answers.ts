// Reads the file of answers: a table as a platform or a spreadsheet exports it, or lines of text.

import Papa from "papaparse";
import { InputError, type Notify, readText } from "./files.ts";
import { fragmentsIn, withoutLinks } from "./links.ts";

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
  readonly fragments: readonly string[];
}

export interface Answers {
  readonly headings: readonly string[];
  /** Their cells are without the links. */
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

/** A tie goes to the earlier, because names and numbers have commas of their own. */
const DELIMITERS = ["\t", ";", ","];

const hasLink = ({ fragments }: Row): boolean => fragments.length > 0;
const filled = ({ cells }: Row): number => cells.filter((cell) => cell.trim()).length;

function rowsOf(table: readonly string[][]): Row[] {
  const rows = table.map((cells, index) => ({ number: index + 1, cells, fragments: fragmentsIn(cells.join("\n")) }));
  return rows.filter(filled);
}

/** A link alone on its line belongs to the name on the line before. */
function readLines(text: string): Row[] {
  const rows: Row[] = [];
  for (const row of rowsOf(text.split("\n").map((line) => [line]))) {
    const last = rows.at(-1);
    if (last && !hasLink(last) && !withoutLinks(row.cells[0]))
      rows[rows.length - 1] = { ...last, fragments: row.fragments };
    else rows.push(row);
  }
  return rows;
}

/** The first row with words of its own above the links. Canvas and Google Forms put the question there, links and all. */
function findHeader(rows: readonly Row[]): Row | undefined {
  const column = rows.findLast(hasLink)?.cells.findLastIndex((cell) => fragmentsIn(cell).length > 0) ?? 0;
  const first = rows.find((row) => filled(row) > 1 && (row.cells[column]?.trim() || hasLink(row)));
  if (!first || first.cells.some((cell) => /^\S+@\S+$/.test(cell))) return undefined;
  return !hasLink(first) || /^(name|id|timestamp)$/i.test(first.cells[0].trim()) ? first : undefined;
}

/** Undefined if no delimiter parts the links from the names. */
function readTable(path: string, text: string): { rows: Row[]; delimiter: string } | undefined {
  // The semicolon of an escaped & would pass for a delimiter.
  const source = text.replace(/(?<=#v=\d+&)(amp;)+/g, "");
  const readings = DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(source, { delimiter, newline: "\n" });
    const rows = rowsOf(data);
    return { delimiter, rows, errors, parted: rows.filter(({ cells }) => cells.length > 1) };
  });
  const [best] = readings
    .filter(({ rows, parted }) => parted.filter(hasLink).length > rows.filter(hasLink).length / 2)
    .sort((a, b) => b.parted.length - a.parted.length);
  if (best?.errors.length) {
    const row = (best.errors[0].row ?? 0) + 1;
    throw new InputError(`${path}: row ${row} has a quotation mark that is not closed, so rows could be mixed up`);
  }
  return best;
}

export function readAnswers(path: string, notify: Notify): Answers {
  const text = readText(path, notify);
  const table = readTable(path, text);
  const all = table?.rows ?? readLines(text);
  if (!all.some(hasLink)) throw new InputError(`${path}: there is no link to an answer here. Each has "#v=1&z=" in it`);

  const header = table && findHeader(all);
  if (header) notify(`${path}: row ${header.number} is read as the headings.`);
  const isStudent = (row: Row): boolean => !header || row.number > header.number;
  const rows = all.filter(isStudent).map((row) => ({ ...row, cells: row.cells.map(withoutLinks) }));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = [...Array(width).keys()].filter((column) => rows.some(({ cells }) => cells[column]));
  const heading = (column: number): string =>
    withoutLinks(header?.cells[column] ?? "") || (column === 0 ? "Student" : `Column ${column + 1}`);
  return {
    headings: columns.map(heading),
    rows: rows.map((row) => ({ ...row, cells: columns.map((column) => row.cells[column] ?? "") })),
    delimiter: table?.delimiter ?? ",",
  };
}
