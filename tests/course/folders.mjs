// Lessons written for one test.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = mkdtempSync(join(tmpdir(), "shapelab-course-"));
process.on("exit", () => rmSync(root, { recursive: true }));

/** Five lines, so a body begins on line 6. */
export const FRONT_MATTER = "---\nformat: 1\ntitle: A lesson\nsummary: Its summary.\n---\n";

/** The template that the manual gives to teachers. */
export const TEMPLATE = /^````md\n(.*?)^````/ms.exec(
  readFileSync(new URL("../../site/docs/lessons.md", import.meta.url), "utf8"),
)[1];

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, "folder-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export const COMMAND = fileURLToPath(new URL("../../build/package/command.js", import.meta.url));

export const shapelab = (cwd, ...words) => spawnSync(process.execPath, [COMMAND, ...words], { cwd, encoding: "utf8" });
