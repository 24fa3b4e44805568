import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "./support/programs.mjs";

// What each folder may include besides its own headers. "include" is the public header.
const MAY_USE = {
  "core/include": [],
  "core/text": [],
  "core/math": ["text"],
  "core/regexp": ["text"],
  "core/heap": ["text"],
  "core/model": ["text", "math", "heap"],
  "core/lang": ["text", "regexp", "math"],
  "core/vm": ["text", "math", "heap", "model", "lang"],
  "core/inspect": ["include", "text", "regexp", "heap", "model", "lang", "vm"],
  "core/builtins": ["include", "text", "regexp", "math", "heap", "model", "lang", "vm", "inspect"],
  "core/api": ["include", "text", "heap", "model", "lang", "vm", "inspect", "builtins"],
  "core/cli": ["include"],
  wasm: ["include"],
};

test("every folder of core has a place among the layers", () => {
  const folders = readdirSync(join(ROOT, "core"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const unplaced = folders.map(({ name }) => `core/${name}`).filter((folder) => !(folder in MAY_USE));
  assert.deepEqual(unplaced, []);
});

for (const [folder, below] of Object.entries(MAY_USE)) {
  test(`${folder} includes only the layers below it`, () => {
    const allowed = [folder.split("/").at(-1), ...below];
    const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => /\.([ch]|inc)$/.test(name));
    assert.notEqual(files.length, 0);
    for (const file of files) {
      for (const [, path] of readFileSync(join(ROOT, folder, file), "utf8").matchAll(/^#\s*include "(.*)"/gm)) {
        const layer = path === "shapelab.h" ? "include" : path.includes("/") ? path.split("/")[0] : allowed[0];
        assert.ok(allowed.includes(layer), `${folder}/${file} includes ${path}`);
      }
    }
  });
}
