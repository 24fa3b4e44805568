// Runs programs on the V8 of a real Chromium.
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { executablePath } from "../../support/chromium.mjs";
import { LOG_FLAGS } from "./log.mjs";
import { withFullPrints } from "./print.mjs";
import { PROBE, probing } from "./probe.mjs";

/** The major version whose answers are recorded for the chrome profile. */
export const RECORDED_CHROMIUM = 156;

export async function installedChromium() {
  const browser = await chromium.launch({ executablePath });
  const version = Number.parseInt(browser.version(), 10);
  await browser.close();
  return version;
}

// Parts of the browser's own window are web pages, and their traces would land among ours.
const NO_PAGES_OF_ITS_OWN =
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI";

// V8 prints its traces to standard output, so the program's lines go there too, to keep the order.
const STARTER = `${PROBE}
  console.log = function () {
    let line = "";
    for (let i = 0; i < arguments.length; i++) {
      line += (i ? " " : "") + (Object.is(arguments[i], -0) ? "-0" : String(arguments[i]));
    }
    %GlobalPrint(line + "\\n");
  };
  %GlobalPrint("@@begin\\n");
  try { importScripts("@@url"); %GlobalPrint("@@end\\n"); } catch (error) { %GlobalPrint("@@end " + error + "\\n"); }
  postMessage(0);`;

// Each program gets a worker, which is an isolate of its own: V8's protectors outlive a page or a frame.
function inWorker([program, starter]) {
  const url = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const worker = new Worker(url(starter.replace("@@url", url(program))));
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = () => resolve(worker.terminate());
  });
}

/** Empties the folder, and gives the log of the isolate that ran a program. */
function takeLog(folder) {
  const paths = readdirSync(folder).map((name) => join(folder, name));
  const log = paths.map((path) => readFileSync(path, "utf8")).findLast((text) => text.includes("@@begin"));
  for (const path of paths) rmSync(path);
  return log;
}

async function launch(flags) {
  const logs = mkdtempSync(join(tmpdir(), "shapelab-"));
  const jsFlags = [...flags, ...LOG_FLAGS, `--logfile=${join(logs, "%t.log")}`];
  // Only a server lets us read the browser's standard output.
  const server = await chromium.launchServer({
    executablePath,
    host: "127.0.0.1",
    args: [`--js-flags=${jsFlags.join(" ")}`, NO_PAGES_OF_ITS_OWN],
  });
  const browser = await chromium.connect(server.wsEndpoint());
  const { stdout } = server.process();
  let printed = "";
  stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  let page = await browser.newPage();

  async function run(source) {
    printed = "";
    try {
      await page.evaluate(inWorker, [probing(source), STARTER]);
    } catch (error) {
      if (!/crashed/.test(error.message)) throw error;
      // A misused native aborts V8, and the programs after it have still to run.
      await page.close();
      page = await browser.newPage();
      takeLog(logs);
      return { output: "", error: "the page crashed" };
    }
    while (!/@@end.*\n/.test(printed)) await once(stdout, "data");
    const [, output, error] = /@@begin\n(.*?)@@end ?(.*?)\n/s.exec(printed);
    return { output: withFullPrints(output, takeLog(logs), probing(source)), error };
  }

  async function close() {
    await browser.close();
    await server.close();
    rmSync(logs, { recursive: true, force: true });
  }
  return { run, close };
}

/** For each source, what it prints, and the error that ended it or "". */
export async function onChrome(sources, flags) {
  const browser = await launch(flags);
  try {
    const outcomes = [];
    for (const source of sources) outcomes.push(await browser.run(source));
    return outcomes;
  } finally {
    await browser.close();
  }
}
