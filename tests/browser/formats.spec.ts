// What a released shapelab stored opens whole.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectCode, position, TOUR, test } from "./widget-support.ts";

const sample = (name: string) => JSON.parse(readFileSync(new URL(`../formats/${name}.json`, import.meta.url), "utf8"));
const links = sample("links-1");

test("links of version 1", async ({ page }) => {
  await page.goto(links.program);
  await expectCode(page, TOUR);
  await expect(position(page)).toHaveText("Step 6 of 7");
  await expect(page.getByLabel("Profile")).toHaveValue("chrome");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Descriptors");
  for (const link of [links.writtenExercise, links.exercise]) {
    await page.goto(link);
    await page.reload();
    await expect(page.locator(".question")).toHaveText("Give b the map of a.");
    await expect(page.locator(".goals")).toContainText("Not met: One map serves both");
    for (const name of ["Hint 1 of 1", "Show the solution", "Use the solution"]) await button(page, name).click();
    await expect(page.getByText("Solved.")).toBeVisible();
    await button(page, "Reset").click();
  }
  await page.goto(links.handIn);
  await expectCode(page, "const b = { x: 5, y: 6 };");
  await expect(page.getByText("Solved.")).toBeVisible();
});

test.describe("storage of version 1", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto("search.json");
    await page.evaluate((stored) => void Object.assign(localStorage, stored), sample("storage-1"));
  });

  test("drafts", async ({ page }) => {
    await page.goto("playground/");
    await expect(page.getByRole("log")).toHaveText(["první ✓", "the second"]);
    await page.reload();
    await expect(page.getByRole("log")).toHaveText(["první ✓", "the second"]);
    for (const [name, printed] of [
      ["typed.ts", "an edited file 2"],
      ["an edited example", "an edited example"],
    ]) {
      await button(page, "Examples and drafts").click();
      await page.getByRole("button", { name }).click();
      await expect(page.getByRole("log")).toHaveText(printed);
    }
    await expect(page.getByLabel("Profile")).toHaveValue("chrome");
    await button(page, "Reset").click();
    await expectCode(page, TOUR);
    await page.goto(links.program);
    await expect(page.getByRole("log")).toHaveText("an edited link");
  });

  test("progress and the theme", async ({ page }) => {
    await page.goto("lessons/hidden-classes/");
    await expect(page.locator("#one-map")).toHaveJSProperty(
      "value",
      "const makeUser = (name, email) => ({ email, name });",
    );
    await expect(page.getByLabel("The number 4")).toBeChecked();
    await expect(page.locator("#undefined-key").getByText("Not quite.")).toBeVisible();
    await expect(page.locator(".title .tally")).toHaveText("3 of 4 done");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  });

  test("answers in frames", async ({ page }) => {
    await page.goto(links.exercise);
    await expectCode(page, "const b = { x: 5, y: 6 };");
    await page.goto(links.prediction);
    await expect(page.locator(".verdict")).toContainText("Right.");
    await page.goto(links.frame);
    await expect(page.getByRole("log")).toHaveText("an edited frame");
  });
});
