// `shapelab serve`: a folder of lessons in the browser, reloaded on each save.

import { parseArgs } from "node:util";
import { readCourse } from "../course.ts";
import { siteFiles } from "../files.tsx";
import { serve } from "../server.ts";
import { fail, packagedBundle, whyNoLessonsFolder } from "./lessons.ts";
import { UsageError } from "./usage.ts";

const LAST_PORT = 65535;

export async function run(args: string[]): Promise<number> {
  const { positionals, values } = parseArgs({ args, allowPositionals: true, options: { port: { type: "string" } } });
  if (positionals.length !== 1) throw new UsageError("name the folder of lessons");
  const port = values.port === undefined ? undefined : Number(/^\d+$/.exec(values.port)?.[0]);
  if (port !== undefined && !(port <= LAST_PORT)) throw new UsageError(`a port is a whole number up to ${LAST_PORT}`);
  const [lessons] = positionals;
  const refusal = whyNoLessonsFolder(lessons);
  if (refusal) return fail(refusal);
  const bundle = packagedBundle();
  return serve(
    { folders: [lessons], read: () => readCourse(lessons), filesOf: (course) => siteFiles(course, bundle) },
    port,
  );
}
