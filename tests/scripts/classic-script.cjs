// Runs standard input as a classic script, as shapelab does. An `export` before a declaration means nothing there.
const source = require("node:fs").readFileSync(0, "utf8");
const script = source.replace(/^export (\{[^}]*\};?|default (?=class|function))?/gm, "");
require("node:vm").runInThisContext(script, { filename: process.argv[2] });
