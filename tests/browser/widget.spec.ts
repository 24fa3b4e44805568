import { expect } from "@playwright/test";
import { button, card, openView, position, runCode, TOUR, test, widgetHtml } from "./widget-support.ts";

const CALLBACKS = `function double(point) {
  const twice = point.x * 2;
  return twice;
}
const points = [{ x: 1 }, { x: 2.5 }];
const results = points.map(double);
console.log(results, Math.random());`;

test("stepping back to a step shows what running forward to it showed", async ({ page, host }) => {
  await host(widgetHtml(CALLBACKS, 'step="0"'));
  await expect(position(page)).toContainText("Step 0");
  const state = () => page.locator("shape-lab").evaluate((lab: HTMLElementTagNameMap["shape-lab"]) => lab.snapshot());
  const forwards = [await state()];
  while (await button(page, "Step").isEnabled()) {
    await button(page, "Step").click();
    forwards.push(await state());
  }
  expect(forwards.map((snapshot) => snapshot?.line).join(" ")).toContain("5 2 3 2 3 6 7");
  for (const expected of forwards.toReversed().slice(1)) {
    await button(page, "Back").click();
    expect(await state()).toEqual(expected);
  }

  await page.getByRole("slider").fill(String(forwards.findLastIndex((snapshot) => snapshot?.line === 2)));
  await expect(page.locator(".stack summary").first()).toHaveText("double line 2");
  await expect(page.locator(".stack")).toContainText("twice HeapNumber 5");
});

test("Next change skips quiet lines, and lines and maps light each other", async ({ page, host }) => {
  await host(`<a href="#tour:5">the hole</a>${widgetHtml(TOUR, 'id="tour" step="1"')}`);
  await expect(position(page)).toHaveText("Step 1 of 7");
  await button(page, "Next change").click();
  await expect(position(page)).toHaveText("Step 3 of 7");

  await card(page, "c").getByText("M4").hover();
  await expect(page.locator(".line.lit")).toContainText("const c");
  await page.locator(".line").first().hover({ force: true });
  await expect(page.locator(".diagram .pill[data-lit]")).toContainText(["M1", "M2"]);
  await page.getByRole("link", { name: "the hole" }).hover();
  await expect(page.locator(".line.lit")).toContainText("list[5]");

  await page.getByLabel("First object").selectOption("a");
  await page.getByLabel("Second object").selectOption("b");
  await expect(page.locator(".difference p")).toContainText("both have M2");
});

test("each view shows its facts", async ({ page, host }) => {
  const code = `${TOUR}
function getX(o) { return o.x; }
for (let i = 0; i < 40; i++) getX(i % 2 ? b : c);
function idle() { return { z: 1 }; }`;
  await host(widgetHtml(code));
  const view = await openView(page, "Descriptors");
  await expect(view.getByRole("row", { name: /^x WEC Double mutable in-object, offset 24/ })).toBeVisible();

  await openView(page, "Bits");
  await button(view, "b.x 1.5").click();
  await button(view, "sign, bit 63").click();
  await expect(view.locator(".reading code")).toHaveText("-1.5");
  await view.getByLabel("Any number").fill("0.5");
  await button(view, "exponent, bit 52").click();
  await expect(view.locator(".reading code")).toHaveText("1");

  await openView(page, "Caches");
  await expect(view.getByRole("row", { name: "o.x load, line 8" })).toContainText(/polymorphic.*M[46].*M[46]/);

  await openView(page, "Cost");
  await expect(view.getByRole("row", { name: "b.x = 1.5" }).locator("[data-label^=boxes]")).toHaveText("1");
  await button(view, "Keep these totals").click();
  await button(page, "To the start").click();
  await expect(
    view
      .getByRole("row", { name: /^maps made/ })
      .getByRole("cell")
      .nth(1),
  ).toHaveText("0");

  await button(page, "Run").click();
  await openView(page, "Findings");
  await expect(view.locator(".findings")).toContainText(/holey/i);
  await expect(view.locator(".unjudged")).toContainText("idle line 10 never ran");
  await button(view, "Add a loop that calls it").click();
  await expect(view.locator(".unjudged")).toBeHidden();
});

test("the editor arrives without moving the code or losing a key, and Reset can be undone", async ({ page, host }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/editor-*.js", (route) => held.then(() => route.continue()));
  const code = `const text = "${"a line that wraps ".repeat(9)}";\nconsole.log(1)`;
  await host(widgetHtml(code));
  await expect(page.getByRole("log")).toHaveText("1");
  const keyword = page.locator(".code .number");
  const before = [await keyword.boundingBox(), await page.locator(".code").boundingBox()];

  await page.getByRole("textbox").press("Control+End");
  await page.keyboard.type("; // bef");
  release();
  await page.keyboard.type("ore, during", { delay: 20 });
  await expect(page.locator(".cm-editor")).toBeVisible();
  await page.keyboard.type(" and after");
  const lab = page.locator("shape-lab");
  const edited = `${code}; // before, during and after`;
  await expect(lab).toHaveJSProperty("value", edited);
  expect([await keyword.boundingBox(), await page.locator(".code").boundingBox()]).toEqual(before);

  await page.keyboard.press("Tab");
  await expect(button(page, "Reset")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(lab).toHaveJSProperty("value", code);
  await button(page, "Undo").click();
  await expect(lab).toHaveJSProperty("value", edited);

  await runCode(page, "const ok = 1;\nconsole.log(missing);");
  await expect(page.getByRole("alert")).toHaveText("ReferenceError: missing is not defined line 2, column 13");
  await expect(page.locator(".mistake")).toHaveText("missing");
});

test("an endless loop ends at its budget or at Stop, and can be stepped through", async ({ page, host }) => {
  await host(widgetHtml("let n = 0;\nwhile (true) n++;", 'max-steps="1000"'));
  await expect(page.getByRole("alert")).toContainText(/1,?000 steps/);
  await button(page, "Back").click();
  await expect(position(page)).toHaveText("Step 999 of 1,000");

  await button(page, "Raise the budget tenfold").click();
  await expect(position(page)).toHaveText("Step 10,000 of 10,000");

  await page.locator("shape-lab").evaluate((lab) => lab.setAttribute("max-steps", String(2 ** 50)));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText(/Stopped after [\d,]+ steps/)).toBeVisible();
  await page.getByRole("slider").fill("3");
  await expect(page.locator(".stack")).toContainText("n Smi 1");
});

test("a large heap is folded, and every view stays under 5,000 nodes", async ({ page, host }) => {
  const code = `const points = [];
for (let i = 0; i < 100000; i++) points.push({ x: i, y: i });
const shapes = [];
for (let i = 0; i < 1000; i++) shapes.push({ ["key" + i]: i });
const numbers = new Array(1000000).fill(7);`;
  await host(widgetHtml(code));
  const view = page.getByRole("tabpanel");
  await expect(view).toContainText(/99,99\d more with this map/);
  await expect(view).toContainText(/\+ 9\d\d branches/);
  await expect(card(page, "numbers")).toContainText("length 1,000,000");
  const firstCell = card(page, "numbers").locator(".role-value .index").first();
  await card(page, "numbers").getByRole("button", { name: /more$/ }).last().click();
  await expect(firstCell).not.toHaveText("0");
  for (const tab of await page.getByRole("tab").allTextContents()) {
    await openView(page, tab);
    expect(await page.locator("shape-lab *").count(), tab).toBeLessThan(5000);
  }
});
