// Math.random is new at each Run, and the same wherever two runs are meant to be one.
import { expect } from "@playwright/test";
import { button, frameAddress, runCode, shareLink, test, widgetHtml } from "./widget-support.ts";

const CODE = "console.log(Math.random());";
const OF_SEED_0 = "0.7168360278772542";

async function printed(scope) {
  await expect(scope.getByRole("log")).toHaveText(/^0\./);
  return scope.getByRole("log").textContent();
}

test("Run draws new numbers, and a profile and a link keep them", async ({ page, host }) => {
  await host(widgetHtml(CODE));
  const first = await printed(page);
  await button(page, "Run").click();
  await expect(page.getByRole("log")).not.toHaveText(first);
  const second = await printed(page);
  await page.getByLabel("Profile").selectOption("node24");
  await expect(page.locator(".notice")).toContainText("Node 22");
  expect(await printed(page)).toBe(second);
  await page.goto(await shareLink(page));
  expect(await printed(page)).toBe(second);
  await runCode(page, `${CODE} // mine`);
  await expect(page.getByRole("log")).not.toHaveText(second);
});

test("a link without a seed, an exercise and seed 0 give the first release's numbers", async ({ page, host }) => {
  await page.goto(frameAddress({ code: CODE }));
  expect(await printed(page)).toBe(OF_SEED_0);
  for (const html of [widgetHtml(CODE, 'seed="0"'), widgetHtml(CODE, "", "<p data-task>Look.</p>")]) {
    await host(html);
    await runCode(page, `${CODE} // mine`);
    expect(await printed(page)).toBe(OF_SEED_0);
  }
});

test("two programs that are compared get the same numbers", async ({ page }) => {
  await page.goto("playground/");
  await runCode(page, CODE);
  await button(page, "Compare").click();
  const [first, second] = ["First", "Second"].map((name) => page.getByRole("region", { name: `${name} program` }));
  await runCode(second, `${CODE} // another`);
  expect(await printed(second)).toBe(await printed(first));
});
