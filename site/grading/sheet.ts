// Writes the grades as CSV.

import Papa from "papaparse";
import type { Answers } from "./answers.ts";
import type { Exercise } from "./exercise.ts";
import type { Grade } from "./grade.ts";

/** Excel's own limit is 32,767. */
const LONGEST_CELL = 4000;

/** A spreadsheet set to another delimiter splits a cell there, so what follows one is a cell's start too. */
const FORMULA_START = /(?<=^|[,;])(?=[ "]*[=@＝＋－＠]|"*[+-].)/g;

function inert(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return (line.length > LONGEST_CELL ? `${line.slice(0, LONGEST_CELL)}…` : line).replace(FORMULA_START, "'");
}

export function writeSheet({ goals }: Exercise, answers: Answers, grades: readonly Grade[]): string {
  const labels = goals.map(({ label }, index) => `Goal ${index + 1}: ${label.replaceAll("`", "")}`);
  const header = ["Row", ...answers.headings, "Goals met", "Percent", ...labels, "Notes"];
  const rows = answers.rows.map(({ number, cells }, index) => {
    const { met, notes } = grades[index];
    const count = met.filter(Boolean).length;
    return [number, ...cells, count, Math.round((100 * count) / met.length), ...met.map(Number), notes.join(" ")];
  });
  const table = [header, ...rows].map((row) => row.map((cell) => inert(String(cell))));
  // A spreadsheet that exports semicolons expects them back.
  return `${Papa.unparse(table, { delimiter: answers.delimiter === ";" ? ";" : "," })}\r\n`;
}
