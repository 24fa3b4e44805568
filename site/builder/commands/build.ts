// `shapelab build`: a folder of lesson files becomes a static site. If there is a mistake, nothing is written.

import { parseArgs } from "node:util";
import { runOnEngine } from "../../claims/engine.ts";
import { checkDocuments } from "../check.ts";
import { describeChecked, formatProblems, readCourse } from "../course.ts";
import { siteFiles } from "../files.tsx";
import { writeSite } from "../output.ts";
import { fail, isFolder, packagedBundle, whyNoLessonsFolder } from "./lessons.ts";
import { UsageError } from "./usage.ts";

export async function run(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 2) throw new UsageError("name the folder of lessons, and where to write the course");
  const [lessons, output] = positionals;
  const refusal = whyNoLessonsFolder(lessons);
  if (refusal) return fail(refusal);
  if (isFolder(output) === false) return fail(`${output}: this is a file, not a folder`);

  const course = readCourse(lessons);
  await checkDocuments(runOnEngine, course.documents);
  for (const remark of formatProblems([...course.problems, ...course.warnings])) console.error(remark);
  if (course.problems.length > 0) return 1;
  const obstacles = writeSite(output, siteFiles(course, packagedBundle()));
  if (obstacles.length > 0) return fail(...obstacles);
  console.log(`Checked ${describeChecked(course)}. The course is in ${output}.`);
  return 0;
}
