// Makes a program smaller while it keeps its fault: first by whole lines, then by parts of a line.

const LINES = /^.*\n/gm;
const PRINTS = /^(%DebugPrint|console\.log).*\n/gm;
const PARTS_OF_A_LINE = /, [^,;()[\]{}\n]+(?=[,\])}]| })|(?<=[;{] )[^;{}\n]+; /g;

/** `spans` run from the end of the source to its start. */
const without = (source, spans) =>
  spans.reduce((text, { 0: span, index }) => text.slice(0, index) + text.slice(index + span.length), source);

/** `areFaulty` judges many sources in one call, because starting V8 costs more than running them. */
export async function shrink(source, areFaulty) {
  let smallest = source;
  for (const pattern of [PRINTS, LINES, LINES, PARTS_OF_A_LINE, LINES]) {
    const spans = [...smallest.matchAll(pattern)].reverse();
    const alone = await areFaulty(spans.map((span) => without(smallest, [span])));
    const needless = spans.filter((_, at) => alone[at]);
    const candidates = needless.map((_, at) => without(smallest, needless.slice(0, at + 1)));
    smallest = candidates[(await areFaulty(candidates)).lastIndexOf(true)] ?? smallest;
  }
  return smallest;
}
