// Does what site/docs/teaching.md says, with that page's own files and commands, where the package is installed.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Platform } from "../support/platform.mjs";
import { ROOT } from "../support/programs.mjs";
import { serveLessons } from "../support/serve-lessons.mjs";

const MANUAL = readFileSync(join(ROOT, "site/docs/teaching.md"), "utf8");
const fence = (language) => new RegExp(`^(\`{3,})${language}\n(.*?)^\\1$`, "ms").exec(MANUAL)[2];
const [serve, build, pack, grade] = MANUAL.match(/^npx shapelab .*/gm);

/** Resolves to the link that the student hands in. */
async function solve(course) {
  await course.getByRole("link", { name: "Start the course" }).click();
  const exercise = course.locator("#match");
  await exercise.scrollIntoViewIfNeeded();
  await exercise.getByRole("textbox", { name: "Code" }).fill("const point = (x, y) => ({ y, x });");
  await exercise.getByRole("button", { name: "Run", exact: true }).click();
  await exercise.getByText("Solved.").waitFor();
  await exercise.getByRole("button", { name: "Share" }).click();
  return exercise.getByRole("textbox", { name: "Link to your answer" }).inputValue();
}

/** `visit` serves the folder, and opens a path of it in a browser. */
export async function followFirstCourse(folder, visit) {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  assert.ok(fence("sh").includes(`npm install ./shapelab-${version}.tgz`));
  const run = (command) => execSync(command, { cwd: folder, stdio: "pipe" });
  mkdirSync(join(folder, "my-lessons"));
  writeFileSync(join(folder, "my-lessons/01-key-order.md"), fence("md"));

  run(build);
  const page = await visit("my-site/");
  const links = [await solve(page)];

  const command = join(folder, "node_modules/.bin/shapelab");
  const tryServed = async (address) => {
    await page.goto(address);
    links.push(await solve(page));
  };
  await serveLessons(join(folder, serve.split(" ").at(-1)), tryServed, command);

  run(pack);
  const platform = await Platform.start(join(folder, "my-course.zip"));
  try {
    await page.goto(platform.addressFor("ada"));
    links.push(await solve(page.frameLocator("iframe").frameLocator("iframe")));
    const reported = { lesson_status: "completed", score: { raw: "100" } };
    await expect.poll(() => platform.records.ada.core, { timeout: 30_000 }).toMatchObject(reported);
  } finally {
    platform.stop();
  }

  for (const link of links) {
    writeFileSync(join(folder, "answers.csv"), fence("text").replace("PASTE_THE_LINK_HERE", link));
    run(grade);
    assert.equal(
      readFileSync(join(folder, "grades.csv"), "utf8")
        .replace(/\uFEFF|\r/g, "")
        .trim(),
      fence("csv").trim(),
    );
  }
}
