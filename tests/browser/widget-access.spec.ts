import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, openView, position, runCode, TOUR, test, VIEWS, widgetHtml } from "./widget-support.ts";

const PROGRAM = `${TOUR}
const user = { aRatherLongPropertyNameIndeed: "and a long string to go with it" };
user.ratio = 0.1 + 0.2;
function getX(o) { return o.x; }
%PrepareFunctionForOptimization(getX);
getX(b);
%OptimizeFunctionOnNextCall(getX);
getX(b);
getX(c);
c.y = 0.5;`;

const rules = { "label-content-name-mismatch": { enabled: true } };

for (const [colorScheme, width, paper] of [
  ["light", 1280, "rgb(255, 255, 255)"],
  ["dark", 360, "rgb(15, 22, 35)"],
] as const) {
  test(`every view passes axe and fits, in ${colorScheme} at ${width} px`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await host(`<meta name="color-scheme" content="light dark">${widgetHtml(PROGRAM)}`, { lax: true });
    await expect(page.locator(".frame")).toHaveCSS("background-color", paper);
    // One theme checks the plain text, and the other the editor, long enough to scroll.
    if (colorScheme === "dark") await runCode(page, `${PROGRAM}\n\n\n\nmissing;`);
    await page.getByText("Legend").click();
    await button(page, "Share").click();
    for (const name of VIEWS) {
      const view = await openView(page, name);
      const { violations } = await new AxeBuilder({ page }).options({ rules }).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}, ${id}: ${html}`))).toEqual([]);
      expect(await view.evaluate((panel) => panel.scrollWidth - panel.clientWidth), name).toBe(0);
    }
  });
}

test("the keyboard alone steps, switches views and leaves", async ({ page, host }) => {
  await host(`${widgetHtml(TOUR)}<button>After</button>`);
  await expect(position(page)).toHaveText("Step 7 of 7");
  for (const key of ["Tab", "Tab", "Enter", "Tab", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(position(page)).toHaveText("Step 2 of 7");
  for (const key of ["Tab", "Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator("[aria-live=polite]").first()).toContainText("What line 3 did");

  await page.getByRole("tab", { name: "Heap" }).press("ArrowLeft");
  await expect(page.getByRole("tab", { selected: true })).toContainText("Findings");
  await page.getByRole("textbox").focus();
  for (let presses = 0; presses < 30 && !(await page.locator("main > button:focus").count()); presses++) {
    await page.keyboard.press("Tab");
  }
  await expect(button(page, "After")).toBeFocused();
});
