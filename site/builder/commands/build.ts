// `shapelab build`: a folder of lesson files becomes a static site or a SCORM package.
// If there is a mistake, nothing is written.

import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { runOnEngine } from "../../claims/engine.ts";
import { scormPackage } from "../../scorm/package.tsx";
import { checkSyllabus } from "../../scorm/syllabus.ts";
import { checkDocuments } from "../check.ts";
import { describeChecked, formatProblems, readCourse } from "../course.ts";
import { siteFiles } from "../files.tsx";
import { writePackage, writeSite } from "../output.ts";
import { fail, isFolder, packagedBundle, whyNoLessonsFolder } from "./lessons.ts";
import { UsageError } from "./usage.ts";

export async function run(args: string[]): Promise<number> {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { scorm: { type: "boolean" } } });
  if (positionals.length !== 2) throw new UsageError("name the folder of lessons, and where to write the course");
  const [lessons, output] = positionals;
  if (Boolean(values.scorm) !== /\.zip$/i.test(output)) {
    throw new UsageError(values.scorm ? "a package's name ends in .zip" : "add --scorm to make a .zip package");
  }
  const refusal = whyNoLessonsFolder(lessons);
  if (refusal) return fail(refusal);
  if (resolve(output) === resolve(lessons))
    return fail(`${output}: this is the folder of lessons; name another for the site`);
  if (values.scorm && isFolder(output)) return fail(`${output}: this is a folder, not a file`);
  if (!values.scorm && isFolder(output) === false) return fail(`${output}: this is a file, not a folder`);

  const course = readCourse(lessons);
  if (values.scorm) checkSyllabus(course);
  await checkDocuments(runOnEngine, course.documents);
  for (const remark of formatProblems([...course.problems, ...course.warnings])) console.error(remark);
  if (course.problems.length > 0) return 1;
  const bundle = packagedBundle();
  const obstacles = values.scorm
    ? writePackage(output, scormPackage(course, bundle))
    : writeSite(output, siteFiles(course, bundle));
  if (obstacles.length > 0) return fail(...obstacles);
  console.log(`Checked ${describeChecked(course)}. The course is in ${output}.`);
  return 0;
}
