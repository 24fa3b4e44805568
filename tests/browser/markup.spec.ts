// The element's children, as people and their tools write them.
import { expect } from "@playwright/test";
import { button, test, widgetHtml } from "./widget-support.ts";

const element = (children: string) => `<shape-lab>${children}</shape-lab>`;

test("a < that HTML took for a tag is named, and what is left of the code does not run", async ({ page, host }) => {
  for (const [children, tag] of [
    ["<pre>for (let i = 0; i<a.length; i++) [].map((x) => x);</pre>", "<a.length;"],
    ["<pre>console.log(new Array<number>(2));</pre>", "<number"],
    ["<pre>console.log(1, a<b && c>2);</pre>", "<b"],
    ["<pre data-setup>const few = 1<n;</pre><pre>console.log(1);</pre>", "<n;"],
  ]) {
    await host(element(children));
    await expect(page.getByRole("alert")).toContainText(`The page read “${tag}`);
    await expect(page.getByRole("log")).toBeEmpty();
  }
});

test("an element that Markdown put in a paragraph says why it has no code", async ({ page, host }) => {
  await host(`<p>${widgetHtml("console.log(1)")}</p>`);
  await expect(page.getByRole("alert")).toContainText("which cannot hold its <pre>");
});

test("highlighters' line numbers and buttons are no part of the code, and their language is", async ({
  page,
  host,
}) => {
  const code = "let a: number = 1;\nconsole.log(a);";
  const [first, second] = code.split("\n");
  const blocks = {
    Pygments: `<div class="highlight-typescript"><table><tr><td class="linenos"><pre>1\n2</pre></td>
      <td><pre><button>Copy</button><code>${code}</code></pre></td></tr></table></div>`,
    Chroma: `<pre><code class="language-ts"><span class="ln">1</span>${first}\n<span class="ln">2</span>${second}</code></pre>`,
    "Chroma's table": `<table><tr><td><pre><code><span class="lnt">1\n</span><span class="lnt">2\n</span></code></pre></td>
      <td><pre><code class="language-ts">${code}</code></pre></td></tr></table>`,
    Shiki: `<pre data-language="ts"><code><span class="line">${first}</span>\n<span class="line">${second}</span></code></pre>`,
    Pandoc: `<pre class="sourceCode typescript"><code><span><a href="#cb1-1"></a>${code}</span></code></pre>`,
  };
  for (const [name, block] of Object.entries(blocks)) {
    await host(element(block));
    await expect(page.getByRole("log"), name).toHaveText("1");
    await expect(page.locator("shape-lab"), name).toHaveJSProperty("value", code);
  }
});

test("choices may stand in a list, and a template may write data-correct on each", async ({ page, host }) => {
  const choices = '<li data-choice data-correct="false">Two</li><li data-choice data-correct="true">One</li>';
  await host(widgetHtml("console.log(1)", "", `<div><p data-question>What is printed?</p><ul>${choices}</ul></div>`));
  await button(page, "One").click();
  await expect(page.locator(".verdict")).toHaveText("Right.");
});
