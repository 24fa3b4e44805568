// The element in other people's layouts, themes and markup.
import { expect } from "@playwright/test";
import {
  button,
  card,
  expectCode,
  frameAddress,
  position,
  shareLink,
  TOUR,
  test,
  widgetHtml,
} from "./widget-support.ts";

const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(15, 22, 35)"];

const LAYOUTS = {
  "a centred column": '<div style="display: flex; flex-direction: column; align-items: center">@</div>',
  "a flex row": '<div style="display: flex"><p>Beside it</p>@</div>',
  "a centred grid": '<div style="display: grid; place-items: center">@</div>',
  "a float": '<div style="float: right">@</div>',
  "a table cell": "<table><tr><td>@</td></tr></table>",
  "an inline block": '<span style="display: inline-block">@</span>',
  "a dialog": "<dialog>@</dialog><script>document.querySelector('dialog').showModal()</script>",
};

for (const [name, layout] of Object.entries(LAYOUTS)) {
  test(`it takes the room that there is in ${name}`, async ({ page, host }) => {
    await host(layout.replace("@", widgetHtml(TOUR)), { lax: true });
    for (const width of [1000, 360]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(card(page, "a")).toBeAttached();
      const box = await page.locator(".frame").boundingBox();
      expect(box.width).toBeGreaterThan(0.75 * width);
      expect(box.x + box.width).toBeLessThanOrEqual(width);
    }
  });
}

test("two side by side fit a phone, and a second block of code is named", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const widgets = widgetHtml("1") + widgetHtml("2", "", "<pre>3</pre>");
  await host(`<div style="display: grid; grid-template-columns: 1fr 1fr">${widgets}</div>`, { lax: true });
  await expect(page.locator(".notice")).toContainText("Only the first <pre>");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("it follows the page's theme, and the system's only where the page does", async ({ page, host, baseURL }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host(
    `<style>[data-bs-theme=dark], [data-md-color-scheme=slate], #toggle:checked ~ * { color-scheme: dark }
    .follows { color-scheme: light dark }</style><input type="checkbox" id="toggle"><div id="wrapper">${widgetHtml(TOUR)}</div>
    <iframe title="plain" src="${baseURL}${frameAddress({ code: "1" })}"></iframe>
    <iframe title="auto" src="${baseURL}${frameAddress({ code: "1", theme: "auto" })}"></iframe>`,
    { lax: true },
  );
  const frame = page.locator(".frame");
  for (const [selector, name, value] of [
    ["html", "data-bs-theme", "dark"],
    ["body", "data-md-color-scheme", "slate"],
    ["html", "class", "follows"],
    ["#wrapper", "class", "dark"],
    ["#wrapper", "data-theme", "dark"],
    ["#toggle", "checked", ""],
    ["shape-lab", "theme", "Dark"],
  ]) {
    await expect(frame).toHaveCSS("background-color", LIGHT);
    await page.locator(selector).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    await expect(frame, `${selector} ${name}`).toHaveCSS("background-color", DARK);
    await page.locator(selector).evaluate((element, gone) => element.removeAttribute(gone), name);
  }
  await expect(page.frameLocator("[title=plain]").locator(".frame")).toHaveCSS("background-color", LIGHT);
  await expect(page.frameLocator("[title=auto]").locator(".frame")).toHaveCSS("background-color", DARK);
});

test("the page's sticky header stays on top", async ({ page, host }) => {
  const header = '<header style="position: sticky; top: 0; z-index: 1; height: 60px; background: #eee">Menu</header>';
  await host(`${header}${widgetHtml(TOUR)}<div style="height: 200vh"></div>`, { lax: true });
  await expect(card(page, "a")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 300));
  expect(await page.evaluate(() => document.elementFromPoint(50, 25)?.localName)).toBe("header");
});

test("only typing is held back from the page", async ({ page, host }) => {
  const listener = '<script>keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>';
  await host(listener + widgetHtml(TOUR), { lax: true });
  const heard = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate("keys.splice(0).filter((key) => key !== 'Control')");
  };
  await button(page, "Back").click();
  expect(await heard("Escape", "Control+k", "PageDown", "Space", "/")).toEqual(["Escape", "k", "PageDown", "/"]);
  await expect(position(page)).toHaveText("Step 5 of 7");
  await page.getByRole("textbox").focus();
  expect(await heard("/", "s", "Space", "ArrowLeft", "Control+a", "Control+k")).toEqual(["k"]);
});

test("a book of 200 widgets runs, and the first still steps afterwards", async ({ page, host }) => {
  test.slow();
  const widgets = Array.from({ length: 200 }, (_, index) =>
    widgetHtml(`const o = { n: ${index} };\nconsole.log(o.n);`),
  );
  await host(widgets.join(""));
  await page.evaluate(() => Promise.all([...document.querySelectorAll("shape-lab")].map((lab) => lab.run())));
  await expect(page.locator("[role=log]")).toHaveText(widgets.map((_, index) => String(index)));
  const first = page.locator("shape-lab").first();
  await first.locator("[aria-label='To the start']").click();
  await expect(position(first)).toHaveText("Step 0 of 2");
  await expect(page.locator("[role=alert]")).toHaveCount(0);
});

test("Share keeps code and a hint's block exactly, in every form", async ({ page, host }) => {
  const [code, block] = ["\n  console.log(`a\n    b`);\n", "const a = 1; // first\nconst b = `2`;"];
  const children = `<p data-task>Read it.</p><div data-hint>Try:<pre><code><span class="line">const a = 1; // first</span>
<span class="line">const b = \`2\`;</span></code></pre></div>`;
  await host(`<shape-lab code="${code}">${children}</shape-lab>`);
  const expectIntact = async (scope) => {
    await expectCode(scope, code);
    await button(scope, "Hint 1 of 1").click();
    expect(await scope.locator(".hint pre").innerText()).toBe(block);
  };
  await expectIntact(page);
  const link = await shareLink(page);
  const [element, iframe] = await Promise.all(
    ["Element", "Iframe"].map((name) => page.getByLabel(name, { exact: true }).inputValue()),
  );
  await host(element + iframe, { script: false });
  for (const scope of [page, page.frameLocator("iframe")]) await expectIntact(scope);
  await page.goto(link);
  await expectIntact(page);
});

test("markup as editors write it runs, and a slip is named", async ({ page, host }) => {
  await host(`<shape-lab view="Bits"><pre>// one<br>console.log(1)</pre></shape-lab>
    <shape-lab view="bots">
      // two
      console.log(2)
    </shape-lab>
    <shape-lab theme="night"><p>// three</p><p>console.log(&nbsp;3)</p></shape-lab>`);
  const widgets = await page.locator("shape-lab").all();
  for (const [index, widget] of widgets.entries()) {
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.getByRole("log")).toHaveText(String(index + 1));
  }
  await expect(widgets[0].getByRole("tab", { selected: true })).toHaveText("Bits");
  await expect(widgets[1].locator(".notice")).toContainText("“bots” is no choice for view");
  await expect(widgets[2].locator(".notice")).toContainText("“night” is no choice for theme");
});
