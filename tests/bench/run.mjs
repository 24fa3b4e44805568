// run.mjs [--rounds N] [--only PART]... [WORD...]: prints speed and size beside QuickJS's. Words pick programs by name.
// With --against DIR, it prints only speed, beside that of the built checkout in DIR.
import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { listPrograms, ROOT } from "../support/programs.mjs";
import { printAgainst } from "./against.mjs";
import { BUILTIN_PROGRAMS } from "./builtins.mjs";
import { printGrowth } from "./growth.mjs";
import { withChromium } from "./in-chromium.mjs";
import { inNode, inThisProcess } from "./in-node.mjs";
import { printLatency } from "./latency.mjs";
import { printRunawaysInCommands, printRunawaysInTabs } from "./runaways.mjs";
import { printSizes } from "./sizes.mjs";
import { printSpeed } from "./speed.mjs";

const { values, positionals: words } = parseArgs({
  options: {
    rounds: { type: "string", default: "3" },
    against: { type: "string" },
    only: { type: "string", multiple: true, default: ["size", "node", "chromium", "latency"] },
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

const rounds = Number(values.rounds);
const PARTS = {
  size: () => withChromium(printSizes),
  latency: () => withChromium(printLatency),
  node: () => printSpeed("In Node 22", inNode, picked(programs), rounds),
  builtins: () => printSpeed("Built-ins", inThisProcess, picked(BUILTIN_PROGRAMS), rounds),
  growth: () => printGrowth(picked, rounds),
  runaways: () => printRunawaysInCommands(picked),
  tabs: () => withChromium((host) => printRunawaysInTabs(host, picked)),
  chromium: () => withChromium((host) => printSpeed("In Chromium", host, picked(programs), rounds)),
};
if (values.against) await printAgainst(resolve(values.against), picked(programs), rounds);
for (const part of values.against ? [] : values.only) {
  if (!PARTS[part]) throw new Error(`--only takes ${Object.keys(PARTS).join(", ")}`);
  await PARTS[part]();
}
