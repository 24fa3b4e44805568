// record.mjs [--check] [--profile NAME]... PATH...
// Writes beside each case what real V8 answers, in every profile unless some are named. With --check, compares it.
import { rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { firstDifference, listPrograms, PROFILES, report } from "../support/programs.mjs";
import { answerOf, answerPath, isRecordedV8, onV8, TUNINGS } from "./cases.mjs";

const { values, positionals } = parseArgs({
  options: {
    check: { type: "boolean" },
    profile: { type: "string", multiple: true, default: PROFILES },
  },
  allowPositionals: true,
});

async function check(profile, files, isBinding) {
  const answers = await onV8(profile, files);
  report(files, (file) => firstDifference(answerOf(file, profile), answers[files.indexOf(file)]), isBinding);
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
  const files = listPrograms(positionals);
  console.log(`${profile}:`);
  const isBinding = await isRecordedV8(profile);
  if (values.check) {
    const answered = files.filter((file) => !answerOf(file, profile).startsWith("!!"));
    await check(profile, answered, isBinding);
  } else if (isBinding) {
    await record(profile, files);
  } else {
    process.exitCode = 1;
  }
}
