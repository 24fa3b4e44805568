// run.mjs [--rounds N] [--only PART]... [WORD...]: prints speed and size beside QuickJS's. Words pick programs by name.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { listPrograms, ROOT } from "../support/programs.mjs";
import { BUILTIN_PROGRAMS } from "./builtins.mjs";
import { withChromium } from "./in-chromium.mjs";
import { inNode, inThisProcess } from "./in-node.mjs";
import { printSpeed } from "./speed.mjs";

const { values, positionals: words } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    only: { type: "string", multiple: true, default: ["size", "node", "chromium"] },
  },
  allowPositionals: true,
});

const folder = join(ROOT, "tests/bench/programs");
const picked = (programs) =>
  programs.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
const programs = listPrograms([folder]).map((file) => ({
  name: relative(folder, file).replace(/\.js$/, ""),
  source: readFileSync(file, "utf8"),
}));

function printSizes() {
  const modules = {
    shapelab: "build/package/browser/shapelab.wasm",
    quickjs: "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm",
    "quickjs-ng": "node_modules/@jitl/quickjs-ng-wasmfile-release-sync/dist/emscripten-module.wasm",
  };
  console.log("\nThe WebAssembly module, gzipped");
  for (const [name, path] of Object.entries(modules)) {
    console.log(
      name.padEnd(12),
      (gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length / 1000).toFixed(1),
      "kB",
    );
  }
}

const rounds = Number(values.rounds);
const PARTS = {
  size: printSizes,
  node: () => printSpeed("In Node 22", inNode, picked(programs), rounds),
  builtins: () => printSpeed("Built-ins", inThisProcess, picked(BUILTIN_PROGRAMS), rounds),
  chromium: () => withChromium((host) => printSpeed("In Chromium", host, picked(programs), rounds)),
};
for (const part of values.only) {
  if (!PARTS[part]) throw new Error(`--only takes ${Object.keys(PARTS).join(", ")}`);
  await PARTS[part]();
}
