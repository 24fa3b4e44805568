// What the widget's tests share: a teacher's page on a second origin, and ways to drive a widget.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";

export const TOUR = `const a = { x: 1, y: 2 };
const b = { x: 3, y: 4 };
const c = { y: 5, x: 6 };
const list = [1, 2, 3];
list[5] = 7;
b.x = 1.5;
console.log(a.x);`;

export const VIEWS = ["Heap", "Descriptors", "Bits", "Caches", "Cost", "Findings"];

export const EXERCISE = {
  setup: "const a = { x: 1, y: 2 };",
  code: "const b = { y: 2, x: 1 };",
  task: "Give `b` the map of `a`.",
  goal: "a and b share a map",
  hint: "`a` got `x` first.",
  solution: "const b = { x: 1, y: 2 };",
};

export const frameAddress = (settings: Record<string, string>) =>
  `embed/#${new URLSearchParams({ v: "1", ...settings })}`;

export const escapeHtml = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
export const widgetHtml = (code: string, attributes = "", children = "") =>
  `<shape-lab ${attributes}><pre>${escapeHtml(code)}</pre>${children}</shape-lab>`;

export const button = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true });
export const card = (scope: Page | Locator, name: string) => scope.getByRole("figure", { name, exact: true });
export const position = (scope: Page | Locator) => scope.locator(".position");

export const expectCode = (scope: Page | FrameLocator, code: string) =>
  expect(scope.locator("shape-lab").first()).toHaveJSProperty("value", code);

export async function shareLink(scope: Page | Locator, label = "Link") {
  await button(scope, "Share").click();
  return scope.getByLabel(label, { exact: true }).inputValue();
}

export async function openView(page: Page, name: string) {
  await page.getByRole("tab", { name }).click();
  await expect(page.getByRole("tabpanel")).not.toBeEmpty();
  return page.getByRole("tabpanel");
}

export async function typeCode(scope: Page | Locator, code: string) {
  await scope.getByRole("textbox", { name: "Code" }).fill(code);
  await expect(scope.locator(".cm-editor")).toBeVisible();
}

export async function runCode(scope: Page | Locator, code: string) {
  await typeCode(scope, code);
  await button(scope, "Run").click();
  await expect(scope.getByText("Edited: press Run")).toBeHidden();
}

interface HostOptions {
  script?: boolean;
  /** Without it, the page's policy allows nothing but our origin and WebAssembly. */
  lax?: boolean;
  files?: Record<string, string>;
}

interface Fixtures {
  /** Serves a teacher's page, and gives its address. */
  publish: (body: string, options?: HostOptions) => string;
  /** Opens one. The test fails if it throws or breaks its policy. */
  host: (body: string, options?: HostOptions) => Promise<void>;
}

export const test = base.extend<Fixtures>({
  publish: async ({ baseURL }, use) => {
    let files: Record<string, string> = {};
    let policy = "";
    const server = createServer((request, response) => {
      const file = files[request.url ?? ""];
      response.writeHead(file === undefined ? 404 : 200, {
        "content-type": "text/html; charset=utf-8",
        "content-security-policy": policy,
      });
      response.end(file);
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    await use((body, { script = true, lax = false, files: more } = {}) => {
      const { origin } = new URL(`${baseURL}`);
      policy = lax ? "" : `default-src ${origin}; script-src ${origin} 'wasm-unsafe-eval'`;
      const tag = script ? `<script type="module" src="${baseURL}embed.js"></script>` : "";
      const page = `<!doctype html><html lang="en"><title>A course</title>${tag}<main><h1>A course</h1>${body}</main>`;
      files = { "/": page, ...more };
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    });
    server.closeAllConnections();
    server.close();
  },
  host: async ({ page, publish }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    await use(async (body, options) => void (await page.goto(publish(body, options))));
    expect(faults.filter((fault) => !fault.includes("favicon"))).toEqual([]);
  },
});
