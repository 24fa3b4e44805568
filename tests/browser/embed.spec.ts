import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, card, position, runCode, TOUR, test, typeCode, widgetHtml } from "./widget-support.ts";

/** The examples of a page of the manual, so that the manual is what is tested. */
function examples(page: string, language: string) {
  const text = readFileSync(new URL(`../../site/docs/${page}.md`, import.meta.url), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map((match) => match[1]);
}

const scriptTagPage = (site = "") => examples("element", "html")[0].replace("https://example.org/shapelab/", site);

test("one script tag works from a second origin, under a strict policy", async ({ page, host, baseURL }) => {
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await host(scriptTagPage(baseURL), { script: false });
  await expect(card(page, "point")).toContainText("PropertyArray");
  await expect(page.locator("shape-lab")).toHaveJSProperty("value", "const point = { x: 1 };\npoint.y = 2;");
  await expect(page.locator(".frame")).toHaveCSS("border-top-left-radius", "12px");
  await runCode(page, "console.log(6 * 7)");
  await expect(page.getByRole("log")).toHaveText("42");
  await expect(page.locator(".cm-scroller")).toHaveCSS("display", "flex");
  expect([...origins]).toEqual([page.url(), baseURL].map((address = "") => new URL(address).origin));
});

test("attributes and properties are live, and events report", async ({ page, host }) => {
  const markdown =
    '<shape-lab><div><pre><code class="language-ts">console.log(1 as number)\n</code></pre></div></shape-lab>';
  await host(markdown, { lax: true, files: { "/a.ts": "const n: number = 2;\nconsole.log(n);\n" } });
  const lab = page.locator("shape-lab");
  const set = (properties: object) =>
    lab.evaluate((element, values) => void Object.assign(element, values), properties);
  await expect(page.getByRole("log")).toHaveText("1");
  await page.evaluate(() => {
    document.addEventListener("shapelab-run", ({ detail }) => (document.title = `${detail.profile} ${detail.output}`));
    document.addEventListener("shapelab-step", ({ detail }) => (document.body.id = `line-${detail.line}`));
  });

  await set({ src: "a.ts" });
  await expect(page).toHaveTitle("node22 2");
  await set({ src: "missing.js" });
  await expect(page.getByRole("alert")).toContainText("missing.js did not load (status 404)");
  await set({ code: TOUR, profile: "chrome", step: 3, views: "heap, cost", readonly: true, theme: "dark" });
  await expect(page).toHaveTitle("chrome 1");
  await expect(page.locator("body")).toHaveId("line-3");
  await expect(card(page, "a")).toContainText("20 bytes");
  await expect(page.getByRole("tab")).toHaveText(["Heap", "Cost"]);
  await expect(page.getByRole("textbox")).not.toBeEditable();
  await expect(page.locator(".frame")).toHaveCSS("color-scheme", "dark");
  await set({ step: 5 });
  await expect(position(page)).toHaveText("Step 5 of 7");
  await set({ profile: "node99" });
  await expect(page.getByRole("alert")).toContainText("node22, node24, node26, chrome");
});

test("a prediction hides the result until it is answered", async ({ page, host }) => {
  await host(examples("element", "html")[1]);
  await button(page, "Run").click();
  await expect(button(page, "Yes")).toBeFocused();
  await expect(page.locator(".tag, .pill, .track i, [role=log]")).toHaveCount(0);
  await button(page, "Yes").click();
  await expect(page.locator(".verdict")).toHaveText("Not quite. A map records the order of the keys.");
  await expect(page.locator(".tag")).toHaveText(["M2", "M4"]);
});

test("it is a good guest, thirty times over", async ({ page, host, baseURL }) => {
  const engines: string[] = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && engines.push(request.url()));
  await page.addInitScript(() => {
    const memories: WeakRef<object>[] = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(target, values) {
        const instance = Reflect.construct(target, values);
        memories.push(new WeakRef(instance.exports.memory));
        return instance;
      },
    });
    Object.assign(window, { liveEngines: () => memories.filter((memory) => memory.deref()).length });
  });
  const counter = widgetHtml("globalThis.n = (globalThis.n ?? 0) + 1;\nconsole.log(n);");
  await host(
    `<style>* { color: red; letter-spacing: 9px } shape-lab::part(toolbar) { opacity: 0.5 } body { --shapelab-radius: 3px }</style>
    <script>addEventListener("keydown", () => (document.title = "hotkey"))</script>
    <script type="module" src="${baseURL}embed.js?again"></script>${counter.repeat(30)}`,
    { lax: true },
  );
  const [first, last] = [page.locator("shape-lab").first(), page.locator("shape-lab").last()];
  await expect(first.getByRole("log")).toHaveText("1");
  await expect(position(last)).toHaveCount(0);
  await last.scrollIntoViewIfNeeded();
  await expect(last.getByRole("log")).toHaveText("1");
  expect(engines).toHaveLength(1);

  await expect(last.getByRole("log")).toHaveCSS("letter-spacing", "normal");
  await expect(last.locator(".toolbar")).toHaveCSS("opacity", "0.5");
  await expect(last.locator(".frame")).toHaveCSS("border-top-left-radius", "3px");
  await last.getByRole("textbox").press("/");
  await expect(page).toHaveTitle("A course");
  await page.evaluate(() => document.documentElement.classList.add("dark"));
  await expect(last.locator(".frame")).toHaveCSS("color-scheme", "dark");

  expect(await page.evaluate("liveEngines()")).toBeGreaterThan(1);
  await page.evaluate(
    "window.removed = [...document.querySelectorAll('shape-lab')]; removed.forEach((lab) => lab.remove())",
  );
  await expect.poll(() => page.requestGC().then(() => page.evaluate("liveEngines()"))).toBe(0);
});

test("the code stays readable if the engine does not load", async ({ page, host }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await host(widgetHtml(TOUR));
  await expect(page.getByRole("alert")).toContainText("could not run");
  await expect(page.locator(".line").last()).toContainText("console.log(a.x);");
  await page.unrouteAll();
  await button(page, "Run").click();
  await expect(page.getByRole("log")).toHaveText("1");
});

test("an exercise works in a sandboxed frame, which reports its height and the solution", async ({
  page,
  host,
  baseURL,
}) => {
  const [frameHtml, listener] = examples("iframe", "html").map((html) =>
    html.replace("https://example.org/shapelab/", `${baseURL}`),
  );
  await host(frameHtml.replace("<iframe", '<iframe sandbox="allow-scripts"') + listener, { script: false, lax: true });
  await page.evaluate(() => addEventListener("message", ({ data }) => document.body.classList.add(data.subject)));
  const frame = page.frameLocator("iframe").locator("main");
  await expect(frame.locator(".goals")).toContainText("Not met");
  await button(frame, "Hint 1 of 1").click();
  await expect(frame.locator(".hint")).toContainText("a got x first");
  await runCode(frame, "const b = { x: 0, y: 0 };");
  await expect(frame.getByText("Solved.")).toBeVisible();
  await expect(page.locator("body")).toContainClass("shapelab.solved lti.frameResize");
  const height = async (selector: typeof frame) => selector.evaluate((element) => element.clientHeight);
  await expect
    .poll(async () => Math.abs((await height(page.locator("iframe"))) - (await height(frame))))
    .toBeLessThan(2);
});

test("a shared exercise keeps an answer over a reload, and a link hands it in", async ({ page, host }) => {
  const answer = "const b = { x: 5, y: 6 };";
  await host(examples("element", "html")[2]);
  await button(page, "Share").click();
  const exercise = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto(exercise);
  await typeCode(page, answer);
  await page.reload();
  await expect(page.getByText("Solved.")).toBeVisible();
  await button(page, "Share").click();
  const handedIn = await page.getByLabel("Link to your answer", { exact: true }).inputValue();

  await page.goto(handedIn);
  await page.reload();
  await expect(page.locator("shape-lab")).toHaveJSProperty("value", answer);
  await button(page, "Reset").click();
  await expect(page.locator(".goals")).toContainText("Not met: One map serves both");
  for (const name of ["Hint 1 of 1", "Show the solution", "Use the solution"]) await button(page, name).click();
  await expect(page.getByText("Solved.")).toBeVisible();
});
