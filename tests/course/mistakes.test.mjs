// Each mistake in a lesson file is reported once, at its line.
import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";
import { checkDocuments } from "../../site/builder/check.ts";
import { readCourse } from "../../site/builder/course.ts";
import { runOnEngine } from "../../site/claims/engine.ts";
import { FRONT_MATTER, folderWith, TEMPLATE } from "./folders.mjs";

async function problemsOf(files) {
  const course = readCourse(folderWith(files));
  await checkDocuments(runOnEngine, course.documents);
  return [...course.problems, ...course.warnings].map(
    ({ path, line, message }) => `${basename(path)}:${line}: ${message}`,
  );
}

test("the template has no mistake, even as Windows saves it", async () => {
  assert.deepEqual(await problemsOf({ "a.md": TEMPLATE }), []);
  assert.deepEqual(await problemsOf({ "a.md": `\uFEFF${TEMPLATE.replaceAll("\n", "\r\n")}` }), []);
});

// What to replace in the template, with what, the report, and the text of the line it names if not the new text.
const MISTAKES = [
  ["format: 1", "format: 2", /reads format 1, not 2/],
  ["format: 1\n", "", /needs format: 1/, "---"],
  ["title: Key order", "title: Keys: order", /front matter: .*in quotes/],
  ["title: Key order", "title:", /title needs a line of text/],
  ["title: Key order", "title: Key order\nauthor: me", /unknown front matter "author"/, "author"],
  ["## Two literals", "# Two literals", /begin headings at ##/],
  ["id=literals views=heap", 'id=literals views="heap stack"', /unknown view "stack"; use one of: heap/],
  ["id=literals views=heap", "id=literals views=heap, stack", /unknown view "stack"/],
  ["id=literals views=heap", "id=literals profile=node8", /unknown profile "node8"/],
  ["id=literals views=heap", "id=literals colour=red", /unknown option "colour"/],
  ["id=literals views=heap", "id=literals step=last", /step is a whole number/],
  ["(#literals:2)", "(#literals:9)", /no code on line 9/],
  ["(#literals:2)", "(#nowhere)", /has no #nowhere/],
  ["path of the first.", "path\nof [the first](b.md).", /broken link: there is no file b\.md/, "(b.md)"],
  ["of the first.", "![a tree](https://example.org/tree.png)", /keep pictures beside the file/],
  ["of the first.", "of it.[^lost]", /footnote \[\^lost\] is not defined/],
  ["size of a is 40", "weight of a is 40", /unknown fact "weight"/],
  ["size of a is 40", "size of a is 48", /this claim fails\. The size in bytes of `a` is `40`/],
  ["const b = { x: 3, y: 4 };", "null.x;", /this code fails: TypeError/],
  ["const b = { x: 3, y: 4 };", "for (;;);", /endless\? To allow more, raise max-steps/],
  ["const b = { x: 3, y: 4 };", "let b: number;", /Name its fence ts/],
  ["::: remember", "::: summary", /unknown box "summary"/],
  ["- Add keys in one order.\n:::", "", /close this box/, "::: remember"],
  ["::: quiz values", "::: quiz", /needs a name/],
  ["::: quiz values", "::: quiz match", /"match" is already used/],
  ["- [x] No\n\n", "- [ ] No\n\n", /exactly one choice marked/, "::: predict"],
  ["> A map records the order of the keys.", "", /needs an explanation/, "::: predict"],
  ["- [ ] Yes\n  > A map holds names and places, not values.", "- [ ] Maybe", /explain this choice/],
  ["> `a` got `x` first.", "", /needs a hint/, "::: exercise"],
  ["js solution\nconst b = { x: 3", "js solution\nconst b = { x: 5", /solution misses this goal/, "b.x * b.y"],
  ["views=heap\nconst b = { y: 4, x: 3 };", "step=1\nconst b = { x: 4, y: 3 };", /starting code meets/, "step=1"],
  ["> `a` got", "```js wrong\nconst b = { x: 2, y: 6 };\n```\n> `a` got", /wrong answer meets/, "js wrong"],
  ["- Add keys in one order.", "- Add\n  ```js run step=7\n  1\n  ```", /inside a list/, "step=7"],
  ["## Two literals", "```claims\nprints nothing\n```", /goes after a js or ts fence/, "```claims"],
  ["id=literals views=heap", "id=literals max-steps=0", /max-steps is a whole number from 1/],
  ["id=literals views=heap", "id=literals readonly=false", /readonly takes no value/],
  ["id=literals views=heap", "id=literals step=1 step=2", /warning: step is given twice/],
  ["views=heap\nconst b = { y: 4", "readonly\nconst b = { y: 4", /could not edit this exercise/, "readonly"],
  ["```js setup", "```js setup profile=chrome", /takes no options/],
  ["::: remember", "::: outline\nSee these.\n:::\n::: remember", /outline box holds nothing/, "See these."],
  ["::: remember", "::: outline Week 1\n:::\n::: remember", /outline box holds nothing/, "Week 1"],
  ["```claims\na and b", "```cliams\na and b", /name this fence "claims" or "goals"/, "cliams"],
  ["```claims\na and b", "~~~\nprints nothing\n~~~\n```text\na and b", /name this fence "claims"/, "~~~"],
  ["```claims\na and b", "```{claims}\na and b", /name this fence "claims"/, "{claims}"],
  ["## Two literals", "```jsx run\n1\n```", /name this fence "js run" or "ts run"/, "jsx"],
  ["## Two literals", "```run\n1\n```", /name this fence "js run"/, "```run"],
  ["## Two literals", "`claims prints nothing`", /needs three backticks/],
  ["## Two literals", "    ```claims\n    prints nothing\n    ```", /remove this indentation/, "    ```claims"],
  ["## Two literals", "```sh\nls\n```js\n1\n```", /close this fence/, "```sh"],
  ['prints "false"', "size of a is 40", /warning: .*fails in Chrome; say "in Node"/, "js run views=heap"],
  ["size of a is 40", "constness of a.nope is mutable", /this claim fails\. `a` has no property `nope`/],
  ["size of a is 40", "cache of a is UNINITIALIZED", /this claim fails\. `a` is not a function/],
  ["## Two literals", "##Two literals", /warning: put a space/],
  ["## Two literals", "##\u00A0Two literals", /warning: a no-break space/],
  ["## Two literals", ":: note", /warning: .*three colons/],
  ["## Two literals", "See [the spec][lost].", /warning: .*link is not defined/],
  ["## Two literals", "- [x] This\n- [ ] That", /warning: outside a "::: quiz" box/, "This"],
  ["## Two literals", "<!-- The answer is no. -->", /warning: a comment is shown/],
  ["## Two literals", "[a picture](my picture.png)", /warning: .*%20/],
  ["> `a` got `x` first.", "> A hint.\n\nAnother hint.", /warning: this is shown with the task/, "Another"],
  ["title: Key order", "title: Key order # and more", /warning: what follows the # is left out/],
  ["title: Key order", "title: !important order", /put this text in quotes/],
];

for (const [old, replacement, report, marker = replacement] of MISTAKES) {
  test(`${JSON.stringify(replacement || `no ${old}`)} is reported as ${report.source}`, async () => {
    const text = TEMPLATE.replace(old, () => replacement);
    const line = text.split("\n").findIndex((written) => written.includes(marker)) + 1;
    const problems = await problemsOf({ "a.md": text });
    assert.equal(problems.length, 1, problems.join("\n"));
    assert.match(problems[0], new RegExp(`^a\\.md:${line}: .*${report.source}`));
  });
}

test("an exercise that printing or deleting would solve is refused", async () => {
  const exercise = (goal) =>
    `${FRONT_MATTER}::: exercise e\nDo it.\n~~~js run\nconsole.log(1);\n~~~\n~~~goals\n${goal}\n~~~\n` +
    `~~~js solution\n${goal === "prints nothing" ? "" : "console.log(1 + 1);"}\n~~~\n> Hint.\n:::`;
  assert.deepEqual(await problemsOf({ "a.md": exercise('prints "2"') }), [
    "a.md:8: a program that only prints the answer meets every goal",
  ]);
  assert.deepEqual(await problemsOf({ "a.md": exercise("prints nothing") }), [
    "a.md:8: an empty program meets every goal",
  ]);
});

test("a file needs UTF-8, front matter, and an address of its own", async () => {
  assert.match(
    (await problemsOf({ "a.md": Buffer.from(`${FRONT_MATTER}Café`, "latin1") }))[0],
    /^a\.md:1: .*not UTF-8/,
  );
  assert.match((await problemsOf({ "a.md": "Text." }))[0], /^a\.md:1: begin the file with front matter/);
  assert.deepEqual(await problemsOf({ "1-a.md": FRONT_MATTER, "2-a.md": FRONT_MATTER }), [
    "2-a.md:1: 1-a.md has the same address, lessons/a/",
  ]);
});

test("a false claim is found however the markup is spelled", async () => {
  const wrong = TEMPLATE.replace("is 40", "is 41");
  for (const [old, written] of [
    ["```claims", "```claim"],
    ["```claims", "```Claims"],
    ["```claims", "``` CLAIMS"],
    ["```claims", "```js claims"],
    ["```goals", "```goal"],
    ["js run", "JS run"],
    ["js run", "JavaScript Run"],
    ["views=heap", "Views='Heap, Bits'"],
    ["views=heap", "views=“heap bits”"],
    ["::: quiz", "::: Quiz"],
    ["title: ", "title:\u00A0"],
    ["[ ] ", "[\u00A0]\u00A0"],
  ]) {
    const problems = await problemsOf({ "a.md": wrong.replaceAll(old, written) });
    assert.match(problems.join("\n"), /^a\.md:17: this claim fails[^\n]*$/, written);
  }
});

test("a lesson that would be left out is named", async () => {
  for (const [name, report] of [
    ["week 1/b.md", /^b\.md:1: move this lesson up/],
    ["b.md.txt", /^b\.md\.txt:1: end this lesson's name with \.md/],
    ["b", /^b:1: end this lesson's name/],
  ]) {
    assert.match((await problemsOf({ "a.md": FRONT_MATTER, [name]: FRONT_MATTER })).join(), report);
  }
});

test("drafts, notes and what editors leave behind are no lessons", async () => {
  const leftovers = ["_old/b.md", "_b.md", "~$a.md", ".#a.md", "#a.md#", "a.md~", "node_modules/b/b.md"];
  const notes = ["readme.md", "README.markdown", "notes.txt", "files/handout.md"];
  const files = [...leftovers.map((name) => [name, `${FRONT_MATTER}# Wrong`]), ...notes.map((name) => [name, "Notes"])];
  assert.deepEqual(await problemsOf({ "a.md": FRONT_MATTER, ...Object.fromEntries(files) }), []);
});

test("a link that would publish a draft's source is warned of", async () => {
  const problems = await problemsOf({ "a.md": `${FRONT_MATTER}[The exam](_exam.md)`, "_exam.md": TEMPLATE });
  assert.match(problems.join(), /^a\.md:6: warning: _exam\.md is not in the course/);
});
