// Runs the scripts on standard input, a JSON list, in a new V8 context, where the maps that Node made while starting
// cannot touch them. Unlike a case, a lesson may print objects. Its error, if any, goes to standard error.
const { readFileSync } = require("node:fs");
const { format, inspect } = require("node:util");
const vm = require("node:vm");

// V8 prints its traces through C's buffer, so ours goes there too, to keep the order.
const print = vm.runInThisContext("(text) => %GlobalPrint(text)");
const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
Object.assign(vm.runInContext("console", context), {
  log: (...values) => print(`${format(...values)}\n`),
  dir: (value, options) => print(`${inspect(value, options)}\n`),
});
const sources = JSON.parse(readFileSync(0, "utf8"));
let failure;
try {
  const scripts = sources.map((source) => new vm.Script(source, { filename: "lesson.js" }));
  print("@@begin\n");
  for (const script of scripts) script.runInContext(context);
} catch (error) {
  failure = String(error);
}
print("@@end\n");
if (failure) process.stderr.write(failure);
