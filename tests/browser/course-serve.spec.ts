// A teacher edits a lesson while it is being served.
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { FRONT_MATTER, folderWith, TEMPLATE } from "../course/folders.mjs";
import { serveLessons } from "../support/serve-lessons.mjs";
import { frameAddress, position, TOUR, test, widgetHtml } from "./widget-support.ts";

test("a saved lesson reloads, shows its mistakes, and keeps the reader's answers", async ({ page }) => {
  const lessons = folderWith({ "1-keys.md": TEMPLATE });
  await serveLessons(lessons, async (address: string) => {
    await page.goto(`${address}lessons/keys`);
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
  });
});

test("a folder that starts with a mistake is served once it is mended", async ({ page }) => {
  const lessons = folderWith({ "a.md": "No front matter." });
  await serveLessons(lessons, async (address: string) => {
    await page.goto(address);
    await expect(page.locator("#build-problems")).toHaveText(/a\.md:1: begin the file with front matter/);
    writeFileSync(join(lessons, "a.md"), FRONT_MATTER);
    await expect(page.getByRole("link", { name: "A lesson" })).toBeVisible();
    await expect(page.locator("#build-problems")).toBeHidden();
  });
});

test("it gives out the course alone, and only under this machine's name", async ({ request }) => {
  await serveLessons(folderWith({ "a.md": FRONT_MATTER, "_exam.md": "Secret" }), async (address: string) => {
    expect((await request.get(`${address}embed.js`)).headers()["access-control-allow-origin"]).toBe("*");
    expect((await request.get(`${address}lessons/a/`)).headers()["access-control-allow-origin"]).toBeUndefined();
    expect((await request.get(`${address}_exam.md`)).status()).toBe(404);
    expect((await request.get(address, { headers: { host: "another.example" } })).status()).toBe(403);
  });
});

test("a missing page leads back to the course from any depth", async ({ page }) => {
  await serveLessons(folderWith({ "a.md": FRONT_MATTER }), async (address: string) => {
    for (const path of ["nothing", "lessons/gone/", "a/b/c/d.html"]) {
      expect((await page.goto(address + path))?.status()).toBe(404);
      await page.getByRole("link", { name: "A lesson" }).click();
      await expect(page).toHaveURL(`${address}lessons/a/`);
    }
  });
});

test("the widget gets the very code that was checked, and a hint's code keeps its lines", async ({ page }) => {
  const code = "\n  const text = `a\n    b`;\n  console.log(text.length);";
  const hint = "> Try:\n> ```js\n> const one = 1;\n> const two = 2;\n> ```";
  const exact = `~~~js run id=exact\n${code}\n~~~\n~~~claims\nprints "7"\n~~~\n`;
  await serveLessons(
    folderWith({ "a.md": TEMPLATE.replace("> `a` got `x` first.", hint) + exact }),
    async (address: string) => {
      await page.goto(`${address}lessons/a/`);
      await page.getByRole("button", { name: "Hint 1 of 1" }).click();
      expect(await page.locator("#match .hint pre").innerText()).toBe("const one = 1;\nconst two = 2;");
      await expect(page.locator("#exact")).toHaveJSProperty("value", code);
    },
  );
});

test("no widget from a teacher's site links to our lessons, which that site lacks", async ({ page, publish }) => {
  await serveLessons(folderWith({ "a.md": `${FRONT_MATTER}~~~js run\n${TOUR}\n~~~` }), async (address: string) => {
    const script = `<script type="module" src="${address}embed.js"></script>`;
    const ownPage = publish(script + widgetHtml(TOUR), { script: false, lax: true });
    const pages = ["lessons/a/", "playground/", frameAddress({ code: TOUR })].map((path) => address + path);
    for (const each of [ownPage, ...pages]) {
      await page.goto(each);
      await expect(position(page)).toHaveText("Step 7 of 7");
      await expect(page.getByRole("link", { name: "Lesson:" })).toHaveCount(0);
    }
  });
  for (const ours of [publish(widgetHtml(TOUR)), "playground/", frameAddress({ code: TOUR })]) {
    await page.goto(ours);
    await expect(page.getByRole("link", { name: "Lesson: deprecation" })).toBeVisible();
  }
});
