// Serves a course from memory, to this machine only. Saving a file rebuilds it, checks the claims that changed, and
// reloads the open pages.

import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { lookup } from "mrmime";
import { runOnEngine } from "../claims/engine.ts";
import { checkDocuments } from "./check.ts";
import { type Course, describeChecked, formatProblems, type Problem } from "./course.ts";
import type { Document } from "./document.ts";
import { filesUnder } from "./folder.ts";
import { decoded, FRAME, NOT_FOUND, PLAYGROUND } from "./links.ts";
import type { Files } from "./output.ts";

export interface Source {
  readonly folders: readonly string[];
  read(): Course;
  filesOf(course: Course): Files;
}

const DEFAULT_PORT = 4173;
const STATUS_PATH = "/build-status";
/** Files are polled: a watcher hears nothing across a container's or a network's mount. */
const POLL_MILLISECONDS = 250;
/** Until there is a build with no mistake, this is every page. */
const BLANK_PAGE = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Mistakes in the lessons</title><body>';

// It polls, because a held connection for each tab would use up the browser's six.
const reloadScript = (build: number): string => `<script type="module">
  const banner = document.body.appendChild(document.createElement("pre"));
  banner.id = "build-problems";
  banner.style.cssText =
    "position:sticky;bottom:0;z-index:40;max-height:40vh;overflow:auto;margin:0;padding:1em;white-space:pre-wrap;background:#7f1d1d;color:#fff";
  for (;;) {
    const status = await fetch("${STATUS_PATH}").then((response) => response.json(), () => undefined);
    if (status && status.build !== ${build}) break;
    const text = status?.problems.join("\\n") ?? "The server has stopped, so saving no longer reloads this page.";
    if (banner.textContent !== text) banner.textContent = text;
    banner.hidden = !text;
    await new Promise((resume) => setTimeout(resume, 500));
  }
  location.reload();
</script>`;

/** The latest build that had no mistake, and what is wrong with the files now. */
class Preview {
  files: Files = new Map();
  build = 0;
  problems: string[] = [];
  readonly #source: Source;
  /** By a file's examples, so that a save checks only those that it changed. */
  readonly #verdicts = new Map<string, Problem[]>();

  constructor(source: Source) {
    this.#source = source;
  }

  async follow(): Promise<never> {
    for (let seen: string | undefined; ; await sleep(POLL_MILLISECONDS)) {
      try {
        const paths = this.#source.folders.flatMap(filesUnder);
        const state = paths.map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.ctimeMs}`).join();
        if (state === seen) continue;
        seen = state;
        await this.#rebuild();
      } catch (error) {
        // An editor or git may take a file away just as it is read.
        this.problems = [(error as Error).message];
      }
    }
  }

  async #rebuild(): Promise<void> {
    const course = this.#source.read();
    if (course.problems.length === 0) {
      this.files = this.#source.filesOf(course);
      this.build = Date.now();
      for (const document of course.documents) course.problems.push(...(await this.#check(document)));
    }
    this.problems = formatProblems([...course.problems, ...course.warnings]);
    for (const problem of this.problems) console.error(problem);
    if (course.problems.length === 0) console.log(`Checked ${describeChecked(course)}.`);
  }

  async #check(document: Document): Promise<Problem[]> {
    const { path, examples } = document;
    const key = JSON.stringify([path, examples]);
    const known = this.#verdicts.get(key);
    if (known) return known;
    const problems: Problem[] = [];
    await checkDocuments(runOnEngine, [
      { ...document, report: (line, message) => problems.push({ path, line, message }) },
    ]);
    this.#verdicts.set(key, problems);
    return problems;
  }
}

function answer(
  { files, build, problems }: Preview,
  request: IncomingMessage,
  response: ServerResponse,
): ServerResponse {
  // Another site's name can be made to point at this machine, and its pages could then read the solutions.
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(request.headers.host ?? "")) return response.writeHead(403).end();
  const [path] = (request.url ?? "/").split("?");
  response.setHeader("cache-control", "no-store");
  if (path === STATUS_PATH) return response.end(JSON.stringify({ build, problems }));
  const asked = decoded(path).slice(1);
  // As on a static host, a page's address gains the slash that its relative links need.
  if (files.has(`${asked}/index.html`)) return response.writeHead(302, { location: `${path}/` }).end();
  const name = [asked, `${asked}index.html`].find((candidate) => files.has(candidate)) ?? NOT_FOUND;
  response.statusCode = name === NOT_FOUND && asked !== NOT_FOUND ? 404 : 200;
  response.setHeader("content-type", lookup(name) ?? "application/octet-stream");
  // A page elsewhere may try the widget from here.
  if (/\.(js|wasm)$/.test(name)) response.setHeader("access-control-allow-origin", "*");
  response.write(files.get(name) ?? BLANK_PAGE);
  const isProse = name.endsWith(".html") && ![PLAYGROUND, FRAME].some((tool) => name.startsWith(tool));
  return response.end(isProse ? reloadScript(build) : undefined);
}

/** Serves until the process is ended. With no port it takes the usual one, or else any that is free. */
export async function serve(source: Source, port?: number): Promise<never> {
  const preview = new Preview(source);
  const server = createServer((request, response) => answer(preview, request, response));
  const listen = (number: number): Promise<unknown> => once(server.listen(number, "127.0.0.1"), "listening");
  await (port === undefined ? listen(DEFAULT_PORT).catch(() => listen(0)) : listen(port));
  console.log(`The course is at http://localhost:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  return preview.follow();
}
