// A SCORM package, as students meet it in a learning platform.
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { FRONT_MATTER, folderWith, shapelab, TEMPLATE } from "../course/folders.mjs";
import { Platform } from "../support/platform.mjs";
import { button, runCode } from "./widget-support.ts";

const READING = FRONT_MATTER.replace("A lesson", "Reading");
const ANSWER = "const b = { x: 6, y: 2 }; // Ann’s own";

function packageOf(files: object): string {
  const cwd = folderWith(files);
  expect(shapelab(cwd, "build", "--scorm", ".", "course.zip").stderr).toBe("");
  return join(cwd, "course.zip");
}

const test = base.extend<{ platform: Platform }>({
  platform: async ({ browserName: _ }, use) => {
    const platform = await Platform.start(packageOf({ "1-keys.md": TEMPLATE, "2-पढ़ाई.md": READING }));
    await use(platform);
    platform.stop();
    expect(platform.missing).toEqual([]);
  },
});

async function launch(page: Page, platform: Platform, student: string) {
  await page.goto(platform.addressFor(student));
  const launchPage = page.frameLocator("iframe");
  const course = launchPage.frameLocator("iframe");
  const exercise = course.locator("#match");
  return {
    launchPage,
    course,
    exercise,
    standing: launchPage.getByRole("status"),
    right: course.getByLabel("No", { exact: true }),
    start: () => course.getByRole("link", { name: "Start the course" }).click(),
    predict: () => course.locator("#swapped").getByRole("button", { name: "Yes" }).click(),
    async solve(code = ANSWER) {
      await exercise.scrollIntoViewIfNeeded();
      await runCode(exercise, code);
      await expect(exercise.getByText("Solved.")).toBeVisible();
    },
  };
}

test("the score rises with each answer, and the last completes the course", async ({ page, platform }) => {
  const { course, standing, right, start, predict, solve } = await launch(page, platform, "ann");
  await expect(standing).toHaveText("0 of 4 done. Saved in the platform.");
  expect(platform.records.ann.core).toMatchObject({ lesson_status: "incomplete", score: { raw: "" } });
  await start();
  await course.getByLabel("Yes", { exact: true }).check();
  await predict();
  await expect(standing).toHaveText(/^1 of 4/);
  await right.check();
  await solve();
  await expect(standing).toHaveText(/^3 of 4/);
  expect(platform.records.ann.core).toMatchObject({ lesson_status: "incomplete", score: { raw: "75" } });
  await course.locator("a[rel=next]").click();
  await expect(standing).toHaveText("4 of 4 done. Saved in the platform.");
  const score = { raw: "100", min: "0", max: "100" };
  expect(platform.records.ann.core).toMatchObject({ lesson_status: "completed", exit: "suspend", score });
  expect(await page.evaluate("errors")).toEqual([]);
  await page.evaluate(() => document.querySelector("iframe")?.remove());
  expect(await page.evaluate("API.isTerminated()")).toBe(true);
});

test("a student resumes on another computer, after the teacher has added a lesson", async ({
  page,
  browser,
  platform,
}) => {
  const first = await launch(page, platform, "ann");
  await first.start();
  await first.predict();
  await first.right.check();
  await first.solve();
  await expect(first.standing).toHaveText("3 of 4 done. Saved in the platform.");
  await page.close();

  const reordered = TEMPLATE.replace("- [ ] Yes\n- [x] No", "- [x] No\n- [ ] Yes");
  platform.upload(packageOf({ "1-new.md": READING, "2-keys.md": reordered, "3-last.md": READING }));
  const elsewhere = await browser.newPage();
  const { course, standing, right, exercise } = await launch(elsewhere, platform, "ann");
  await expect(course.getByRole("heading", { level: 1 })).toHaveText("Key order");
  await expect(standing).toHaveText(/^3 of 5/);
  await expect(right).toBeChecked();
  await expect(course.locator("#swapped")).toHaveJSProperty("answer", 1);
  await expect(exercise).toHaveJSProperty("value", ANSWER);
  expect(platform.records.ann.core.score.raw).toBe("75");
  await elsewhere.close();
});

test("two students on one browser never see each other's work", async ({ page, platform }) => {
  const ann = await launch(page, platform, "ann");
  await ann.start();
  await ann.right.check();
  await expect(ann.standing).toHaveText(/^1 of 4/);
  // What is still waiting to be sent must not go to the next student either.
  platform.refusesCommits = true;
  await ann.solve();
  await expect(ann.standing).toHaveText(/^2 of 4 done. The platform has not saved/);
  const listsAnswer = async ({ course }: typeof ann): Promise<boolean> => {
    await course.getByRole("link", { name: "Playground", exact: true }).click();
    return course.locator("html").evaluate(async ({ dataset }, answer) => {
      const opening = indexedDB.open(`shapelab:work:${dataset.reader}`);
      await new Promise((opened) => opening.addEventListener("success", opened));
      const reading = opening.result.transaction("work").objectStore("work").getAll();
      await new Promise((read) => reading.addEventListener("success", read));
      return reading.result.some(({ code }) => code === answer);
    }, ANSWER);
  };
  expect(await listsAnswer(ann)).toBe(true);
  await page.goto("about:blank");
  platform.refusesCommits = false;

  const bob = await launch(page, platform, "bob");
  await expect(bob.standing).toHaveText("0 of 4 done. Saved in the platform.");
  await bob.start();
  await bob.exercise.scrollIntoViewIfNeeded();
  await expect(bob.exercise.locator(".goals li")).toHaveCount(2);
  await expect(bob.exercise).toHaveJSProperty("value", "const b = { y: 4, x: 3 };");
  await expect(bob.right).not.toBeChecked();
  expect(await listsAnswer(bob)).toBe(false);

  const again = await launch(page, platform, "ann");
  await expect(again.standing).toHaveText("2 of 4 done. Saved in the platform.");
  await expect(again.exercise).toHaveJSProperty("value", ANSWER);
});

test("a refused commit is told, and is sent when the student tries again or comes back", async ({ page, platform }) => {
  const { launchPage, standing, right, start, predict } = await launch(page, platform, "ann");
  await start();
  platform.refusesCommits = true;
  await predict();
  await expect(standing).toHaveText(/^1 of 4 done. The platform has not saved your latest work. This browser keeps it/);
  expect((await new AxeBuilder({ page }).include(["iframe", "header"]).analyze()).violations).toEqual([]);
  platform.refusesCommits = false;
  await launchPage.getByRole("button", { name: "Try again" }).click();
  await expect(standing).toHaveText("1 of 4 done. Saved in the platform.");
  expect(platform.records.ann.core.score.raw).toBe("25");

  platform.refusesCommits = true;
  await right.check();
  await expect(standing).toHaveText(/^2 of 4 done. The platform has not saved/);
  await launch(page, platform, "ann");
  await expect(right).toBeChecked();
  expect(platform.records.ann.core.score.raw).toBe("25");
  platform.refusesCommits = false;
  await launch(page, platform, "ann");
  await expect(standing).toHaveText("2 of 4 done. Saved in the platform.");
  expect(platform.records.ann.core.score.raw).toBe("50");
});

test("a platform that refuses a value, or throws, is told as well", async ({ page, platform }) => {
  const { standing, right, start, predict } = await launch(page, platform, "ann");
  await start();
  await page.evaluate(`const take = API.LMSSetValue;
    API.LMSSetValue = (name, value) => (name === "cmi.suspend_data" ? "false" : take(name, value));`);
  await predict();
  await expect(standing).toHaveText(/^1 of 4 done. The platform has not saved/);
  await page.evaluate("API.LMSGetValue = API.LMSSetValue = () => { throw new Error('logged out'); }; 0");
  await right.check();
  await expect(standing).toHaveText(/^2 of 4 done. The platform has not saved/);
  await launch(page, platform, "ann");
  await expect(standing).toHaveText("2 of 4 done. Saved in the platform.");
});

test("an attempt that the teacher has reset starts empty", async ({ page, platform }) => {
  const { standing, start, predict } = await launch(page, platform, "ann");
  await start();
  await predict();
  await expect(standing).toHaveText(/^1 of 4/);
  // From here on no commit arrives, not even the one that ends the session.
  platform.refusesCommits = true;
  platform.records = {};
  await launch(page, platform, "ann");
  await expect(standing).toHaveText(/^0 of 4/);
});

test("code that the platform has no room for stays in the browser, and the student is told", async ({
  page,
  platform,
}) => {
  const { standing, exercise, start, solve } = await launch(page, platform, "ann");
  const long = `${ANSWER}\n// ${Array.from({ length: 3000 }, (_, index) => (index ** 3 % 46_649).toString(36)).join("")}`;
  await start();
  await solve(long);
  await expect(standing).toHaveText(/^1 of 4 done. Saved in the platform. .* no room for your code of one exercise/);
  expect(await page.evaluate("errors")).toEqual([]);
  await launch(page, platform, "ann");
  await expect(exercise).toHaveJSProperty("value", long);
});

test("a page opened outside the platform says so, and shows nobody's work", async ({ page, platform }) => {
  const { course, standing, start, solve } = await launch(page, platform, "ann");
  await start();
  await solve();
  await expect(standing).toHaveText(/^1 of 4/);
  await expect(course.getByText("open outside")).toBeHidden();
  const address = await course.locator("html").evaluate(() => location.href);
  await page.goto(address);
  await expect(page.getByText("open outside the learning platform")).toBeVisible();
  await page.getByLabel("No", { exact: true }).check();
  await page.reload();
  await expect(page.locator(".title .tally")).toHaveText("1 of 3 done");
  await page.locator("#match").scrollIntoViewIfNeeded();
  await expect(page.locator("#match .goals li")).toHaveCount(2);
  await expect(page.locator("#match")).toHaveJSProperty("value", "const b = { y: 4, x: 3 };");

  await page.goto(new URL("../../shapelab-launch.html", address).href);
  await expect(page.getByRole("status")).toHaveText(/No learning platform opened this course/);
  await expect(page.frameLocator("iframe").getByRole("link", { name: "Key order" })).toBeVisible();
});

test("our own course is a package, whose links work on a platform", async ({ page, platform }) => {
  platform.upload(join(import.meta.dirname, "../../build/site/shapelab-scorm.zip"));
  const { course, standing } = await launch(page, platform, "ann");
  await expect(standing).toHaveText(/^0 of \d\d done/);
  await course.getByRole("button", { name: "Search" }).click();
  await course.getByRole("searchbox").fill("slack tracking");
  await course.locator("#search a", { hasText: "Slack tracking" }).first().click();
  const title = course.getByRole("heading", { level: 1 });
  await expect(title).toHaveText("Slack tracking");

  const widget = course.locator("shape-lab").first();
  await widget.scrollIntoViewIfNeeded();
  await button(widget, "Share").click();
  const link = await widget.getByRole("textbox", { name: /^Link/ }).inputValue();
  expect((await page.request.get(link)).status()).toBe(200);
  await course.getByRole("link", { name: "Playground", exact: true }).click();
  await course.locator("a.lesson").first().click();
  await expect(course.locator(".title .label")).toHaveText(/^Lesson/);
  expect(page.context().pages()).toHaveLength(1);
});
