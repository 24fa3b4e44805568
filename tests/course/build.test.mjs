// `shapelab build`, as the package has it.
import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fromRoot } from "../../site/tools/project.ts";
import { FRONT_MATTER, folderWith, shapelab, TEMPLATE } from "./folders.mjs";

function build(cwd) {
  return {
    ...shapelab(cwd, "build", "lessons", "site"),
    read: (name) => readFileSync(join(cwd, "site", name), "utf8"),
  };
}

test("a folder of lessons becomes a site, in the order of their numbers", () => {
  const folder = folderWith({
    "lessons/2-key-order.md": TEMPLATE,
    "lessons/10-Last One.md": `${FRONT_MATTER}![A tree](pictures/tree.svg) [back](2-key-order.md#two-literals)`,
    "lessons/pictures/tree.svg": "<svg/>",
    "lessons/_draft.md": "No front matter yet.",
  });
  const { status, stdout, stderr, read } = build(folder);
  assert.equal(status, 0, stderr);
  assert.equal(stdout, "Checked 2 lessons, 4 claims and 2 goals. The course is in site.\n");
  assert.deepEqual(readdirSync(join(folder, "site/lessons")), ["index.html", "key-order", "last-one"]);
  assert.match(read("index.html"), /class="outline".*Key order.*A lesson/s);
  assert.match(read("lessons/key-order/index.html"), /<main.*follows the path of the first.*rel="next"/s);
  assert.match(read("lessons/last-one/index.html"), /href="..\/..\/lessons\/key-order\/#two-literals"/);
  assert.equal(read("lessons/last-one/files/pictures/tree.svg"), "<svg/>");
  for (const name of ["embed.js", "shapelab.wasm", "embed/index.html", "playground/index.html"]) assert.ok(read(name));
});

test("lessons in format 1 build whole", () => {
  const folder = folderWith();
  cpSync(fromRoot("tests/course/format-1"), join(folder, "lessons"), { recursive: true });
  const { stdout, stderr, read } = build(folder);
  assert.equal(stderr, "");
  assert.match(stdout, /2 lessons, 32 claims and 2 goals/);
  assert.match(read("index.html"), /<h1>A course in format 1.*before the list.*Boxes.*Facts.*after the list/s);
  assert.match(read("glossary/index.html"), /<h2 id="smi">.*It needs no object/s);
  assert.match(read("lessons/boxes/files/pictures/dot.svg"), /<circle/);
  assert.match(read("lessons/boxes/files/files/handout.md"), /A handout/);
  const inOrder = [
    'data-address="lessons/boxes/"',
    'data-activities="order match failing"',
    'href="../../glossary/#smi" data-definition="A small integer."',
    'href="../../lessons/facts/#arrays"',
    'href="#pair:2"',
    "&lt;b&gt;this",
    "<td>first",
    'id="pair" views="heap descriptors bits caches cost findings" profile="node24" step="1" max-steps="500" readonly',
    'language="ts"',
    "const hidden = 7;",
    "echo plain",
    "Its title",
    'data-key="They do not" data-correct',
    "Order counts.",
    'data-goal="value of b.y is 4 -- `b` keeps its values"',
    "First hint.",
    "Second hint.",
    "const b = { x: 3, y: 4 };",
    "Null has no properties.",
    "One order of keys.",
    "A footnote.",
  ];
  const page = read("lessons/boxes/index.html");
  let at = 0;
  for (const text of inOrder) {
    at = page.indexOf(text, at);
    assert.notEqual(at, -1, text);
  }
});

test("files are found however their names are spelled", () => {
  const titled = (title) => FRONT_MATTER.replace("A lesson", title);
  const { stderr, read } = build(
    folderWith({
      "lessons/Index.md": titled("My course"),
      "lessons/1-upper.MD": `${titled("Lesson #2")}[next](2-LONG.markdown)`,
      "lessons/2-long.markdown": FRONT_MATTER,
      "lessons/3-किताब.md": `${FRONT_MATTER}## किताब`,
    }),
  );
  assert.equal(stderr, "");
  assert.match(read("index.html"), /<h1>My course</);
  assert.match(read("lessons/upper/index.html"), /<h1>Lesson #2<.*lessons\/long\/">next/s);
  // The first release dropped the vowel signs. Its links, and the progress saved under them, still lead here.
  assert.match(read("lessons/किताब/index.html"), /data-address="lessons\/क-त-ब\/".*<h2 id="किताब"><span id="कतब">/s);
  assert.ok(read("lessons/क-त-ब/index.html").includes(`href="../../lessons/${encodeURI("किताब")}/"`));
});

test("a warning is printed, and stops nothing", () => {
  const { status, stderr, read } = build(folderWith({ "lessons/a.md": `${FRONT_MATTER}<!-- a note -->` }));
  assert.equal(status, 0);
  assert.match(stderr, /^lessons\/a\.md:6: warning: /);
  assert.match(read("lessons/a/index.html"), /a note/);
});

test("markup in a lesson stays text", () => {
  const markup = "<img src=x onerror=alert(1)></pre></script>";
  const lesson = `---\nformat: 1\ntitle: ${markup}\nsummary: ${markup}\n---\n## ${markup}\n\n${markup}\n
~~~js run\n// ${markup}\n~~~\n~~~js setup\n// ${markup}\n~~~\n[link](javascript:alert(1))`;
  const { status, stderr, read } = build(folderWith({ "lessons/a.md": lesson }));
  assert.equal(status, 0, stderr);
  for (const page of ["index.html", "lessons/a/index.html"]) {
    assert.match(read(page), /&lt;img src=x/);
    assert.doesNotMatch(read(page), /<img src=x|href="javascript/);
  }
});

test("a false claim names its file and line, and nothing is written", () => {
  const folder = folderWith({ "lessons/a.md": TEMPLATE.replace("size of a is 40", "size of a is 41") });
  const { status, stderr } = build(folder);
  assert.equal(status, 1);
  assert.match(stderr, /lessons\/a\.md:17: this claim fails/);
  assert.equal(existsSync(join(folder, "site")), false);
});

test("a second build removes its old pages, and leaves other files alone", () => {
  const folder = folderWith({ "lessons/old.md": FRONT_MATTER, "site/CNAME": "mine" });
  assert.equal(build(folder).status, 0);
  renameSync(join(folder, "lessons/old.md"), join(folder, "lessons/new.md"));
  const { read } = build(folder);
  assert.match(read("lessons/new/index.html"), /A lesson/);
  assert.equal(existsSync(join(folder, "site/lessons/old/index.html")), false);
  assert.equal(read("CNAME"), "mine");
});

test("it will not replace a page that it did not write", () => {
  const { status, stderr, read } = build(folderWith({ "lessons/a.md": FRONT_MATTER, "site/index.html": "mine" }));
  assert.equal(status, 1);
  assert.match(stderr, /index\.html: shapelab did not write this file/);
  assert.equal(read("index.html"), "mine");
});

test("a missing or empty folder is named", () => {
  assert.match(build(folderWith()).stderr, /lessons: there is no such folder/);
  assert.match(build(folderWith({ "lessons/notes.txt": "" })).stderr, /lessons: there is no lesson here/);
});

test("the help lists the package's commands, and a wrong word gets the usage", () => {
  assert.match(shapelab(".", "--help").stdout, /--explain.*For teachers:.*shapelab build LESSONS_DIR OUT_DIR/s);
  assert.match(shapelab(".", "build", "--help").stdout, /^usage:\n {2}shapelab build/);
  for (const words of [["lessons"], ["--fast", "lessons", "site"]]) {
    const { status, stderr } = shapelab(".", "build", ...words);
    assert.equal(status, 2);
    assert.match(stderr, /^shapelab build: .*\nusage:/);
  }
});
