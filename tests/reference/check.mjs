// Requires the same --json of the release build and of the reference, which has no fast path. That JSON holds the
// output, every event, each cache's hits and misses, the costs of each line, and the heap with its ids.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { generate } from "../differential/generate.mjs";
import { header, listPrograms, PROFILES, ROOT, report, SPAWN_LIMITS } from "../support/programs.mjs";

const text = (value) => ({ type: "string", default: value });
const { values, positionals } = parseArgs({
  options: {
    seed: text("0"),
    count: text("600"),
    release: text(join(ROOT, "build/native/shapelab")),
    reference: text(join(ROOT, "build/reference/shapelab")),
  },
  allowPositionals: true,
});

const inTests = (folders) => folders.map((folder) => join(ROOT, "tests", folder));

function fileRuns(paths, profiles) {
  return listPrograms(paths).flatMap((file) =>
    profiles.map((profile) => [
      `${relative(ROOT, file)} in ${profile}`,
      {
        source: readFileSync(file),
        options: [`--profile=${profile}`, `--language=${file.slice(-2)}`, ...header(file, "flags")],
      },
    ]),
  );
}

function randomRun(seed) {
  const profile = PROFILES[seed % PROFILES.length];
  const source = generate(seed);
  return [`seed ${seed} in ${profile}`, { source, options: [`--profile=${profile}`, "--trace-deopt"] }];
}

/** The path to the first place where two JSON values differ, with what each has there. */
function difference(reference, release, path) {
  if (Object(reference) !== reference || Object(release) !== release) {
    const show = (value) => JSON.stringify(value)?.slice(0, 300);
    return reference !== release && `${path}\n  reference: ${show(reference)}\n    release: ${show(release)}`;
  }
  for (const key of Object.keys({ ...reference, ...release })) {
    const found = difference(reference[key], release[key], `${path}.${key}`);
    if (found) return found;
  }
  return false;
}

function problemOf({ source, options }) {
  const [reference, release] = [values.reference, values.release].map((command) =>
    spawnSync(resolve(command), ["--json", "--seed=0", ...options, "-"], { ...SPAWN_LIMITS, input: source }),
  );
  const broken = [reference, release].find((run) => run.status !== 0 && run.status !== 1);
  if (broken) return `ended with ${broken.status ?? broken.signal}: ${broken.error?.message ?? broken.stderr}`;
  return difference(JSON.parse(reference.stdout), JSON.parse(release.stdout), "json");
}

const runs = new Map(
  positionals.length > 0
    ? fileRuns(positionals, PROFILES)
    : [
        ...fileRuns(inTests(["v8/cases", "reference/programs"]), PROFILES),
        ...fileRuns(inTests(["scripts"]), ["node22"]),
        ...Array.from({ length: Number(values.count) }, (_, at) => randomRun(Number(values.seed) + at)),
      ],
);
report([...runs.keys()], (name) => problemOf(runs.get(name)));
