// Serves the site on localhost. Saving a lesson rebuilds it, checks its claims, and reloads the open pages.

import { watch } from "node:fs";
import { resolve } from "node:path";
import { preview } from "vite";
import { checkDocuments } from "../builder/check.ts";
import { formatProblems, readCourse } from "../builder/course.ts";
import { runOnEngine } from "../claims/engine.ts";
import { buildProject } from "./project.ts";

const STATUS_PATH = "/build-status";
/** An editor's save can be several writes. */
const SETTLE_MILLISECONDS = 50;

// It polls, because a held connection for each tab would use up the browser's six.
const reloadScript = (build: number): string => `{
  const banner = document.body.appendChild(document.createElement("pre"));
  banner.id = "build-problems";
  banner.style.cssText = "position:sticky;bottom:0;z-index:40;margin:0;white-space:pre-wrap;background:#7f1d1d;color:#fff";
  setInterval(async () => {
    const status = await fetch("${STATUS_PATH}").then((response) => response.json(), () => undefined);
    if (status && status.build !== ${build}) location.reload();
    if (status) banner.textContent = status.problems.join("\\n");
  }, 500);
}`;

/** `sources` are the folders of the lessons and of the manual. Resolves to the site's address. */
export async function serve(sources: readonly [string, string?], folder: string, port: number): Promise<string> {
  const status = { build: 0, problems: [] as string[] };
  const saved = new Set<string>();

  const rebuild = async (): Promise<void> => {
    const course = readCourse(...sources);
    const build = Date.now();
    status.problems = buildProject(course, folder, reloadScript(build));
    if (status.problems.length === 0) {
      status.build = build;
      const changed = course.documents.filter(({ path }) => saved.delete(path));
      await checkDocuments(runOnEngine, changed);
      status.problems = formatProblems(course.problems);
    }
    for (const problem of status.problems) console.error(problem);
  };
  let work = rebuild();
  await work;

  let timer: NodeJS.Timeout | undefined;
  for (const source of sources.filter((source) => source !== undefined)) {
    watch(source, (_event, name) => {
      saved.add(resolve(source, name ?? ""));
      clearTimeout(timer);
      timer = setTimeout(() => {
        work = work.then(rebuild).catch(console.error);
      }, SETTLE_MILLISECONDS);
    });
  }

  const server = await preview({
    configFile: false,
    appType: "mpa",
    build: { outDir: folder },
    preview: { port, cors: true },
    plugins: [
      {
        name: "build-status",
        configurePreviewServer: ({ middlewares }) => {
          middlewares.use(STATUS_PATH, (_request, response) => response.end(JSON.stringify(status)));
          // As on a static host, a page's address gains the slash that its relative links need.
          middlewares.use(({ url = "" }, response, next) => {
            if (/^(\/[\w-]+)+$/.test(url)) response.writeHead(302, { location: `${url}/` }).end();
            else next();
          });
        },
      },
    ],
  });
  return server.resolvedUrls?.local[0] ?? "";
}
