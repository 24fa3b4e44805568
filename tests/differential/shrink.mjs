// Makes a program smaller while it keeps its fault: first by whole lines, then by parts of a line.

const REMOVABLE = [
  /^.*\n/gm,
  /, [^,;()[\]{}\n]+(?=[,\])}]| })|(?<=[;{] )[^;{}\n]+; /g,
  /(?<=[[({] ?)[^,;()[\]{}\n]+, /g,
];

/** `spans` run from the end of the source to its start. */
const without = (source, spans) =>
  spans.reduce((text, { 0: span, index }) => text.slice(0, index) + text.slice(index + span.length), source);

/** `areFaulty` judges many sources in one call, because starting V8 costs more than running them. */
export async function shrink(source, areFaulty) {
  let smallest = source;
  for (const pattern of [...REMOVABLE, REMOVABLE[0]]) {
    for (;;) {
      const spans = [...smallest.matchAll(pattern)].reverse();
      const alone = await areFaulty(spans.map((span) => without(smallest, [span])));
      const needless = spans.filter((_, at) => alone[at]);
      if (needless.length === 0) break;
      const candidates = needless.map((_, at) => without(smallest, needless.slice(0, at + 1)));
      smallest = candidates[Math.max(0, (await areFaulty(candidates)).lastIndexOf(true))];
    }
  }
  return smallest;
}
