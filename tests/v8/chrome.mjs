// Runs programs on the V8 of a real Chromium.
import { chromium } from "@playwright/test";
import { executablePath } from "../support/chromium.mjs";

/** The major version whose answers are recorded for the chrome profile. */
export const RECORDED_CHROMIUM = 156;

export async function installedChromium() {
  const browser = await chromium.launch({ executablePath });
  const version = Number.parseInt(browser.version(), 10);
  await browser.close();
  return version;
}

// Each program gets a worker, which is an isolate of its own: V8's protectors outlive a page or a frame.
function inWorker(source) {
  const url = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const worker = new Worker(
    url(`{
    let text = "";
    console.log = function () {
      for (let i = 0; i < arguments.length; i++) {
        text += (i ? " " : "") + (Object.is(arguments[i], -0) ? "-0" : String(arguments[i]));
      }
      text += "\\n";
    };
    try { importScripts("${url(source)}"); } catch (error) { text = "!! " + error; }
    postMessage(text.trimEnd() + "\\n");
  }`),
  );
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      worker.terminate();
      resolve(data);
    };
  });
}

/** What each source prints. */
export async function onChrome(sources, flags) {
  const browser = await chromium.launch({ executablePath, args: [`--js-flags=${flags.join(" ")}`] });
  try {
    const page = await browser.newPage();
    const answers = [];
    for (const source of sources) answers.push(await page.evaluate(inWorker, source));
    return answers;
  } finally {
    await browser.close();
  }
}
