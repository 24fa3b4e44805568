// Sizes in kB, gzipped: of the engines, and of what a lesson page downloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../support/programs.mjs";

const MODULES = {
  shapelab: "build/package/browser/shapelab.wasm",
  quickjs: "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm",
  "quickjs-ng": "node_modules/@jitl/quickjs-ng-wasmfile-release-sync/dist/emscripten-module.wasm",
};

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length / 1000;

export const moduleSize = (name) => gzipped(readFileSync(join(ROOT, MODULES[name])));

/** All that a lesson asks for until its first widget has a result, the page itself included. */
export async function lessonPageSize(page, siteAddress) {
  await page.addInitScript(() => {
    const fetched = () => [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)];
    window.firstResult = new Promise((resolve) => addEventListener("shapelab-run", () => resolve(fetched())));
  });
  await page.goto(`${siteAddress}lessons/hidden-classes/`);
  await page.locator("shape-lab").first().scrollIntoViewIfNeeded();
  let size = 0;
  for (const address of new Set(await page.evaluate("firstResult"))) {
    size += gzipped(await (await page.request.get(address)).body());
  }
  return size;
}

export async function printSizes({ browser, address }) {
  const print = (name, size) => console.log(name.padEnd(40), size.toFixed(1).padStart(6));
  console.log("\nSize: kB, gzipped");
  for (const name of Object.keys(MODULES)) print(name, moduleSize(name));
  print("a lesson page, to its first result", await lessonPageSize(await browser.newPage(), `${address}site/`));
}
