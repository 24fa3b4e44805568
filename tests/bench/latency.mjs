// How long the widget takes in Chromium from a click to the painted picture.

import { timeFirstPictures } from "./first-picture.mjs";
import { idleMegabytes, SNIPPET } from "./memory.mjs";

const longRun = (liveObjects, change = ".y += 1") => `const points = [];
for (let i = 0; i < ${liveObjects}; i++) points.push({ x: i, y: 0 });
for (let i = 0; i < ${4_990_000 - liveObjects}; i++) points[i % ${liveObjects}]${change};`;

const LONG_SORT = `const numbers = Array.from({ length: 400000 }, Math.random);
numbers.sort((a, b) => a - b);`;

/** Runs in the page. Gives lists of milliseconds. */
async function measure({ script, code, isLong }) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const lab = document.createElement("shape-lab");
  const find = (selector, text = "") =>
    [...lab.shadowRoot.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text));
  const time = async (eventName, act) => {
    const start = performance.now();
    await Promise.all([new Promise((resolve) => lab.addEventListener(eventName, resolve, { once: true })), act()]);
    await painted();
    const milliseconds = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return milliseconds;
  };
  const scrubTo = (fraction) => {
    const scrubber = find("input[type=range]");
    scrubber.value = Math.floor(scrubber.max * fraction);
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
  };

  lab.setAttribute("code", code);
  document.body.append(lab);
  await time("shapelab-run", () => import(script));
  const [run, jump, step] = [[], [], []];
  for (let turn = 1; turn <= 15; turn++) {
    if (isLong) {
      jump.push(await time("shapelab-step", () => scrubTo((turn * 0.618) % 1)));
      for (const name of ["Back", "Step"]) step.push(await time("shapelab-step", () => find("button", name).click()));
    } else run.push(await time("shapelab-run", () => find("button", "Run").click()));
  }
  return isLong ? { "Step or Back": step, "scrubber jump": jump } : { Run: run };
}

function printRow(title, times) {
  times.sort((a, b) => a - b);
  const cells = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(1).padStart(8));
  console.log(title.padEnd(56) + cells.join(""));
}

export async function printLatency({ address, browser, blankPage }) {
  const script = `${address}site/embed.js`;
  const runs = {
    "a lesson's snippet": { code: SNIPPET },
    "10 million steps": { code: longRun(10), isLong: true },
    "the same, 100,000 objects": { code: longRun(100_000), isLong: true },
    "the same, 250,000 objects (10 MB)": { code: longRun(250_000), isLong: true },
    "the same, making garbage": { code: longRun(250_000, " = { x: i, y: 1 }"), isLong: true },
    "inside a sort of 400,000 numbers": { code: LONG_SORT, isLong: true },
  };
  console.log(`\n${"Latency in Chromium: milliseconds".padEnd(56)}  median   worst`);
  for (const [title, times] of await timeFirstPictures(browser)) printRow(`${title}: script to first picture`, times);
  for (const [title, run] of Object.entries(runs)) {
    const page = await blankPage();
    for (const [action, times] of Object.entries(await page.evaluate(measure, { script, ...run }))) {
      printRow(`${title}: ${action}`, times);
    }
    await page.close();
  }
  console.log(`An idle widget holds ${(await idleMegabytes(await blankPage(), script)).toFixed(1)} MB`);
}
