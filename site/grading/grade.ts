// Grades one row. Of a student's link only the code is used: all else comes from the teacher's exercise.

import { Trial } from "../claims/check.ts";
import { runOnEngine } from "../claims/engine.ts";
import { readFragment } from "../widget/share/link.ts";
import type { Exercise } from "./exercise.ts";

export interface Grade {
  /** For each goal. */
  readonly met: readonly boolean[];
  readonly notes: readonly string[];
}

/** What a link turned out to hold. Of a row's links, those of the lowest rank count. */
interface HandIn {
  readonly rank: number;
  readonly code?: string;
  readonly note?: string;
}

const NO_LINK: HandIn = { rank: Infinity, note: "There is no link to an answer." };

const isAlike = (a: string, b: string): boolean => a.replace(/\s/g, "") === b.replace(/\s/g, "");

async function open(fragment: string, { program, goals }: Exercise): Promise<HandIn> {
  const link = await readFragment(fragment).catch((error: Error) => error);
  if (link instanceof Error) return { rank: 1, note: link.message };
  const [start, code] = [link.get("code") ?? "", link.get("answer")];
  // The teacher may have corrected the goals or the starting code since the link was made.
  const sameGoals = link.getAll("goal").join("\n") === goals.map(({ text }) => text).join("\n");
  const sameStart = isAlike(start, program.code);
  if (code !== null && (sameGoals || sameStart)) return { rank: sameGoals && sameStart ? -1 : 0, code };
  if (code !== null)
    return { rank: 2, code, note: "The link was made from another exercise, or another version of it." };
  if (link.has("goal")) return { rank: 4, note: "The link holds the exercise, but no answer." };
  return { rank: 3, code: start, note: "The link was not made from an exercise, so its whole program is graded." };
}

export async function gradeCode(exercise: Exercise, code: string): Promise<Grade> {
  const claims = exercise.goals.map(({ claim }) => claim);
  let trial = new Trial(runOnEngine, { ...exercise.program, code }, claims);
  if (exercise.guessesLanguage && (await trial.outcome()).fault?.typescript) {
    trial = new Trial(runOnEngine, { ...exercise.program, code, language: "ts" }, claims);
  }
  const failures: (string | undefined)[] = [];
  for (const claim of claims) failures.push(await trial.failure(claim));
  return {
    met: failures.map((failure) => failure === undefined),
    notes: [...new Set(failures)].filter((failure) => failure !== undefined),
  };
}

export async function gradeLinks(exercise: Exercise, fragments: readonly string[]): Promise<Grade> {
  const handIns = [NO_LINK];
  for (const fragment of fragments) handIns.push(await open(fragment, exercise));
  const { rank, code, note } = handIns.reduce((best, next) => (next.rank <= best.rank ? next : best));
  const notes = note ? [note] : [];
  if (code === undefined) return { met: exercise.goals.map(() => false), notes };
  const answers = new Set(handIns.filter((each) => each.rank === rank).map((each) => each.code)).size;
  if (answers > 1) notes.push(`There are ${answers} answers, and the last is graded.`);
  const grade = await gradeCode(exercise, code);
  return { ...grade, notes: [...notes, ...grade.notes] };
}
