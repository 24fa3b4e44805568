// `shapelab grade`: handed-in links are checked again, and become a CSV of grades.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readAnswers } from "../../grading/answers.ts";
import { readExercise } from "../../grading/exercise.ts";
import { InputError } from "../../grading/files.ts";
import { type Grade, gradeCode, gradeLinks } from "../../grading/grade.ts";
import { writeSheet } from "../../grading/sheet.ts";
import { UsageError } from "./usage.ts";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

const notify = (message: string): void => console.error(message);

async function grade(exerciseGiven: string, answersPath: string, out?: string): Promise<void> {
  if (out && existsSync(out) && !/^(\uFEFFRow[,;]|$)/.test(readFileSync(out, "utf8"))) {
    throw new InputError(`${out}: this file does not hold grades, so it is not replaced`);
  }
  const exercise = await readExercise(exerciseGiven, notify);
  const answers = readAnswers(answersPath, notify);
  const [flaw] = exercise.solution === undefined ? [] : (await gradeCode(exercise, exercise.solution)).notes;
  if (flaw) notify(`The exercise's own solution misses a goal. ${flaw}`);

  const grades: Grade[] = [];
  for (const { fragments } of answers.rows) grades.push(await gradeLinks(exercise, fragments));
  const sheet = writeSheet(exercise, answers, grades);
  if (out) writeFileSync(out, BYTE_ORDER_MARK + sheet);
  else process.stdout.write(process.stdout.isTTY ? sheet : BYTE_ORDER_MARK + sheet);
  const solved = grades.filter(({ met }) => met.every(Boolean)).length;
  notify(`Rows graded: ${grades.length}. With every goal met: ${solved}.`);
}

export async function run(args: string[]): Promise<number> {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { out: { type: "string" } } });
  if (positionals.length !== 2) {
    throw new UsageError("name the exercise, and the file of answers. A link goes in quotes");
  }
  try {
    await grade(positionals[0], positionals[1], values.out);
    return 0;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(error.message);
    return 1;
  }
}
