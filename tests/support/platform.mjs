// A learning platform for one test. Its run-time is scorm-again, and like Moodle it serves a package's files by their
// exact names, under a deep path.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { strFromU8, unzipSync } from "fflate";
import { lookup } from "mrmime";

const RUN_TIME = readFileSync(new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url));

const player = (student, cmi, launchPage) => `<!doctype html><html lang="en"><title>Platform</title>
  <script src="/run-time.js"></script>
  <script>
    window.API = new Scorm12API({ lmsCommitUrl: "/commit?student=${student}", logLevel: 5 });
    API.loadFromJSON(${JSON.stringify(cmi)}, "cmi");
    window.errors = [];
    const set = API.LMSSetValue;
    API.LMSSetValue = (...args) => set.apply(API, args) === "true" ? "true" : (errors.push(args), "false");
  </script>
  <body style="margin:0"><iframe title="Player" src="${launchPage}" style="display:block;border:0;width:100vw;height:100vh"></iframe>`;

export class Platform {
  /** @type {Record<string, any>} What each student's last commit held. */
  records = {};
  refusesCommits = false;
  /** The paths that were asked for, and are not there. */
  missing = [];
  #revision = 0;
  #files = {};
  #server = createServer((request, response) => this.#answer(request, response));

  static async start(zip) {
    const platform = new Platform();
    platform.upload(zip);
    await once(platform.#server.listen(0, "127.0.0.1"), "listening");
    return platform;
  }

  get #folder() {
    return `/files/content/${this.#revision}/`;
  }

  /** A new package for the same activity, which gets a new path. */
  upload(zip) {
    this.#revision++;
    this.#files = unzipSync(readFileSync(zip));
  }

  addressFor(student) {
    return `http://127.0.0.1:${this.#server.address().port}/play?student=${student}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, "http://platform");
    const student = searchParams.get("student");
    const send = (type, content) => response.writeHead(200, { "content-type": type }).end(content);
    if (pathname === "/run-time.js") return send("text/javascript", RUN_TIME);
    if (pathname === "/commit") {
      const { cmi } = await json(request).catch(() => ({}));
      if (cmi && !this.refusesCommits) this.records[student] = cmi;
      return send(
        "application/json",
        JSON.stringify({ result: !this.refusesCommits, errorCode: this.refusesCommits ? 101 : 0 }),
      );
    }
    if (pathname === "/play") {
      const { suspend_data, core: { lesson_status, lesson_location, lesson_mode, score } = {} } =
        this.records[student] ?? {};
      const core = { student_id: student, lesson_status, lesson_location, lesson_mode, score };
      const [, href] = /<resource [^>]*href="([^"]+)"/.exec(strFromU8(this.#files["imsmanifest.xml"]));
      return send("text/html", player(student, { suspend_data, core }, this.#folder + href));
    }
    const file = this.#files[decodeURIComponent(pathname.slice(this.#folder.length))];
    if (file) return send((!pathname.endsWith(".wasm") && lookup(pathname)) || "application/octet-stream", file);
    if (pathname !== "/favicon.ico") this.missing.push(pathname);
    response.writeHead(404).end();
  }
}
