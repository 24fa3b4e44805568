// A reader's text stays text: in the views, in the snippets and in the command.
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { button, openView, test, VIEWS, widgetHtml } from "./widget-support.ts";

const MARKUP = `</pre></shape-lab><u id=planted>"'&amp;`;
const CODE = `const o = { [${JSON.stringify(MARKUP)}]: ${JSON.stringify(MARKUP)} };
o.next = 1.5;
const named = { [Object.keys(o)[0]](it) { return it[${JSON.stringify(MARKUP)}]; } }[Object.keys(o)[0]];
for (let i = 0; i < 40; i++) named(o);
delete o.next;
console.log(Object.keys(o)[0]);
console.log(\`$(echo expanded) $HOME \\\\ \x1b[1m
END
echo escaped\`);`;
const OUTPUT = `${MARKUP}\n$(echo expanded) $HOME \\ \x1b[1m\nEND\necho escaped\n`;

test("markup and shell syntax in a program stay text", async ({ page, host }) => {
  await host(widgetHtml(CODE));
  await expect(page.getByRole("log")).toContainText(MARKUP);
  for (const name of VIEWS) {
    await openView(page, name);
    await expect(page.locator("#planted")).toHaveCount(0);
  }

  await button(page, "Check it yourself").click();
  const command = await page.getByLabel("Command", { exact: true }).inputValue();
  expect(command).not.toContain("\x1b");
  const printed = execFileSync("sh", { input: command, encoding: "utf8" });
  expect(printed).toContain(OUTPUT);
  expect(printed).toContain("DebugPrint:");

  await button(page, "Share").click();
  const element = await page.getByLabel("Element", { exact: true }).inputValue();
  const iframe = await page.getByLabel("Iframe", { exact: true }).inputValue();
  await host(element + iframe, { script: false });
  for (const scope of [page, page.frameLocator("iframe")]) {
    await expect(scope.locator("shape-lab")).toHaveJSProperty("value", CODE);
    await expect(scope.locator("#planted")).toHaveCount(0);
  }
});

test("a link's prose stays text", async ({ page }) => {
  const settings = { v: "1", code: "1", task: MARKUP, hint: MARKUP, src: "elsewhere.js" };
  await page.goto(`embed/#${new URLSearchParams(settings)}`);
  await expect(page.locator(".exercise")).toContainText(MARKUP);
  await expect(page.locator("#planted, [src='elsewhere.js']")).toHaveCount(0);
});

test("the iframe page listens for no message", async ({ page }) => {
  await page.goto("embed/#v=1&code=console.log(1)");
  await expect(page.getByRole("log")).toHaveText("1");
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send("Runtime.evaluate", { expression: "window" });
  const { listeners } = await session.send("DOMDebugger.getEventListeners", { objectId: result.objectId as string });
  const types = listeners.map(({ type }) => type);
  expect(types).toContain("hashchange");
  expect(types).not.toContain("message");
});
