// Writes the seeds and the dictionary of each fuzz target into a folder, from the project's tests and lessons.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parser } from "@lezer/javascript";
import { generate } from "../differential/generate.mjs";
import { listPrograms, ROOT } from "../support/programs.mjs";

// A fuzzer learns most from many short inputs.
const SEED_LENGTH = 500;
const FLAGS = ["", "--profile=node24", "--profile=node26", "--profile=chrome", "--trace-deopt --trace-generalization"];
const PUNCTUATION =
  "=> ... ?. ?? ??= **= >>>= === !== &&= ||= ++ -- /* */ // ` ${ \\u{ \\u0061 \\x 0x 0b 0o 1e 1n #! #x";
const JSON_WORDS = 'true false null "__proto__": "0": "4294967295": \\u \\ud800 \\udc00 -0 1e400 1e-400 0.1 {} [] ":';
const PATTERN_WORDS = String.raw`(?: (?= (?! (?<= (?<! (?<n> \k<n> \1 [^ && -- \q{ \p{L} \P{sc=Grek} \u{ \ud83d \b {2,3} *?`;

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder) => readdirSync(join(ROOT, folder)).map((name) => read(join(ROOT, folder, name)));
const wordsOf = (text) => text.match(/[A-Za-z]\w+/g) ?? [];

function statementsOf(source, isTypeScript) {
  const withoutNatives = source.replace(/%(?=[A-Z])/g, "_");
  const { topNode } = parser.configure({ dialect: isTypeScript ? "ts" : "" }).parse(withoutNatives);
  return topNode.getChildren("Statement").map(({ name, from, to }) => {
    const text = source.slice(from, to);
    const declares = /Declaration$/.test(name) && /^(?:\w+ )+?(\w+) *[=({<:;]|^class (\w+)/.exec(text);
    return { text: /Declaration$/.test(name) ? text : `try{${text}}catch{}`, name: declares?.[1] ?? declares?.[2] };
  });
}

/** Cuts a program into short ones, each with the declarations that it needs. */
function* piecesOf(source, isTypeScript) {
  const statements = statementsOf(source, isTypeScript);
  for (let end = 0; end < statements.length; ) {
    const kept = new Set();
    for (let length = 0; length < SEED_LENGTH && end < statements.length; end++) {
      kept.add(statements[end]);
      length += statements[end].text.length;
    }
    for (const { text } of kept) {
      const words = new Set(text.match(/\w+/g));
      for (const statement of statements) if (words.has(statement.name)) kept.add(statement);
    }
    const lines = statements.filter((statement) => kept.has(statement)).map(({ text }) => `${text}\n`);
    yield lines.join("");
  }
}

const tests = listPrograms([join(ROOT, "tests/scripts"), join(ROOT, "tests/v8/cases")]);
const snippets = filesIn("lessons").flatMap((lesson) => [...lesson.matchAll(/^```([jt]s).*?\n(.*?)^```/gms)]);
const sources = [
  ...tests.map((file) => [read(file), file.endsWith(".ts")]),
  ...snippets.map(([, language, code]) => [code, language === "ts"]),
  ...Array.from({ length: 40 }, (_, seed) => [generate(seed), false]),
];
const programs = sources.flatMap(([source, isTypeScript], at) => {
  const flags = `// flags: ${isTypeScript ? "--language=ts" : ""} ${FLAGS[at % FLAGS.length]}\n`;
  return [...piecesOf(source, isTypeScript)].map((piece) => flags + piece);
});
const allText = sources.map(([source]) => source).join("\n");
const jsonLiterals = [...allText.matchAll(/'([[{].*?[\]}])'/g)].map(([, text]) => text);
const patterns = [...allText.matchAll(/[( ]\/([^/* ].*?)\/([dgimsuvy]*)[.,)]/g)].map(
  ([, pattern, flags]) => `${flags}\n${pattern}\nab aab 12-Éé😀`,
);
const keywords = wordsOf(read(join(ROOT, "core/lang/token.h"))).map((word) => word.toLowerCase());
const names = [...allText.matchAll(/[.%][A-Za-z]{4,30}\(/g)].map(([name]) => name);

const targets = {
  parser: [programs, [...keywords, ...PUNCTUATION.split(" ")]],
  program: [programs, names],
  regexp: [patterns, PATTERN_WORDS.split(" ")],
  json: [[...jsonLiterals, read(join(ROOT, "core/CMakePresets.json"))], JSON_WORDS.split(" ")],
};
const [folder, target] = process.argv.slice(2);
const [seeds, words] = targets[target];
rmSync(join(folder, "seeds"), { recursive: true, force: true });
for (const name of ["seeds", "corpus", "findings"]) mkdirSync(join(folder, name), { recursive: true });
for (const [at, seed] of seeds.entries()) writeFileSync(join(folder, "seeds", String(at)), seed);
writeFileSync(join(folder, "dictionary"), [...new Set(words)].map((word) => `${JSON.stringify(word)}\n`).join(""));
