// The CPU time and the memory that a runaway takes to meet its limit, in each command and in a tab. Needs Linux.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "../support/programs.mjs";
import { FILLERS, SPINNERS } from "./runaway-programs.mjs";

const COMMANDS = [[join(ROOT, "build/native/shapelab")], [process.execPath, join(ROOT, "build/package/command.js")]];
const TICKS_PER_SECOND = 100;

/** Of a process so far. The seconds are those of one thread, if it is named. */
function usageOf(pid, thread) {
  const fields = readFileSync(`/proc/${pid}/${thread ? `task/${thread}/` : ""}stat`, "utf8")
    .split(") ")[1]
    .split(" ");
  const [, kilobytes] = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
  return { seconds: (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND, megabytes: kilobytes / 1024 };
}

const cell = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s ${megabytes.toFixed(0).padStart(4)} MB`.padStart(18);
const printRow = (name, cells) => console.log(name.padEnd(28) + cells.join(""));
const picks = (programs, picked) => picked(Object.entries(programs).map(([name, source]) => ({ name, source })));

async function inCommand([program, ...words], source, options) {
  const child = spawn(program, [...words, ...options, "-"]);
  child.stdin.end(source);
  let usage = { seconds: 0, megabytes: 0 };
  const timer = setInterval(() => {
    try {
      usage = usageOf(child.pid);
    } catch {} // It has just ended.
  }, 10);
  const [report] = await Promise.all([text(child.stderr), once(child, "exit")]);
  clearInterval(timer);
  if (!/^Limit:/m.test(report)) throw new Error(`${source}\n${report}`);
  return usage;
}

export async function printRunawaysInCommands(picked) {
  printRow(
    "",
    ["native", "package"].map((name) => name.padStart(18)),
  );
  for (const { name, source } of picks({ ...FILLERS, ...SPINNERS }, picked)) {
    const options = name in SPINNERS ? ["--max-steps=10000000"] : [];
    const cells = [];
    for (const command of COMMANDS) cells.push(cell(await inCommand(command, source, options)));
    printRow(name, cells);
  }
}

/** Runs in the page. Ends when the widget shows the last step. */
async function runWidget({ script, code, profile }) {
  await import(script);
  const lab = document.querySelector("shape-lab") ?? document.body.appendChild(document.createElement("shape-lab"));
  const next = (name) => new Promise((resolve) => lab.addEventListener(name, resolve, { once: true }));
  window.shown = next("shapelab-step");
  const ended = next("shapelab-run");
  Object.assign(lab, { code, profile });
  lab.run();
  const { error } = (await ended).detail;
  if (!error?.startsWith("Limit:")) throw new Error(`${code}\n${error}`);
}

/** The seconds are the main thread's, for one run. The memory is the most that the tab has held. */
export async function printRunawaysInTabs({ browser, address, blankPage }, picked) {
  const session = await browser.newBrowserCDPSession();
  const script = `${address}package/browser/define.js`;
  const profiles = ["node22", "node24", "chrome", "node22"];
  printRow(
    "",
    profiles.map((name) => name.padStart(18)),
  );
  for (const { name, source } of picks({ ...FILLERS, ...SPINNERS }, picked)) {
    const page = await blankPage();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const tabs = processInfo.filter(({ type }) => type === "renderer");
    const cells = [];
    for (const profile of name in FILLERS ? profiles : profiles.slice(0, 1)) {
      const before = tabs.map(({ id }) => usageOf(id, id).seconds);
      await page.evaluate(runWidget, { script, code: source, profile });
      const seconds = Math.max(...tabs.map(({ id }, index) => usageOf(id, id).seconds - before[index]));
      await page.evaluate("window.shown.then(() => {})");
      cells.push(cell({ seconds, megabytes: Math.max(...tabs.map(({ id }) => usageOf(id).megabytes)) }));
    }
    printRow(name, cells);
    await page.close();
  }
}
