// A verdict, a comparison and a link belong to the code on show.
import { expect } from "@playwright/test";
import {
  button,
  EXERCISE,
  expectCode,
  frameAddress,
  openView,
  position,
  runCode,
  shareLink,
  TOUR,
  test,
  typeCode,
  widgetHtml,
} from "./widget-support.ts";

test("Solved goes with the first edit, and Share says what it hands in", async ({ page }) => {
  await page.goto(frameAddress(EXERCISE));
  await runCode(page, EXERCISE.solution.replace("1", "9"));
  await expect(page.getByText("Solved.")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.locator(".share")).toContainText("meets 1 of 1 goal");
  await typeCode(page, "junk junk");
  await expect(page.getByText("Solved.")).toBeHidden();
  await expect(page.locator(".goals")).toContainText("Not checked");
  await expect(page.locator(".share")).toContainText("has not been checked");
});

test("set-up code does not cancel strict mode for the goals", async ({ page }) => {
  await page.goto(frameAddress(EXERCISE));
  await runCode(page, '"use strict"; b = { x: 1, y: 2 };');
  await expect(page.getByRole("alert")).toContainText("ReferenceError");
  await expect(page.locator(".goals")).toContainText("Not met");
  await expect(page.getByText("Solved.")).toBeHidden();
});

test("a goal is checked in the profile that it was set in", async ({ page }) => {
  await page.goto(frameAddress({ code: "const n = 2 ** 30;", profile: "chrome", task: "Fit", goal: "n is Smi" }));
  await expect(page.locator(".goals")).toContainText("Not met");
  await page.getByLabel("Profile").selectOption("node22");
  await expect(page.getByText("The goals are checked as Chrome")).toBeVisible();
  await expect(page.locator(".goals")).toContainText("Not met");
});

test("Compare sets side by side only whole runs of the code on show", async ({ page }) => {
  const comparison = page.getByRole("region", { name: "Costs compared" });
  const second = page.getByRole("region", { name: "Second program" });
  await page.goto("playground/");
  await expect(position(page)).toHaveText("Step 7 of 7");
  await typeCode(page, "const o = { x: 0.5 };");
  await button(page, "Compare").click();
  await expect(comparison.getByRole("row", { name: "maps made" })).toContainText("same");

  await typeCode(second, "const o = {");
  await expect(comparison).toContainText("“Second” has been edited since it ran");
  await button(comparison, "Run and compare").click();
  await expect(comparison).toContainText("“Second” did not run");
  await expect(comparison.getByRole("table")).toHaveCount(0);

  await second.locator("shape-lab").evaluate((lab) => Object.assign(lab, { maxSteps: 1e12, value: "for (;;);" }));
  await button(second, "Stop").dblclick();
  await expect(comparison).toContainText("“Second” was stopped before its end");
  await expect(button(second, "Run")).toBeVisible();

  await runCode(second, "const o = { x: 1 };");
  await second.getByLabel("Profile").selectOption("chrome");
  await expect(comparison).toContainText(/The profiles differ: “First” ran as Node 22.*“Second” as Chrome/);
});

test("kept totals say when they are of part of a run", async ({ page, host }) => {
  await host(widgetHtml(TOUR, 'view="cost"'));
  await button(page, "Keep these totals").click();
  await button(page, "Back").click();
  await expect(page.getByRole("tabpanel")).toContainText("“Now” goes only up to step 6 of 7");
  await expect(page.getByRole("columnheader", { name: "Change" })).toHaveCount(0);
});

test("a link holds both programs of a comparison, and their profiles", async ({ page, browser }) => {
  await page.goto("playground/");
  await button(page, "Compare").click();
  const second = page.getByRole("region", { name: "Second program" });
  await runCode(second, "const other = [0.5];");
  await second.getByLabel("Profile").selectOption("node26");
  const other = await browser.newPage();
  await other.goto(await shareLink(second));
  await expectCode(other, TOUR);
  await expect(other.locator("shape-lab").last()).toHaveJSProperty("value", "const other = [0.5];");
  await expect(other.getByText(/“Second” as Node 26/)).toBeVisible();
  await other.close();
});

test("a link holds the pair, the value in Bits and a prediction's choice", async ({ page, host }) => {
  await host(
    widgetHtml(TOUR, "", "<p data-question>Same?</p><p data-choice>Yes</p><p data-choice data-correct>No</p>"),
  );
  await button(page, "Yes").click();
  await page.getByLabel("First object").selectOption("b");
  await page.getByLabel("Second object").selectOption("c");
  const difference = await page.locator(".difference p").textContent();
  const view = await openView(page, "Bits");
  await button(view, "b.x 1.5").click();
  await button(view, "sign, bit 63").click();
  await page.goto(await shareLink(page));
  await expect(page.locator(".reading code")).toHaveText("-1.5");
  await expect(page.locator(".verdict")).toContainText("Not quite");
  await expect(page.locator(".difference p")).toHaveText(String(difference));
});

test("code that only declares a function is not said to have been cut short", async ({ page, host }) => {
  await host(widgetHtml("function double(n) { return 2 * n; }"));
  await expect(page.locator(".narration")).toContainText("A function runs only when it is called");
  await runCode(page, "const cut = {");
  await expect(page.locator(".narration")).toContainText("No statement ran to its end");
});
