// The scripts, styles and engine that Vite built for browsers. Their folder also holds our own site, which is no part
// of a teacher's.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assets } from "../pages/layout.tsx";
import type { Files } from "./output.ts";

interface Chunk {
  readonly name: string;
  readonly file: string;
  readonly isEntry?: boolean;
  readonly css?: string[];
  readonly assets?: string[];
  /** Keys in the manifest. */
  readonly imports?: string[];
}

export interface Bundle {
  readonly files: Files;
  readonly entries: Readonly<Record<string, Assets>>;
}

export function readBundle(folder: string): Bundle {
  const manifest: Record<string, Chunk> = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const chunks = Object.values(manifest);
  const names = chunks.flatMap(({ file, css = [], assets = [] }) => [file, ...css, ...assets]);
  const importsOf = ({ imports = [] }: Chunk): Chunk[] =>
    imports.flatMap((key) => [...importsOf(manifest[key]), manifest[key]]);
  const assetsOf = (entry: Chunk): Assets => ({
    script: entry.file,
    styles: [...importsOf(entry), entry].flatMap(({ css = [] }) => css),
    imports: importsOf(entry).map(({ file }) => file),
  });
  return {
    files: new Map(names.map((name) => [name, readFileSync(join(folder, name))])),
    entries: Object.fromEntries(chunks.filter((chunk) => chunk.isEntry).map((entry) => [entry.name, assetsOf(entry)])),
  };
}
