// What the reader needs is in the window, on a phone and on a laptop.
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, openView, position, runCode, TOUR, test, widgetHtml } from "./widget-support.ts";

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1280, height: 800 };
const SLUGS = readdirSync(new URL("../../lessons", import.meta.url)).flatMap(
  (name) => /^\d+-(.+)\.md$/.exec(name)?.[1] ?? [],
);

/** Neither out of the window nor under a toolbar. */
const showsWhole = (line: Element) => {
  const { left, top, bottom } = line.getBoundingClientRect();
  const root = line.getRootNode() as ShadowRoot;
  return [top + 2, bottom - 2].every((y) => root.elementFromPoint(left + 50, y)?.closest(".code"));
};

test("on a phone, every link to a line ends with it lit and in view, and leads back", async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  let followed = 0;
  for (const slug of SLUGS) {
    await page.goto(`lessons/${slug}/`);
    for (const link of await page.locator('main a[href^="#"][href*=":"]:not([href^="#fn"])').all()) {
      const [id, number] = String(await link.getAttribute("href")).split(":");
      await link.click();
      const line = page.locator(`${id} .line.lit`);
      await expect(line.locator(".line-number")).toHaveText(number);
      await expect.poll(() => line.evaluate(showsWhole), { message: `${slug} ${id}:${number}` }).toBe(true);
      const back = button(page.locator(id), "Back to the text");
      await expect(async () => {
        if (await back.count()) await back.click();
        await expect(link).toBeInViewport({ timeout: 200 });
      }).toPass({ timeout: 15_000 });
      followed++;
    }
  }
  expect(followed).toBeGreaterThan(30);
});

test("a line stays lit once the pointer has left its link, until the reader does something", async ({ page, host }) => {
  await host(`<a href="#tour:7">the last</a>${widgetHtml(TOUR, 'id="tour"')}`);
  await page.getByRole("link", { name: "the last" }).click();
  await page.locator(".narration").hover();
  await expect(page.locator(".line.lit")).toContainText("console.log");
  await expect(page.locator(".line.lit")).toHaveCSS("outline-style", "solid");
  await button(page, "Back").click();
  await expect(page.locator(".line.lit")).toHaveCount(0);
});

test("on a phone the step buttons keep to one row, and Descriptors names its columns", async ({ page }) => {
  await page.setViewportSize({ ...PHONE, width: 320 });
  await page.goto("lessons/descriptors/");
  const boxes = await page
    .locator(".buttons")
    .first()
    .evaluate((row) => [...row.children].map((child) => [child.offsetTop, child.scrollWidth - child.clientWidth]));
  expect(boxes).toEqual(Array(5).fill([boxes[0][0], 0]));

  await page.goto("playground/");
  const view = await openView(page, "Descriptors");
  const label = view.getByText("const", { exact: true }).first();
  expect(await label.evaluate((cell) => getComputedStyle(cell, "::before").content)).toContain("Constness");
});

test("on a laptop the console and the stack stay in view, and so does Share", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await page.goto("playground/");
  const objects = Array.from({ length: 16 }, (_, index) => `globalThis.o${index} = { p${index}: ${index} };`);
  await runCode(page, ["const total = 17;", ...objects, "console.log(total);"].join("\n"));
  await expect(page.getByRole("log")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".stack .variables li").first()).toBeInViewport({ ratio: 1 });

  await page.evaluate(() => scrollTo(0, 500));
  const { x, y } = await button(page, "Share").boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await expect(page.getByLabel("Link", { exact: true })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(300);
});

test("a double click on Stop stops", async ({ page, host }) => {
  await host(widgetHtml("for (;;);", 'max-steps="1000000000000"'));
  await button(page, "Stop").hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(position(page)).toContainText("Step ");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Back").click();
  await expect(page.getByText("Stopped after")).toBeVisible();
  await expect(button(page, "Run")).toBeVisible();
});
