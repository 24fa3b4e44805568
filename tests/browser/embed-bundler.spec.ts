// A React app that has the package in its node_modules, served by Vite in development and built.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { button, card, openView, runCode } from "./widget-support.ts";

const checkout = join(import.meta.dirname, "../..");

const APP = `import "shapelab/define";
import { createElement, StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [profile, setProfile] = useState("node22");
  const [output, setOutput] = useState("");
  const code = "const a = { x: 1 };\\nconsole.log(%IsSmi(2 ** 30));";
  return [
    createElement("button", { key: 1, onClick: () => setProfile("chrome") }, "Switch"),
    createElement("h1", { key: 2 }, output),
    createElement("shape-lab", { key: 3, code, profile, "onshapelab-run": (event) => setOutput(event.detail.output) }),
  ];
}
createRoot(document.getElementById("app")).render(createElement(StrictMode, null, createElement(App)));`;

function writeApp(root: string) {
  const modules = join(root, "node_modules");
  mkdirSync(modules, { recursive: true });
  for (const path of ["package.json", "build/package"]) {
    cpSync(join(checkout, path), join(modules, "shapelab", path), { recursive: true });
  }
  for (const name of ["react", "react-dom"]) symlinkSync(join(checkout, "node_modules", name), join(modules, name));
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  writeFileSync(join(root, "app.js"), APP);
  writeFileSync(
    join(root, "index.html"),
    '<!doctype html><div id="app"></div><script type="module" src="/app.js"></script>',
  );
}

for (const mode of ["in development", "built"]) {
  test(`a Vite app sets the attributes from React, ${mode}`, async ({ page }, { outputDir: root }) => {
    writeApp(root);
    const listen = { host: "127.0.0.1", port: 0 };
    const config = { root, configFile: false, logLevel: "error", server: listen, preview: listen } as const;
    const server =
      mode === "built" ? await build(config).then(() => preview(config)) : await (await createServer(config)).listen();
    try {
      await page.goto(server.resolvedUrls?.local[0] ?? "");
      await expect(page.getByRole("heading")).toHaveText("true");
      await button(page, "Switch").click();
      await expect(page.getByRole("heading")).toHaveText("false");
      await expect(card(page, "a")).toContainText("16 bytes");
      await expect(await openView(page, "Descriptors")).toContainText("in-object");
      await runCode(page, "console.log('edited')");
      await expect(page.getByRole("heading")).toHaveText("edited");
    } finally {
      await server.close();
    }
  });
}
