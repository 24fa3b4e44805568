// Text that a reader typed stays reachable until they delete it.
import { expect, type Locator, type Page } from "@playwright/test";
import {
  button,
  EXERCISE,
  expectCode,
  frameAddress,
  position,
  runCode,
  shareLink,
  TOUR,
  test,
  typeCode,
  widgetHtml,
} from "./widget-support.ts";

const LESSON = "lessons/hidden-classes/";

async function openVersion(scope: Page | Locator, text: string) {
  await scope.getByRole("button", { name: "Your versions" }).click();
  await button(scope.locator(".versions li", { hasText: text }), "Open").click();
}

const pickFile = (page: Page, name: string, text: string) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a second tab of the playground undoes nothing that was typed in the first", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto("playground/");
    await expect(position(tab)).toHaveText("Step 7 of 7");
  }
  await typeCode(page, "'typed in A'");
  await button(other, "Compare").click();
  await other.getByLabel("Profile").first().selectOption("chrome");
  await expect(other.getByText("The profiles differ")).toBeVisible();
  await page.reload();
  await expectCode(page, "'typed in A'");
});

test("a tab that edits the answer it took over leaves the first tab's as it was", async ({ page, context }) => {
  await page.goto(LESSON);
  await typeCode(page.locator("#one-map"), "'from A'");
  const other = await context.newPage();
  await other.goto(LESSON);
  await expect(other.locator("#one-map")).toHaveJSProperty("value", "'from A'");
  await typeCode(other.locator("#one-map"), "'from B'");
  await other.reload();
  await expect(other.locator("#one-map")).toHaveJSProperty("value", "'from B'");
  await page.reload();
  await expect(page.locator("#one-map")).toHaveJSProperty("value", "'from A'");
});

test("two tabs on one exercise each keep their answer, and offer the other's", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(LESSON);
  await typeCode(page.locator("#one-map"), "'from A'");
  await typeCode(other.locator("#one-map"), "'from B'");
  for (const [tab, own] of [
    [page, "'from A'"],
    [other, "'from B'"],
  ] as const) {
    await tab.reload();
    await expect(tab.locator("#one-map")).toHaveJSProperty("value", own);
  }
  await openVersion(page.locator("#one-map"), "from B");
  await expect(page.locator("#one-map")).toHaveJSProperty("value", "'from B'");
});

test("Reset, and a paste over everything, keep what was there until it is deleted", async ({ page }) => {
  await page.goto("playground/");
  await typeCode(page, "console.log('the first paste');");
  await typeCode(page, "[1, 2].map(String) // another");
  await button(page, "Reset").click();
  await page.reload();
  await expectCode(page, TOUR);
  await openVersion(page, "the first paste");
  await expect(page.getByRole("log")).toHaveText("the first paste");

  await button(page, "Your versions (1)").click();
  await button(page, "Delete").dblclick();
  await expect(page.locator(".versions")).toContainText("another");
  await button(page, "Delete for good?").click();
  await page.reload();
  await expect(page.getByRole("log")).toHaveText("the first paste");
  await expect(page.getByRole("button", { name: "Your versions" })).toHaveCount(0);
});

test("clicks past the last hint replace nothing, and the solution keeps the answer", async ({ page }) => {
  await page.goto(frameAddress(EXERCISE));
  await typeCode(page, "const b = { mine: 1 };");
  for (const name of ["Hint 1 of 1", "Show the solution"]) {
    const { x, y, height } = await button(page, name).boundingBox();
    await page.mouse.click(x + 20, y + height / 2);
    if (name === "Show the solution")
      for (let down = 0; down < 120; down += 10) await page.mouse.click(x + 20, y + down);
  }
  await expectCode(page, "const b = { mine: 1 };");
  await button(page, "Use the solution").dblclick();
  await page.reload();
  await expectCode(page, EXERCISE.solution);
  await openVersion(page, "mine");
  await expectCode(page, "const b = { mine: 1 };");
});

test("three programs of nearly 4 MB are all saved", async ({ page }) => {
  const names = ["one", "two", "three"];
  await page.goto("playground/");
  for (const name of names) {
    await pickFile(page, `${name}.js`, `console.log("${name}");\n${"// a line to fill it\n".repeat(185_000)}`);
    await expect(page.getByRole("log")).toHaveText(name);
    await page.locator(".cm-content").press("ControlOrMeta+Home");
    await page.keyboard.insertText("console.log('edited');");
    await expect(page.getByText("Edited: press Run")).toBeVisible();
  }
  await page.reload();
  for (const name of names) {
    await button(page, "Examples and drafts").click();
    await page.getByRole("button", { name: `${name}.js` }).click();
    await expect(page.getByRole("log")).toHaveText(`edited${name}`);
  }
});

test("no draft is evicted, and each can be renamed and deleted", async ({ page }) => {
  await page.goto("playground/");
  await typeCode(page, "console.log('the oldest')");
  for (let number = 1; number <= 22; number++) {
    await pickFile(page, `${number}.js`, `console.log(${number})`);
    await expect(page.getByRole("log")).toHaveText(String(number));
  }
  await button(page, "Examples and drafts").click();
  const drafts = page.getByRole("region", { name: "Your drafts" }).getByRole("listitem");
  await expect(drafts).toHaveCount(23);
  await button(drafts.last(), "Rename").click();
  await page.getByLabel("Name").fill("<b>Mine</b>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "<b>Mine</b>" })).toBeFocused();
  for (const name of ["Delete", "Delete for good?"]) await button(drafts.first(), name).click();
  await expect(drafts).toHaveCount(22);

  await page.reload();
  await button(page, "Examples and drafts").click();
  await expect(drafts).toHaveCount(22);
  await page.getByRole("button", { name: "<b>Mine</b>" }).click();
  await expect(page.getByRole("log")).toHaveText("the oldest");
});

test("where storage is blocked, the playground, a lesson and a frame say so", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  for (const address of ["playground/", frameAddress(EXERCISE), LESSON]) {
    await page.goto(address);
    const widget = page.locator("shape-lab").first();
    await runCode(widget, "console.log('unsaved')");
    await expect(widget.getByText("Your work is not being saved")).toBeVisible();
    await expect(widget.getByRole("log")).toHaveText("unsaved");
  }
  await page.getByLabel("The number 4").check();
  await expect(page.getByText("Your progress is not being saved")).toBeVisible();
});

test("an answer outlasts a teacher's corrections to the frame", async ({ page }) => {
  const answer = "const b = { x: 5, y: 6 };";
  await page.goto(frameAddress(EXERCISE));
  await typeCode(page, answer);
  for (const correction of [
    { hint: "`a` was given `x` first." },
    { task: "Let `b` have the map of `a`.", views: "heap cost" },
    { goal: "b and a share a map", code: `// Start here.\n${EXERCISE.code}` },
  ]) {
    await page.goto("about:blank");
    await page.goto(frameAddress({ ...EXERCISE, ...correction }));
    await expectCode(page, answer);
  }
  await page.goto(frameAddress({ ...EXERCISE, code: "const b = {};" }));
  await expectCode(page, "const b = {};");
  await openVersion(page, "x: 5");
  await expectCode(page, answer);
});

test("a hand-in link always opens with the student's answer", async ({ page }) => {
  const answer = "const b = { y: 0 };";
  await page.goto(frameAddress(EXERCISE));
  await runCode(page, answer);
  const link = await shareLink(page, "Link to your answer");
  for (const meddle of [() => runCode(page, "const b = { x: 7, y: 7 };"), () => button(page, "Reset").click()]) {
    await page.goto(link);
    await page.reload();
    await expectCode(page, answer);
    await meddle();
  }
  await page.reload();
  await expectCode(page, answer);
  await expect(page.locator(".goals")).toContainText("Not met");
  await openVersion(page, "x: 7");
  await expect(page.getByText("Solved.")).toBeVisible();
});

test("on a teacher's page an exercise's answer comes back, unless the page keeps it", async ({ page, host }) => {
  const task = "<p data-task>Print 2.</p>";
  await host(widgetHtml("1", "", task) + widgetHtml("3") + widgetHtml("5", 'saves="off"', task));
  const widgets = await page.locator("shape-lab").all();
  for (const widget of widgets) await typeCode(widget, "'typed'");
  await page.reload();
  await expect(widgets[0]).toHaveJSProperty("value", "'typed'");
  await expect(widgets[1]).toHaveJSProperty("value", "3");
  await openVersion(widgets[1], "typed");
  await expect(widgets[2]).toHaveJSProperty("value", "5");
  await expect(widgets[2].getByRole("button", { name: "Your versions" })).toHaveCount(0);
});

test("Share tries again when its script did not load", async ({ page, host }) => {
  await host(widgetHtml(TOUR));
  await typeCode(page, "'unsent'");
  await page.route("**/assets/*.js", (route) => route.abort());
  await button(page, "Share").click();
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByLabel("Element", { exact: true })).toHaveValue(/'unsent'/);
});

test("exercises that differ only in their task, or their goals, each keep their own answer", async ({ page, host }) => {
  const exercise = (task: string, goal: string) =>
    widgetHtml("// Your code", "", `<p data-task>${task}</p><p data-goal="value of a is ${goal}"></p>`);
  await host(exercise("Add.", "2") + exercise("Multiply.", "2") + exercise("Add.", "3"));
  const widgets = await page.locator("shape-lab").all();
  await typeCode(widgets[0], "const a = 1 + 1;");
  await page.reload();
  for (const [index, code] of ["const a = 1 + 1;", "// Your code", "// Your code"].entries()) {
    await expect(button(widgets[index], "Your versions (1)")).toHaveCount(index === 0 ? 0 : 1);
    await expect(widgets[index]).toHaveJSProperty("value", code);
  }
});

test("editing an answer that was taken for a corrected exercise's leaves the first one's alone", async ({ page }) => {
  const [first, second] = [EXERCISE, { ...EXERCISE, task: "Do it another way." }].map(frameAddress);
  await page.goto(first);
  await typeCode(page, "const b = { x: 5, y: 6 };");
  await page.goto(second);
  await expect(page.locator(".question")).toContainText("another way");
  await expectCode(page, "const b = { x: 5, y: 6 };");
  await typeCode(page, "const b = { x: 5, y: 7 };");
  await page.goto(first);
  await expectCode(page, "const b = { x: 5, y: 6 };");
});

test("typing in a draft that another tab has deleted brings it back", async ({ page, context }) => {
  await page.goto("playground/");
  await typeCode(page, "'mine'");
  const other = await context.newPage();
  await other.goto("playground/");
  for (const name of ["Examples and drafts", "Delete", "Delete for good?"]) await button(other, name).click();
  await expectCode(other, TOUR);
  await runCode(page, "'mine, and more'");
  await page.reload();
  await expectCode(page, "'mine, and more'");
});

test("text that a full storage refused is warned of until it is saved", async ({ page }) => {
  await page.goto(frameAddress(EXERCISE));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row) {
      if (row.code?.includes("large") && !document.body.dataset.room) throw new DOMException("", "QuotaExceededError");
      return put.call(this, row);
    };
  });
  const warning = page.getByText("Your work is not being saved");
  await typeCode(page, "'a large text'");
  await expect(warning).toBeVisible();
  await runCode(page, "console.log(1);");
  await expect(warning).toBeVisible();
  await page.evaluate(() => document.body.setAttribute("data-room", "made"));
  await typeCode(page, "console.log(2);");
  await expect(warning).toBeHidden();
  await page.reload();
  await openVersion(page, "a large text");
});

test("an engine that did not load says what to do, and Run tries again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(frameAddress(EXERCISE));
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await page.unrouteAll();
  await button(page, "Run").click();
  await expect(position(page)).toHaveText("Step 1 of 1");
});

test("closing the tab straight after typing loses nothing", async ({ page, context }) => {
  await page.goto("playground/");
  await typeCode(page, "// the");
  // A closing page drops the saves that are on their way. Here none arrives, on a machine of any speed.
  await page.evaluate(() => {
    IDBTransaction.prototype.commit = function () {
      const hold = () => this.objectStore("work").count().addEventListener("success", hold);
      hold();
    };
  });
  await page.keyboard.type(" last words");
  await page.close();
  const next = await context.newPage();
  await next.goto("playground/");
  await expectCode(next, "// the last words");
  await expect(next.getByRole("button", { name: "Your versions" })).toHaveCount(0);
});
