// The built site, as a reader meets it.
import { readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { button, runCode } from "./widget-support.ts";

const SLUGS = readdirSync(new URL("../../lessons", import.meta.url)).flatMap(
  (name) => /^\d+-(.+)\.md$/.exec(name)?.[1] ?? [],
);
const LESSON = "lessons/hidden-classes/";
const ANSWER = "const makeUser = (name, email) => ({ email, name });";

const overflow = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const slug of SLUGS) {
  test(`every widget of ${slug} runs, on a phone, asking no one else for anything`, async ({ page, baseURL }) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.ok() || faults.push(response.url()));
    page.on("request", (request) => request.url().startsWith(String(baseURL)) || faults.push(request.url()));
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`lessons/${slug}/`);
    const widgets = await page.locator("shape-lab").all();
    expect(widgets.length).toBeGreaterThanOrEqual(3);
    for (const widget of widgets) {
      await widget.scrollIntoViewIfNeeded();
      if (await widget.locator("[data-question]").count()) await widget.locator("button.choice").first().click();
      await expect(widget.locator(".position")).toHaveText(/Step [1-9]/);
      await expect(widget.getByRole("tabpanel")).not.toBeEmpty();
      await expect(widget.getByRole("alert")).toHaveCount(0);
    }
    expect(await overflow(page)).toBe(0);
    expect(faults).toEqual([]);
  });
}

async function workThroughLesson(page: Page) {
  await page.goto(LESSON);
  await page.locator("#undefined-key").getByRole("button", { name: "Yes" }).click();
  await page.getByLabel("The number 4").check();
  await page.getByLabel("24", { exact: true }).check();
  await expect(page.getByText("That counts the three values")).toBeVisible();
  await expect(page.locator(".title .tally")).toHaveText("2 of 4 done");
  await page.getByLabel("48", { exact: true }).check();

  const exercise = page.locator("#one-map");
  await runCode(exercise, "const makeUser = (name) => ({ name });");
  await expect(exercise.locator(".goals")).toContainText(/undefined.*should be.*cy@c.example/);
  await exercise.getByRole("textbox").press("ControlOrMeta+a");
  await page.keyboard.type(ANSWER);
  await button(exercise, "Run").click();
  await expect(exercise.getByText("Solved.")).toBeVisible();
  await expect(page.locator(".title .tally")).toHaveText("Finished");
}

test("an exercise is solved by typing, and the answers are there after a reload", async ({ page }) => {
  await workThroughLesson(page);
  await page.reload();
  await expect(page.getByLabel("The number 4")).toBeChecked();
  await expect(page.locator("#undefined-key").getByText("Not quite.")).toBeVisible();
  await expect(page.locator("#one-map")).toHaveJSProperty("value", ANSWER);
  await page.getByRole("link", { name: "Course", exact: true }).click();
  await expect(page.locator(".outline [data-finished] a")).toHaveText("Hidden classes");
  await expect(page.locator("#continue")).toHaveText("Continue: Numbers");
});

test("under a sub-path, the page for a missing address has its styles and finds the course", async ({
  page,
  baseURL,
}) => {
  const missing = `${baseURL}lessons/no/such/page`;
  await page.route(missing, (route) =>
    route.fulfill({ status: 404, path: `${import.meta.dirname}/../../build/site/404.html` }),
  );
  await page.goto(missing);
  await expect(page.locator(".outline")).toHaveCSS("display", "grid");
  await expect(page.locator("body")).toHaveCSS("margin", "0px");
  await expect(page.getByRole("link", { name: "Hidden classes" })).toHaveJSProperty("href", baseURL + LESSON);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByRole("link", { name: "Go to the home page" }).click();
  await expect(page).toHaveURL(String(baseURL));
});

test("with storage blocked, a lesson still works", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await workThroughLesson(page);
  await button(page, "Dark mode").click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a lesson can be read, and its quiz answered", async ({ page }) => {
    await page.goto(LESSON);
    const main = page.getByRole("main");
    await expect(main.getByText("const point = { x: 3, y: 4 };")).toBeVisible();
    await expect(main.getByText("so these are two maps")).toBeVisible();
    await expect(main.locator("samp")).toHaveText("undefined undefined\nfalse", { useInnerText: true });
    await expect(main.getByText("Values differ from object")).toBeHidden();
    await main.getByLabel("The number 4").check();
    await expect(main.getByText("Values differ from object")).toBeVisible();
    await main.getByRole("link", { name: "Next" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Transitions");
  });
});

test("on paper, a lesson has pictures that were never scrolled to, and no menus", async ({ page }) => {
  await page.goto(LESSON);
  await expect(page.locator("#moving").getByRole("figure").first()).toBeAttached();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByText("Values differ from object")).toBeVisible();
});

test("search is opened and used by keyboard", async ({ page }) => {
  await page.goto(LESSON);
  await page.keyboard.press("/");
  await page.keyboard.type("zzzz");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(/Nothing/);
  await page.getByRole("searchbox").fill("freezing different");
  await expect(page.getByRole("dialog").getByRole("link").first()).toContainText("Freezing is different");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/lessons\/dictionary-mode\/#freezing-is-different$/);
});

test("a term shows its definition, and leads to the glossary", async ({ page }) => {
  await page.goto(LESSON);
  const term = page.getByRole("link", { name: "offsets" });
  await term.focus();
  await expect(page.getByRole("tooltip")).toHaveText(/distance in bytes/);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toBeHidden();
  await term.click();
  await expect(page.getByRole("heading", { name: "Offset" })).toBeInViewport();
});

test("dark mode follows the system until the reader chooses", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("glossary/");
  await expect(button(page, "Dark mode")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Dark mode").click();
  await page.goto("docs/");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing wrong in ${colorScheme} pages`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const address of ["./", "docs/", LESSON]) {
      await page.goto(address);
      if (address === LESSON) for (const name of ["The number 4", "24"]) await page.getByLabel(name).first().check();
      // The widget has tests of its own.
      const { violations } = await new AxeBuilder({ page }).exclude("shape-lab").analyze();
      expect(violations).toEqual([]);
    }
  });
}
