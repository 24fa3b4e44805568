// record.mjs [--check] [--profile NAME]... PATH...
// Writes beside each case what real V8 answers, in every profile unless some are named. With --check, compares it.
import { rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { firstDifference, listPrograms, PROFILES, report } from "../support/programs.mjs";
import { answerOf, answerPath, onV8, TUNINGS } from "./cases.mjs";

const { values, positionals } = parseArgs({
  options: {
    check: { type: "boolean" },
    profile: { type: "string", multiple: true, default: PROFILES },
  },
  allowPositionals: true,
});

/** Says so if it is not. Another Chromium may rightly answer otherwise, so it can neither record nor fail a check. */
async function isRecordedChromium() {
  const { installedChromium, RECORDED_CHROMIUM } = await import("./chrome/browser.mjs");
  const installed = await installedChromium();
  if (installed === RECORDED_CHROMIUM) return true;
  console.log(
    `NOT ${values.check ? "VERIFIED" : "RECORDED"}: this is Chromium ${installed}, and the chrome profile follows`,
    `${RECORDED_CHROMIUM}. Name that one in CHROMIUM, or move RECORDED_CHROMIUM in tests/v8/chrome/browser.mjs and record again.`,
  );
  return false;
}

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
  const isBinding = profile !== "chrome" || (await isRecordedChromium());
  if (values.check) {
    const answered = files.filter((file) => !answerOf(file, profile).startsWith("!!"));
    await check(profile, answered, isBinding);
  } else if (isBinding) {
    await record(profile, files);
  } else {
    process.exitCode = 1;
  }
}
