// Runs each example of the manual's pages on the command and the two APIs, and compares it with the text shown after it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { COMMANDS, command, ROOT } from "./support.ts";

const folder = mkdtempSync(join(tmpdir(), "shapelab-"));
after(() => rmSync(folder, { recursive: true }));

const pageText = (page: string) => readFileSync(join(ROOT, "site/docs", page), "utf8");

function examples(page: string): { code: string; shown: string }[] {
  const found = [...pageText(page).matchAll(/^```(?:js|c)\n(.*?)^```.*?^```text\n(.*?)^```/gms)];
  assert.notEqual(found.length, 0);
  return found.map(([, code, shown]) => ({ code, shown }));
}

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("the command's examples", () => {
  for (const { code, shown } of examples("command.md")) {
    const [typed, ...lines] = shown.split("\n");
    const words = typed.split(" ").slice(2);
    write(words[words.length - 1], code);
    const { stdout, stderr } = command(words, "", COMMANDS.native, folder);
    assert.equal(stdout + stderr, lines.join("\n"));
  }
});

test("the command's page lists every option of --help", () => {
  for (const [option] of command(["--help"]).stdout.matchAll(/--[a-z-]+/g))
    assert.ok(pageText("command.md").includes(option), option);
});

test("the JavaScript API's examples", () => {
  for (const { code, shown } of examples("api.md")) {
    const file = write("example.mjs", code.replace('"shapelab"', `"${pathToFileURL(join(ROOT, "wasm/index.ts"))}"`));
    assert.equal(execFileSync(process.execPath, ["--import", "tsx", file], { cwd: ROOT, encoding: "utf8" }), shown);
  }
});

test("the C API's example", () => {
  for (const { code, shown } of examples("c-api.md")) {
    const program = join(folder, "example");
    execFileSync("cc", [write("example.c", code), "-Icore/include", "build/native/libengine.a", "-lm", "-o", program], {
      cwd: ROOT,
    });
    assert.equal(execFileSync(program, { encoding: "utf8" }), shown);
  }
});
