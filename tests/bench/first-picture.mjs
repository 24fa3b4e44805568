// Times real page loads, from the arrival of the widget's script to the end of the first frame that has a picture.
//
// The script arrives late, as over a network. Otherwise the time would be mostly that of the browser's navigation and of
// the page's own first layout, which share the processor with it.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../support/programs.mjs";
import { SNIPPET } from "./memory.mjs";

const LOADS = 9;
const SCRIPT_DELAY = 1000;

const PAGES = { "a lesson": "/lessons/hidden-classes/index.html", "a teacher's page": "/teacher.html" };
const TEACHERS_PAGE = `<!doctype html><title>A course</title><script type="module" src="embed.js"></script>
  <h1>A course</h1><shape-lab><pre>${SNIPPET}</pre></shape-lab>`;
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

async function serve({ url }, response) {
  const type = TYPES[extname(url)];
  if (!type) return response.writeHead(404).end();
  const body = url === "/teacher.html" ? TEACHERS_PAGE : readFileSync(join(ROOT, "build/site", url));
  if (url === "/define.js") await sleep(SCRIPT_DELAY);
  response.writeHead(200, { "content-type": type }).end(body);
}

/** Runs in the page, before its own scripts. */
function watchFirstPicture() {
  window.firstPicture = new Promise((resolve, reject) => {
    const whenPainted = (lab) => {
      if (!lab.shadowRoot.querySelector(".card")) reject(new Error("The frame has no picture."));
      const script = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/define.js"));
      setTimeout(() => resolve(performance.now() - script.responseEnd));
    };
    addEventListener("shapelab-run", ({ target }) => requestAnimationFrame(() => whenPainted(target)), { once: true });
  });
}

/** Each load has a process and an empty cache of its own. */
async function timeLoad(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript(watchFirstPicture);
  await page.goto(address, { waitUntil: "commit" });
  const milliseconds = await page.evaluate("firstPicture");
  await page.close();
  return milliseconds;
}

/** Gives each page's title and times. */
export async function timeFirstPictures(browser) {
  const server = createServer(serve);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const rows = [];
  for (const [title, path] of Object.entries(PAGES)) {
    const times = [];
    while (times.length < LOADS)
      times.push(await timeLoad(browser, `http://127.0.0.1:${server.address().port}${path}`));
    rows.push([title, times]);
  }
  server.close();
  return rows;
}
