// Times a program in a fresh page of Chromium for each engine.
import { chromium } from "@playwright/test";
import { createServer } from "vite";
import { executablePath } from "../support/chromium.mjs";
import { ROOT } from "../support/programs.mjs";

async function timeInPage([engine, source]) {
  const { ENGINES } = await import("/tests/bench/engines.mjs");
  const run = await ENGINES[engine]();
  const start = performance.now();
  const output = await run(source);
  return { output, milliseconds: performance.now() - start };
}

/** Calls `use` with a host that has the repository's files on localhost. */
export async function withChromium(use) {
  const server = await createServer({
    configFile: false,
    root: ROOT,
    logLevel: "error",
    server: { host: "127.0.0.1", hmr: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const [address] = (await server.listen()).resolvedUrls.local;
  const browser = await chromium.launch({ executablePath });
  const time = async (engine, source) => {
    const page = await browser.newPage();
    await page.goto(`${address}tests/bench/blank.html`);
    const result = await page.evaluate(timeInPage, [engine, source]);
    await page.close();
    return result;
  };
  try {
    await use({ engines: ["recording", "quickjs", "quickjs-ng"], time, browser });
  } finally {
    await browser.close();
    await server.close();
  }
}
