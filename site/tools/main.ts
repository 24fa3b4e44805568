// What build.sh runs for the site: build, serve, or check (the lessons' claims, on our engine).

import { checkDocuments } from "../builder/check.ts";
import { runOnEngine } from "../claims/engine.ts";
import { buildProject, finish, finishCheck, fromRoot, readProject, SOURCE_FOLDERS } from "./project.ts";

const DEFAULT_PORT = 4173;
const [command] = process.argv.slice(2);

if (command === "build") {
  finish(buildProject(readProject(), fromRoot("build/site")), "The site is in build/site.");
} else if (command === "check") {
  const course = readProject();
  await checkDocuments(runOnEngine, course.documents);
  finishCheck(course, "our engine");
} else if (command === "serve") {
  const { serve } = await import("./serve.ts");
  // The served pages reload themselves, so they are kept apart from those that get published.
  const address = await serve(SOURCE_FOLDERS, fromRoot("build/served"), Number(process.env.PORT ?? DEFAULT_PORT));
  console.log(`shapelab is at ${address}`);
} else {
  finish(["usage: main.ts build | serve | check"], "");
}
