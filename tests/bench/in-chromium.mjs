// A Chromium beside a static server of the build folder. It times a program in a fresh page for each engine.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { executablePath } from "../support/chromium.mjs";
import { ROOT } from "../support/programs.mjs";

const QUIET = { configFile: false, logLevel: "error" };

async function timeInPage([engine, source]) {
  const run = await window.ENGINES[engine]();
  const start = performance.now();
  const output = await run(source);
  return { output, milliseconds: performance.now() - start };
}

export async function withChromium(use) {
  const outDir = join(ROOT, "build/bench");
  await build({ ...QUIET, root: join(ROOT, "tests/bench"), base: "./", build: { outDir, emptyOutDir: true } });
  const server = await preview({ ...QUIET, root: ROOT, appType: "mpa", build: { outDir: "build" } });
  const [address] = server.resolvedUrls.local;
  // A frame is painted as soon as it is ready, so that no figure includes a wait for the screen's next refresh.
  const browser = await chromium.launch({ executablePath, args: ["--disable-frame-rate-limit"] });
  const blankPage = async () => {
    const page = await browser.newPage();
    await page.goto(`${address}bench/`);
    return page;
  };
  const time = async (engine, source) => {
    const page = await blankPage();
    const result = await page.evaluate(timeInPage, [engine, source]);
    await page.close();
    return result;
  };
  try {
    await use({ engines: ["recording", "quickjs", "quickjs-ng"], time, browser, address, blankPage });
  } finally {
    await browser.close();
    await server.close();
  }
}
