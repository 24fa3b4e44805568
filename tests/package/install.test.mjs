// Installs the package in an empty folder outside the checkout, both ways that a user can, and uses each part of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect as expectSoon } from "@playwright/test";
import { preview } from "vite";
import { executablePath } from "../support/chromium.mjs";
import { ROOT } from "../support/programs.mjs";
import { followFirstCourse } from "./first-course.mjs";

const expect = expectSoon.configure({ timeout: 30_000 });
const PROGRAM = "const a = { x: 1 }, b = { x: 2 }; console.log(%HaveSameMap(a, b), 6 * 7);";
const runIn = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

function packTarball(scratch) {
  const lines = runIn(ROOT, "npm", "pack", "--silent", "--pack-destination", scratch).trim().split("\n");
  return join(scratch, lines.at(-1));
}

/** A repository of the files as they are now, so that changes not yet committed are tested too. */
function makeRepository(scratch) {
  const repository = join(scratch, "repository");
  const files = runIn(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  runIn(repository, "git", "init");
  runIn(repository, "git", "add", ".");
  runIn(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Test");
  return `git+${pathToFileURL(repository)}`;
}

for (const [origin, makeSource] of Object.entries({ "a tarball": packTarball, "a git URL": makeRepository })) {
  describe(`installed from ${origin}`, () => {
    const scratch = mkdtempSync(join(tmpdir(), "shapelab-"));
    const app = join(scratch, "app");
    const write = (name, text) => writeFileSync(join(app, name), text);
    const shapelab = (...args) => runIn(app, "node_modules/.bin/shapelab", ...args);
    const runModule = (source) => runIn(app, process.execPath, "--input-type=module", "--eval", source);

    before(() => {
      mkdirSync(app);
      write("package.json", '{ "private": true, "type": "module" }');
      runIn(app, "npm", "install", "--prefer-offline", "--no-audit", makeSource(scratch));
    });
    after(() => rmSync(scratch, { recursive: true }));

    test("the command runs a file", () => {
      write("program.js", PROGRAM);
      assert.equal(shapelab("program.js"), "true 42\n");
    });

    test("the command grades handed-in links", () => {
      const exercise = '<shape-lab><pre>let n;</pre><p data-goal="value of n is 1">One</p></shape-lab>';
      const link = (answer) => `https://example.org/embed/#${new URLSearchParams({ v: 1, code: "let n;", answer })}`;
      write("exercise.html", exercise);
      write("answers.csv", `Name,Link\nAda,${link("let n = 1;")}\nBob,${link("for (;;);")}\n`);
      const [header, ada, bob] = shapelab("grade", "exercise.html", "answers.csv").split("\r\n");
      assert.equal(header, "\uFEFFRow,Name,Goals met,Percent,Goal 1: One,Notes");
      assert.equal(ada, "2,Ada,1,100,1,");
      assert.match(bob, /^3,Bob,0,0,0,.*endless/);
    });

    test("the API runs a program", () => {
      const printed = runModule(`import { loadEngine } from "shapelab";
        const outcome = await (await loadEngine()).run(${JSON.stringify(PROGRAM)}).outcome;
        console.log(outcome.console[0].text);`);
      assert.equal(printed, "true 42\n");
    });

    test("importing it on a server defines nothing", () => {
      const printed = runModule(`const before = Reflect.ownKeys(globalThis);
        await Promise.all([import("shapelab"), import("shapelab/define")]);
        console.log(Reflect.ownKeys(globalThis).filter((key) => !before.includes(key)));`);
      assert.equal(printed, "[]\n");
    });

    test("its types stand alone, and catch a mistake", () => {
      write(
        "typed.ts",
        `import { loadEngine } from "shapelab";
        import "shapelab/define";
        const engine = await loadEngine();
        const steps: number = (await engine.run("1", { profile: "chrome" }).outcome).steps;
        document.createElement("shape-lab").maxSteps = steps;
        // @ts-expect-error
        engine.run("1", { profile: "node5" });`,
      );
      runIn(app, join(ROOT, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts");
    });

    test("its manifest lists the attributes that the element observes", async () => {
      const folder = join(app, "node_modules/shapelab");
      const json = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));
      const [element] = json(json("package.json").customElements).modules[0].declarations;
      const observed = runModule(`globalThis.customElements = {
          get() {},
          define: (tag, element) => console.log(tag, element.observedAttributes.toSorted().join()),
        };
        await import("shapelab/define");`);
      assert.equal(observed, `${element.tagName} ${element.attributes.map(({ name }) => name).toSorted()}\n`);
    });

    /** Serves the folder as a static host would, and opens an address of it. */
    async function visit(context, path) {
      const server = await preview({
        configFile: false,
        appType: "mpa",
        root: scratch,
        build: { outDir: app },
        preview: { port: 0 },
      });
      context.after(() => server.close());
      const browser = await chromium.launch({ executablePath });
      context.after(() => browser.close());
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0] + path);
      return page;
    }

    test("a course that it builds works in a browser", async (context) => {
      cpSync(join(ROOT, "tests/package/lessons"), join(app, "lessons"), { recursive: true });
      shapelab("build", "lessons", "course");
      const page = await visit(context, "course/lessons/sharing/");
      await expect(page.getByRole("log")).toContainText("true 42");
      assert.deepEqual(readdirSync(join(app, "course/lessons")), ["index.html", "sharing"]);
    });

    test("the manual's first course leads to grades", (context) =>
      followFirstCourse(app, (path) => visit(context, path)));

    test("a copy of its browser folder hosts the element, and all that the element links to", async (context) => {
      cpSync(join(app, "node_modules/shapelab/build/package/browser"), join(app, "copy"), { recursive: true });
      write(
        "index.html",
        `<script type="module" src="copy/embed.js"></script>
        <shape-lab id="example"><pre>${PROGRAM} b.y = 3;</pre></shape-lab>
        <shape-lab id="exercise"><pre>${PROGRAM}</pre><p data-goal="value of a.x is 2"></p></shape-lab>`,
      );
      const page = await visit(context, "");
      const lesson = await page.locator("#example a[href*='/copy/lessons/']").first().getAttribute("href");
      const links = [];
      for (const id of ["#example", "#exercise"]) {
        await page.locator(id).getByRole("button", { name: "Share" }).click();
        links.push(await page.locator(id).getByRole("textbox", { name: /^Link/ }).inputValue());
      }
      for (const link of links) {
        await page.goto(link);
        await expect(page.getByRole("log")).toContainText("true 42");
      }
      await page.goto(lesson);
      await expect(page.locator(".title .label")).toContainText("Lesson");
      for (const href of await page.locator("a[href]").evaluateAll((all) => all.map((link) => link.href))) {
        if (href.startsWith(new URL(lesson).origin)) assert.equal((await page.request.get(href)).status(), 200, href);
      }
    });
  });
}
