// record.mjs [--check] [--profile NAME]... PATH...
// Writes beside each case what real V8 answers, in every profile unless some are named. With --check, compares it.
import { rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { firstDifference, listPrograms, report } from "../support/programs.mjs";
import { answerOf, answerPath, canAnswer, onV8, TUNINGS } from "./cases.mjs";

const { values, positionals } = parseArgs({
  options: {
    check: { type: "boolean" },
    profile: { type: "string", multiple: true, default: ["node22", "node24", "node26", "chrome"] },
  },
  allowPositionals: true,
});

async function check(profile, files) {
  const answers = await onV8(profile, files);
  report(files, (file) => firstDifference(answerOf(file, profile), answers[files.indexOf(file)]));
}

async function record(profile, files) {
  const runs = [];
  for (const tuning of [[], ...TUNINGS]) runs.push(await onV8(profile, files, { tuning }));
  report(files, (file) => {
    const seen = new Set(runs.map((answers) => answers[files.indexOf(file)]));
    const [first] = seen;
    const answer = seen.size > 1 ? "!! depends on warm-up\n" : first.trim() ? first : "!! prints nothing\n";
    const isOwn = profile === "node22" || answer !== answerOf(file, "node22");
    if (isOwn) writeFileSync(answerPath(file, profile), answer);
    else rmSync(answerPath(file, profile), { force: true });
    return answer.startsWith("!!") && answer.trim();
  });
}

for (const profile of values.profile) {
  const files = listPrograms(positionals).filter((file) => canAnswer(file, profile));
  if (files.length === 0) continue;
  console.log(`${profile}:`);
  if (!values.check) await record(profile, files);
  else
    await check(
      profile,
      files.filter((file) => !answerOf(file, profile).startsWith("!!")),
    );
}
