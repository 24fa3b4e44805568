// Past any limit the widget says which, keeps the reader's code, and runs again.
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { idleMegabytes } from "../bench/memory.mjs";
import { button, card, position, test, widgetHtml } from "./widget-support.ts";

const LIMITS: [code: string, message: string, maxSteps?: number][] = [
  [`/*${"x\n".repeat(2_200_000)}*/`, "source is longer than 4 MB"],
  ["[".repeat(5000), "nested too deeply"],
  ["function f() { f(); }\nf();", "Maximum call stack size exceeded"],
  ["let s = 'x';\nfor (;;) s += s;", "Invalid string length"],
  ["new Float64Array(1e8);", "256 MB"],
  ["const s = 'x '.repeat(1e6);\nfor (;;) console.log(s);", "console output"],
  ["function f() { try { f(); } finally { f(); } }\nf();", "overflowed 5,000 times"],
  ["for (;;);", "10,000,000 steps"],
  ["+{ valueOf() { for (;;); } };", "5,000,000 steps", 5e6],
];

test("each limit is named, and the next run works", async ({ page, host }) => {
  await host(widgetHtml("console.log('fine');"));
  const lab = page.locator("shape-lab");
  for (const [value, message, maxSteps = null] of LIMITS) {
    await lab.evaluate((element, properties) => void Object.assign(element, properties), { value, maxSteps });
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await lab.evaluate((element: HTMLElementTagNameMap["shape-lab"]) => element.value.length)).toBe(
      value.length,
    );
    expect((await page.getByRole("log").textContent())?.length).toBeLessThan(51_000);
    await button(page, "Reset").click();
    await expect(page.getByRole("log")).toHaveText("fine");
  }
});

test("Stop works in a callback 4,000 built-ins deep", async ({ page, host }) => {
  await host(widgetHtml("console.log('fine');"));
  await expect(page.getByRole("log")).toHaveText("fine");
  const value = "let n = 4000;\n+{ valueOf() { while (!n); return n--, +this; } };";
  await page.locator("shape-lab").evaluate((lab, given) => void Object.assign(lab, given), { value, maxSteps: 1e12 });
  await expect(page.getByText(/\d,\d{3},\d{3} steps/).first()).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.locator(".stack")).toContainText("valueOf");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("after a trap the steps before it show, and Run works", async ({ page, host }) => {
  await page.addInitScript(() => {
    const trap = () => {
      Reflect.deleteProperty(performance, "timeOrigin");
      throw new WebAssembly.RuntimeError("unreachable");
    };
    const arm = () => Object.defineProperty(performance, "timeOrigin", { configurable: true, get: trap });
    Object.assign(window, { arm });
  });
  await host(widgetHtml("const a = { x: 1 };\nconsole.log(Date.now() > 0);"));
  await expect(page.getByRole("log")).toHaveText("true");
  await page.evaluate("arm(), document.querySelector('shape-lab').run()");
  await expect(page.getByRole("alert")).toContainText("The engine stopped: unreachable");
  await expect(card(page, "a")).toBeVisible();
  await button(page, "Run").click();
  await expect(page.getByRole("log")).toHaveText("true");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a long replay lets the page go on, and a later jump overtakes it", async ({ page, host }) => {
  await host(widgetHtml("let n = 0;\nwhile (n < 1000000) n++;"));
  await expect(position(page)).toHaveText("Step 2,000,002 of 2,000,002");
  // On this clock, every turn is over before it has begun.
  await page.evaluate("{ let now = 0; performance.now = () => (now += 1000); }");
  const slider = page.getByRole("slider");
  await slider.fill("1000001");
  await expect(position(page)).toHaveText("Replaying…");
  await slider.fill("500001");
  await page.evaluate("delete performance.now");
  await expect(position(page)).toHaveText("Step 500,001 of 2,000,002");
  await expect(page.locator(".stack")).toContainText("n Smi 250000");
});

test("a link that is damaged or too large says so", async ({ page }) => {
  const packed = (query: string) => `v=1&z=${deflateSync(query).toString("base64url")}`;
  for (const [fragment, message] of [
    [packed(`code=${"a".repeat(50_000_000)}`), "limit of 4 MB"],
    [`v=1&code=1${"&hint=h".repeat(200)}`, "limit of 200 settings"],
    [packed(`code=1&task=${"`".repeat(1_000_000)}`), "limit of 20,000 characters"],
    [packed("code=console.log(1)").slice(0, -6), "damaged"],
    ["v=2&code=1", "newer version"],
    ["v=1&z=%", "damaged"],
    ["v=1&code=1&profile=node8", "no choice for profile"],
  ]) {
    await page.goto(`embed/#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
});

test("an idle widget holds under 4 MB", async ({ page, host, baseURL }) => {
  await host("", { script: false, lax: true });
  const megabytes = await idleMegabytes(page, `${baseURL}embed.js`);
  expect(megabytes).toBeGreaterThan(0.5);
  expect(megabytes).toBeLessThan(4);
});
