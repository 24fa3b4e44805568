// The main flows, outside Chromium.
import { expect } from "@playwright/test";
import { OTHER_BROWSERS } from "../support/other-browsers.mjs";
import { EXERCISE, frameAddress, test, widgetHtml } from "./widget-support.ts";

/** Runs in the page: the first part of a widget that matches a selector and holds a text. */
const findPart = (widget: string, selector: string, text: string) =>
  [...document.querySelector(widget).shadowRoot.querySelectorAll(selector)].find((part) =>
    part.textContent.includes(text),
  );

function widgetIn(browser, widget = "shape-lab") {
  const read = (selector: string, text: string, expression: string) =>
    browser.evaluate(
      new Function("...values", `const part = (${findPart})(...values); return ${expression}`),
      widget,
      selector,
      text,
    );
  const shows = (selector: string, text = "") =>
    expect.poll(() => read(selector, text, "Boolean(part)").catch(String), `${selector} ${text}`).toBe(true);
  const click = async (selector: string, text = "") => {
    await shows(selector, text);
    await browser.click(findPart, widget, selector, text);
  };
  return {
    shows,
    click,
    get: (selector: string, expression: string) => read(selector, "", expression),
    /** Types at the end of the code, and runs it. */
    async add(code: string) {
      await click("textarea");
      await read("textarea", "", "part.setSelectionRange(part.value.length, part.value.length)");
      await browser.type(`\n${code}`);
      await shows(".cm-editor");
      await click(".run");
    },
  };
}

for (const [name, launch] of Object.entries(OTHER_BROWSERS)) {
  test(`${name} runs the element, a cross-site frame, the playground and a lesson`, async ({ publish, baseURL }) => {
    test.slow();
    const browser = await launch();
    const widget = widgetIn(browser);
    try {
      await test.step("the element, under a strict policy", async () => {
        await browser.goto(publish(`<table><tr><td class="dark">${widgetHtml("const o = { x: 1 };\no.y = 2;")}`));
        await widget.shows(".objects", "PropertyArray");
        expect(await widget.get(".frame", "part.clientWidth")).toBeGreaterThan(500);
        expect(await widget.get(".frame", "getComputedStyle(part).backgroundColor")).toBe("rgb(15, 22, 35)");
        await widget.add("console.log(o.y * 21)");
        await widget.shows("[role=log]", "42");
        expect(await widget.get(".cm-scroller", "getComputedStyle(part).display")).toBe("flex");
        await widget.click("button", "Back");
        await widget.shows(".position", "Step 2 of 3");
      });

      await test.step("a frame on another site keeps its answer, and hands it in", async () => {
        const exercise = frameAddress({ ...EXERCISE, code: "let b = {};" });
        const frame = `<iframe title="Exercise" width="900" height="600" src="${baseURL}${exercise}"></iframe>`;
        const course = publish(frame, { script: false, lax: true }).replace("127.0.0.1", "localhost");
        await browser.goto(course);
        await browser.enterFrame();
        await widget.add("b = { x: 5, y: 6 };");
        await widget.shows(".success", "Solved");
        await browser.goto(course);
        await browser.enterFrame();
        await widget.shows(".success", "Solved");
        await widget.click("button", "Share");
        await widget.shows("input[aria-label='Link to your answer']");
        await browser.goto(await widget.get("input[aria-label='Link to your answer']", "part.value"));
        await widget.shows(".code", "x: 5");
        await widget.shows(".success", "Solved");
      });

      await test.step("the playground keeps a draft", async () => {
        await browser.goto(`${baseURL}playground/`);
        await widget.shows(".position", "Step 7 of 7");
        await widget.add("console.log('mine')");
        await widget.shows("[role=log]", "mine");
        await browser.goto(`${baseURL}playground/`);
        await widget.shows("[role=log]", "mine");
      });

      await test.step("a lesson keeps a prediction", async () => {
        const prediction = widgetIn(browser, "#undefined-key");
        await browser.goto(`${baseURL}lessons/hidden-classes/#undefined-key`);
        // The widgets above it grow as they run, so a click may land beside the choice, or on the other.
        await expect(async () => {
          await prediction.click(".choice", "Yes");
          expect(await prediction.get(".verdict", "part.textContent")).not.toBe("");
        }).toPass();
        const verdict = await prediction.get(".verdict", "part.textContent");
        await browser.goto(`${baseURL}lessons/hidden-classes/`);
        await prediction.shows(".verdict", verdict);
      });
    } finally {
      await browser.close();
    }
  });
}
