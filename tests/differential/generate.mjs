// Makes the program of a seed. A theme sets the mix of statements, so that each program's parts meet often.
import { ARRAY_STATEMENTS } from "./arrays.mjs";
import { CACHE_STATEMENTS, OPTIMISER_STATEMENTS, showFunction } from "./functions.mjs";
import { OBJECT_STATEMENTS } from "./objects.mjs";
import { Program } from "./program.mjs";

const TABLES = [OBJECT_STATEMENTS, ARRAY_STATEMENTS, CACHE_STATEMENTS, OPTIMISER_STATEMENTS];

/** The weight of each of the TABLES. */
export const THEMES = {
  objects: [1, 0, 0, 0],
  arrays: [0, 1, 0, 0],
  caches: [5, 2, 4, 0],
  optimiser: [5, 2, 0, 3],
  everything: [8, 6, 4, 1],
};

export function generate(seed, theme) {
  const p = new Program(seed);
  const weights = THEMES[theme ?? p.pick("objects", "arrays", ...Object.keys(THEMES))];
  const mix = TABLES.map((table, at) => [weights[at], () => p.oneOf(table)]);
  p.several(6, 18, () => p.oneOf(mix));
  for (const object of p.all("object", "array", "typed")) p.show(object);
  for (const site of p.all("function", "factory")) showFunction(p, site);
  const flags = p.chance(30) ? "// flags: --trace-generalization --trace-migration\n" : "";
  return `${flags}${p.lines.join("\n")}\n`;
}
