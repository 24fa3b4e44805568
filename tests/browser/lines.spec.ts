// What the widget says of a line is true of that line.
import { expect, type Page } from "@playwright/test";
import { button, openView, position, test, widgetHtml } from "./widget-support.ts";

const narration = (page: Page) => page.locator(".narration");
const lineOf = (page: Page, line: number) => page.locator(".line").nth(line - 1);

test("the odd record of a constant is put on its own line everywhere", async ({ page, host }) => {
  await host(widgetHtml('const rows = [\n  { id: 1, name: "a" },\n  { name: "b", id: 2 },\n];', 'step="1"'));
  await expect(narration(page)).toContainText("What lines 1 to 4 did");
  await expect(narration(page)).toContainText(/Line 3: The new object.*M4/);
  await expect(lineOf(page, 3)).toContainText("M4");
  await expect(lineOf(page, 1)).not.toContainText("M4");
  await expect(page.getByRole("tabpanel")).toContainText("made on line 3");
  await expect(page.getByText(/Their first property/)).toContainText(/got id \(line 2\).*got name \(line 3\)/);
  await expect((await openView(page, "Findings")).locator(".findings")).toContainText("another order line 3");
});

test("a line is told of its own changes, and its tag leads there", async ({ page, host }) => {
  await host(widgetHtml("function getX(p) {\n  return p.x + 1;\n}\ngetX({ x: 1 });", 'step="1"'));
  await expect(narration(page)).toContainText("What line 2 did");
  await expect(narration(page).getByText("This line itself changed no map or cache.")).toBeVisible();
  await expect(narration(page).getByText("On the way here, line 4 made 1 change")).toBeVisible();
  await expect(narration(page).getByText("The new object")).toBeHidden();
  await lineOf(page, 4).getByText("M1").click();
  await expect(narration(page)).toContainText("What line 4 did");
  await expect(narration(page).getByText("The new object")).toBeVisible();
});

test("output of a statement that then throws waits for that statement", async ({ page, host }) => {
  await host(widgetHtml('console.log("first");\nconsole.log("second"), null.x;', 'step="1"'));
  await expect(page.getByRole("log")).toHaveText("first");
  await button(page, "Step").click();
  await expect(narration(page)).toContainText("What line 2 did");
  await expect(page.getByRole("log")).toContainText("second");
});

test("a switch of profile gives the values that changed", async ({ page, host }) => {
  await host(widgetHtml("const a = [1.5];\na.push(undefined);\nconst big = 2 ** 30;", 'step="3"'));
  await expect(lineOf(page, 2)).toContainText("now ANY");
  await page.getByRole("combobox", { name: "Profile" }).selectOption("chrome");
  const note = page.getByText("The outcome changed from Node 22");
  await expect(note).toContainText("the elements kind of a was PACKED_ELEMENTS and is now HOLEY_DOUBLE_ELEMENTS");
  await expect(note).toContainText("big was the Smi 1073741824 and is now the HeapNumber 1073741824");
  await expect(lineOf(page, 2)).toContainText("now holey");
});

test("a loop is added only if it works", async ({ page, host }) => {
  const code = `class P {
  constructor() { this.x = 1; }
  get twice() { return 2 * this.x; }
  plus(other) { return this.x + other.x; }
  #hidden() { return this.x; }
}
const p = new P();`;
  await host(widgetHtml(code, 'step="99"'));
  const view = await openView(page, "Findings");
  const item = (name: string) => view.getByRole("listitem").filter({ hasText: name });
  const add = (name: string) => button(item(name), "Add a loop that calls it");
  await expect(item("#hidden")).toContainText("never ran");
  await expect(add("#hidden")).toHaveCount(0);

  await add("plus").click();
  await expect(item("plus")).toContainText("it was not added: ReferenceError: other is not defined");
  await expect(page.getByText("round")).toHaveCount(0);
  await item("plus").getByRole("textbox").fill("p.plus(p)");
  await add("plus").click();
  await expect(item("plus")).toHaveCount(0);

  await add("twice").click();
  await expect(item("twice")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a shadowed variable shows its scope, and is not marked when the inner one changes", async ({ page, host }) => {
  await host(widgetHtml("let x = 1;\n{\n  let x = 2;\n  x = 3;\n}", 'step="3"'));
  await expect(page.locator(".variables li")).toHaveText(["x (block, line 3) Smi 3", "x (top level, shadowed) Smi 1"]);
  await expect(page.locator(".variables .changed")).toHaveText(["x (block, line 3) Smi 3"]);
});

test("a spent budget advises no option, and the button raises it", async ({ page, host }) => {
  await host(widgetHtml("for (let i = 0; i < 200; i++);", 'max-steps="100" step="999"'));
  await expect(page.getByRole("alert")).toContainText("used up its budget of 100 steps");
  await expect(page.getByRole("alert")).not.toContainText("max-steps");
  await button(page, "Raise the budget tenfold").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(position(page)).toContainText("202");
});
