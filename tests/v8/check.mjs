// Runs cases on a shapelab command, and compares its facts with those recorded from real V8.
import { parseCheckArguments, report } from "../support/programs.mjs";
import { answerOf, differenceFrom, onEngine } from "./cases.mjs";

const { values, files, command } = parseCheckArguments("check.mjs [--profile NAME] PATH... -- COMMAND [ARG...]", {
  profile: { type: "string", default: "node22" },
});
const { profile } = values;

report(
  files.filter((file) => !answerOf(file, profile).startsWith("!!")),
  (file) => differenceFrom(answerOf(file, profile), onEngine(command, profile, file), profile),
);
