// A teacher edits a lesson while it is being served.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { folderWith, TEMPLATE } from "../course/folders.mjs";

const SERVER = `import { serve } from "./site/tools/serve.ts";
  console.log(await serve([process.argv[1]], process.argv[2], 0));`;

test("a saved lesson reloads, shows its mistakes, and keeps the reader's answers", async ({ page }) => {
  const lessons = folderWith({ "1-keys.md": TEMPLATE });
  const args = ["--import", "tsx", "--input-type=module", "--eval", SERVER, lessons, folderWith()];
  const server = spawn(process.execPath, args, { cwd: new URL("../..", import.meta.url) });
  try {
    const address = String(await once(server.stdout, "data")).trim();
    const response = await page.goto(`${address}lessons/keys`);
    expect(response?.headers()["access-control-allow-origin"]).toBe("*");
    await page.locator("#swapped").getByRole("button", { name: "No" }).click();
    await page.getByLabel("No", { exact: true }).check();

    const path = join(lessons, "7-keys.md");
    renameSync(join(lessons, "1-keys.md"), path);
    const edited = TEMPLATE.replace("Two literals", "A pair").replaceAll("- [ ] Yes", "- [ ] Who knows\n@- [ ] Yes");
    writeFileSync(path, edited.replace("@", "").replace("@", "  > V8 does.\n"));
    await expect(page.getByRole("heading", { name: "A pair" })).toBeVisible();
    await expect(page.locator("#swapped")).toHaveJSProperty("answer", 2);
    await expect(page.getByLabel("No", { exact: true })).toBeChecked();
    await expect(page.locator(".title .tally")).toHaveText("2 of 3 done");

    for (const [old, mistake, report] of [
      ["views=heap", "views=stack", /7-keys\.md:11: unknown view/],
      ["is 40", "is 41", /7-keys\.md:17: this claim fails/],
    ] as const) {
      writeFileSync(path, TEMPLATE.replace(old, mistake));
      await expect(page.locator("#build-problems")).toHaveText(report);
    }
  } finally {
    server.kill();
  }
});
