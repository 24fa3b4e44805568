// A SCORM package's files, and the text in which a platform keeps a student's progress.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { activityKey, choiceKey, decode, encode, MAX_ACTIVITIES, merge } from "../../site/scorm/marks.ts";
import { syllabusOf } from "../../site/scorm/syllabus.ts";
import { fromRoot, readProject } from "../../site/tools/project.ts";
import { FRONT_MATTER, folderWith, shapelab, TEMPLATE } from "./folders.mjs";

const build = (folder, output = "out/course.zip") => shapelab(folder, "build", "--scorm", "lessons", output);
const plain = (value) => JSON.parse(JSON.stringify(value));

test("the manifest lists every file, and a title stays text in it", () => {
  const folder = folderWith({
    "lessons/index.md": FRONT_MATTER.replace("A lesson", "Maps & <slots>"),
    "lessons/किताब.md": `${TEMPLATE}\n![A tree](my%20tree.svg)`,
    "lessons/my tree.svg": "<svg/>",
  });
  assert.match(build(folder).stdout, /^Checked 1 lesson, .* in out\/course\.zip/);
  const { "imsmanifest.xml": bytes, ...files } = unzipSync(readFileSync(join(folder, "out/course.zip")));
  const manifest = strFromU8(bytes);
  assert.match(manifest, /<schemaversion>1\.2<.*<title>Maps &amp; &lt;slots&gt;<\/title>/s);
  const listed = [...manifest.matchAll(/<file href="([^" ]+)"/g)].map(([, href]) => decodeURIComponent(href));
  assert.deepEqual(listed.sort(), Object.keys(files).sort());
  assert.ok(listed.includes("lessons/किताब/files/my tree.svg"));
});

test("every link in our own package names one of its files", () => {
  const files = unzipSync(readFileSync(fromRoot("build/site/shapelab-scorm.zip")));
  const pages = Object.keys(files).filter((name) => name.endsWith(".html"));
  assert.ok(pages.length > 14);
  for (const page of pages) {
    for (const [, link] of strFromU8(files[page]).matchAll(/ (?:href|src)="(\.[^"#]*)/g)) {
      assert.ok(posix.join(posix.dirname(page), decodeURIComponent(link)) in files, `${link} in ${page}`);
    }
  }
});

test("a package replaces only an earlier package, and a mistake writes none", () => {
  const folder = folderWith({ "lessons/a.md": FRONT_MATTER, "mine.zip": "mine" });
  assert.deepEqual([build(folder).status, build(folder).status], [0, 0]);
  assert.match(build(folder, "mine.zip").stderr, /mine\.zip: shapelab did not write this file/);
  assert.match(build(folder, "site").stderr, /name ends in \.zip/);
  assert.match(shapelab(folder, "build", "lessons", "course.zip").stderr, /add --scorm/);
  const mistaken = folderWith({ "lessons/a.md": TEMPLATE.replace("is 40", "is 41") });
  assert.match(build(mistaken).stderr, /a\.md:17: this claim fails/);
  assert.equal(existsSync(join(mistaken, "out")), false);
});

test("a course with more activities than a platform can keep is refused", () => {
  const quiz = (_, index) => `::: quiz q${index}\nWhich?\n\n- [x] This\n  > Yes.\n- [ ] That\n  > No.\n:::\n`;
  const folder = folderWith({
    "lessons/a.md": FRONT_MATTER + Array.from({ length: MAX_ACTIVITIES + 1 }, quiz).join(""),
  });
  assert.match(build(folder).stderr, /a\.md:1: a SCORM package holds 400/);
});

test("the most activities fit in 4,096 characters, whatever code there is", () => {
  const keys = Array.from({ length: MAX_ACTIVITIES }, (_, index) => activityKey(`lessons/a/#q${index}`));
  const mark = { done: true, choice: choiceKey("Yes") };
  const marks = Object.fromEntries(keys.map((key) => [key, mark]));
  const drafts = Object.fromEntries(
    keys.map((key) => [key, { draft: { code: randomBytes(99).toString("hex"), time: 1 } }]),
  );
  const { text, leftOut } = encode(merge({ former: mark, ...marks }, drafts), new Set(keys));
  assert.ok(text.length <= 4096);
  assert.equal(leftOut, MAX_ACTIVITIES);
  assert.deepEqual(decode(text), marks);
});

test("our whole course fits, with a solution to each exercise", () => {
  const course = readProject();
  const keys = syllabusOf(course).flatMap(({ activities }) => activities.map(activityKey));
  const solutions = course.lessons.flatMap(({ examples }) => examples.flatMap(({ solution }) => solution ?? []));
  const draftAt = (index) => solutions[index] && { code: solutions[index].code, time: 1_800_000_000 + 977 * index };
  const marks = Object.fromEntries(keys.map((key, index) => [key, { done: true, draft: draftAt(index) }]));
  const { text, leftOut } = encode(marks, new Set(keys));
  assert.equal(new Set(keys).size, keys.length);
  assert.equal(leftOut, 0);
  assert.match(text, /^[\w.+/=-]+$/);
  assert.deepEqual(plain(decode(text)), plain(marks));
});

test("format 1 opens whole, or as far as a platform kept it, and a later format is left alone", () => {
  const text = "shapelab1.qvx1bq1---54xna30zcg.i45WKiyrMEwqVNIxtDCAAh2l5Py84hKFJAVbBfXDK9WtlWJjAQ==";
  const [exercise, quiz] = ["lessons/keys/#match", "lessons/keys/#values"].map(activityKey);
  const marks = { [exercise]: { done: true }, [quiz]: { done: false, choice: choiceKey("Yes") } };
  const draft = { code: "const b = 'é';", time: 1_800_000_000 };
  assert.deepEqual(plain(decode(text)), { ...marks, [exercise]: { done: true, draft } });
  assert.deepEqual(plain(decode(text.slice(0, -12))), marks);
  assert.deepEqual(decode("what another package left"), {});
  assert.equal(decode(text.replace("shapelab1", "shapelab2")), undefined);
});
