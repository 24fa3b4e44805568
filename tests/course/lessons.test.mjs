// What every lesson of our own course has. Their claims are checked by site/tools/main.ts and verify.ts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkGoals } from "../../site/claims/index.ts";
import { readProject } from "../../site/tools/project.ts";

const { lessons, glossary } = readProject();

for (const lesson of lessons) {
  test(`${lesson.title} has widgets that claim something, a prediction, an exercise, a quiz and a summary`, () => {
    const count = (type) => lesson.parts.filter((part) => part.type === type).length;
    const widgets = lesson.examples.filter(({ runnable }) => runnable);
    assert.ok(widgets.length >= 3);
    for (const { claims, goals, line } of widgets) assert.ok(claims.length + goals.length > 0, `line ${line}`);
    for (const type of ["predict", "exercise", "quiz", "remember"]) assert.ok(count(type) > 0, type);
  });
}

/** All that the reader is shown but code and sources, with the glossary's links kept as `#term`. */
function proseOf({ parts, summary }) {
  const pieces = parts.flatMap(({ html, prompt, quotes = [], choices = [] }) => [
    html ?? prompt ?? "",
    ...choices.flatMap((choice) => [choice.html, choice.explanation]),
    ...quotes,
  ]);
  return [...pieces, summary]
    .join(" ")
    .replace(/<section class="footnotes".*?<\/section>|<(pre|code|h2)\b.*?<\/\1>/gs, "")
    .replace(/<strong><a href="[./]+glossary\/(#[\w-]+)"[^>]*>/g, "[$1] ")
    .replace(/<[^>]+>/g, "")
    .replace(/\s+/g, " ");
}

// These are also everyday words, and are used as such before their lesson.
const EVERYDAY = ["double", "elements", "field", "packed", "site", "v8"];

test("each glossary term is explained in the lesson that it names, and is not used in an earlier one", () => {
  const texts = lessons.map(proseOf);
  for (const { id, heading, paragraphs } of glossary.sections.slice(1)) {
    const index = Number(/See lesson (\d+)/.exec(paragraphs.at(-1))[1]) - 1;
    assert.ok(texts[index].includes(`[#${id}]`), `lesson ${index + 1} does not explain "${heading}"`);
    if (EVERYDAY.includes(id)) continue;
    const early = texts.slice(0, index).findIndex((text) => new RegExp(`\\b${heading}s?\\b`, "i").test(text));
    assert.equal(early, -1, `lesson ${early + 1} uses "${heading}" before lesson ${index + 1} explains it`);
  }
});

test("the lesson on caches admits that the chrome profile has no homomorphic state, for as long as that is so", async () => {
  const lesson = lessons.find(({ address }) => address === "lessons/inline-caches/");
  const { program } = lesson.examples.find(({ attributes }) => attributes.id === "fifth-map");
  const [{ met }] = await checkGoals(["cache of getX is MEGAMORPHIC"], { ...program, profile: "chrome" });
  assert.equal(proseOf(lesson).includes("does not have this state"), met);
});
