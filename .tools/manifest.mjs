// Prints the custom-elements manifest, which editors read. The tables of the element's manual page are its source.
import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";

const page = readFileSync("site/docs/element.md", "utf8");

/** The rows, each a list of cells, of every table on the page, by the title of its first column. */
const tables = new Map();
let rows;
for (const { type, content } of new MarkdownIt().parse(page, {})) {
  if (type === "table_open") rows = [];
  else if (type === "tr_open") rows.push([]);
  else if (type === "inline") rows?.at(-1).push(content);
  else if (type === "table_close") {
    tables.set(rows[0][0], rows.slice(1));
    rows = undefined;
  }
}

const codeWords = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, word]) => word);
const entries = (title) =>
  tables.get(title).flatMap(([names, description]) => codeWords(names).map((name) => ({ name, description })));

const attributes = entries("Attribute").map((attribute) => ({
  ...attribute,
  fieldName: attribute.name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()),
}));
const members = [
  ...attributes.map(({ name, fieldName, description }) => ({
    kind: "field",
    name: fieldName,
    description,
    attribute: name,
  })),
  ...entries("Property or method").map(({ name, description }) => ({
    kind: name.includes("(") ? "method" : "field",
    name: name.split("(")[0],
    description,
  })),
];
const [, partList] = /::part\(NAME\)`:([^.]*)\./.exec(page);

const element = {
  kind: "class",
  name: "ShapeLabElement",
  customElement: true,
  tagName: "shape-lab",
  description: "Runs the code of its child `<pre>` and draws V8's view of the heap at each step.",
  attributes,
  members,
  events: entries("Event").map((event) => ({ ...event, type: { text: "CustomEvent" } })),
  cssProperties: entries("Variable"),
  cssParts: codeWords(partList).map((name) => ({ name })),
};
const definition = { kind: "custom-element-definition", name: element.tagName, declaration: { name: element.name } };
const module = {
  kind: "javascript-module",
  path: "build/package/browser/define.js",
  declarations: [element],
  exports: [definition],
};
console.log(JSON.stringify({ schemaVersion: "1.0.0", modules: [module] }, null, 2));
