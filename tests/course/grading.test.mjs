// `shapelab grade`, on exercises in each form and on files laid out as platforms and spreadsheets export them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import Papa from "papaparse";
import { runCommand } from "../../site/builder/index.ts";
import { writeFragment } from "../../site/widget/share/link.ts";
import { folderWith, TEMPLATE } from "./folders.mjs";

const SETUP = "const a = { x: 1, y: 2 };";
const START = "const b = { y: 4, x: 3 };";
const GOALS = ["a and b share a map", "value of b.x * b.y is 12 -- `b` keeps its values"];
const RIGHT = "const b = { x: 3, y: 4 };";
const HALF = "const b = { x: 1, y: 1 };";

async function link(settings = {}, goals = GOALS) {
  const all = new URLSearchParams({ code: START, setup: SETUP, ...settings });
  for (const goal of goals) all.append("goal", goal);
  return `https://example.org/shapelab/embed/${await writeFragment(all)}`;
}

const [set, right, half] = await Promise.all([link(), link({ answer: RIGHT }), link({ answer: HALF })]);
const anchor = (address, text = address) => `<a href="${address}">${text}</a>`.replaceAll("&", "&amp;");
const csv = (rows, delimiter = ",") => Papa.unparse(rows, { delimiter });

/** An exercise that begins with ./ is one of the files. */
async function grade(context, answers, exercise = "./lesson.md", files = {}) {
  const folder = folderWith({ "lesson.md": TEMPLATE, answers, ...files });
  const said = context.mock.method(console, "error", () => {});
  const out = join(folder, "grades.csv");
  const given = exercise.startsWith("./") ? join(folder, exercise) : exercise;
  const status = await runCommand("grade", [given, join(folder, "answers"), "--out", out]);
  const messages = said.mock.calls.map((call) => call.arguments[0]).join("\n");
  said.mock.restore();
  if (status !== 0) return { status, messages };
  const text = readFileSync(out, "utf8");
  return { status, messages, text, rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data };
}

const scores = ({ rows, messages }, column = "Student") =>
  rows?.map((row) => `${row[column]} ${row.Percent}`) ?? messages;

test("the sheet has a row for each student and a column for each goal", async (context) => {
  const { text } = await grade(context, `Name,Link\nAda,${right}\nBob,${half}\nCy,\n`);
  assert.deepEqual(text.split("\r\n"), [
    "\uFEFFRow,Name,Goals met,Percent,Goal 1: a and b share a map,Goal 2: b keeps its values,Notes",
    "2,Ada,2,100,1,1,",
    '3,Bob,1,50,1,0,"`b.x * b.y` is `1`, but should be `12`."',
    "4,Cy,0,0,0,0,There is no link to an answer.",
    "",
  ]);
});

const PLAIN = [
  ["Name", "Link"],
  ["Zoë", right],
  ["Bob", half],
  ["Cy", ""],
];
const question = `Open ${set} and paste your link; one each, please`;
const other = await link({ code: "let n;", answer: "let n = 1;" }, ["value of n is 1"]);

// The file, and the column that names the student.
const EXPORTS = {
  "Moodle's quiz responses, with two questions": [
    `\uFEFF${csv([
      ["Last name", "First name", "Email address", "Grade/10.00", "Question 1", "Response 1", "Response 2"],
      [
        "Ng",
        "Zoë",
        "z@example.org",
        "Not yet graded",
        question,
        `My link: ${right} [1]\n\nLinks:\n[1] ${right}`,
        other,
      ],
      ["Li", "Bob", "b@example.org", "Not yet graded", question, half, other],
      ["Wu", "Cy", "c@example.org", "-", question, "-", "-"],
    ])}`,
    "First name",
  ],
  "Moodle's grading worksheet": [
    csv([
      ["Identifier", "Full name", "Status", "Online text"],
      [
        "Participant 1",
        "Zoë",
        "Submitted",
        `<p dir="ltr">Here&nbsp;it is:<br>${anchor(right, `${right.slice(0, 70)}...`)}</p>`,
      ],
      ["Participant 2", "Bob", "Submitted", `<p>${half.replace("&", "&amp;")}</p><p>Thanks</p>`],
      ["Participant 3", "Cy", "No submission", ""],
    ]),
    "Full name",
  ],
  "Canvas's student analysis": [
    csv([
      ["name", "id", "section", `1041: ${question}`, "1.0", "score"],
      ["Zoë", "7", "A", right, "0.0", "0.0"],
      ["Bob", "8", "A", `(${half}).`, "0.0", "0.0"],
      ["Cy", "9", "A", "", "0.0", "0.0"],
    ]),
    "name",
  ],
  "Blackboard's results, in UTF-16 with tabs": [
    Buffer.from(
      `\uFEFF${Papa.unparse(
        [
          ["Username", "First Name", "Question 1", "Answer 1"],
          ["z", "Zoë", `<p>${anchor(set, "Open it")}</p>`, `<p>${anchor(right)}</p>`],
          ["b", "Bob", `<p>${anchor(set, "Open it")}</p>`, `<p>${anchor(half, "here")}</p>`],
          ["c", "Cy", `<p>${anchor(set, "Open it")}</p>`, "<Unanswered>"],
        ],
        { delimiter: "\t", quotes: true },
      )}`,
      "utf16le",
    ),
    "First Name",
  ],
  "Google Forms, with links that redirect": [
    csv([
      ["Timestamp", "Your name", question],
      ["2027/01/04 9:00:00 AM GMT", "Zoë", `https://www.google.com/url?q=${encodeURIComponent(right)}&sa=D`],
      ["2027/01/04 9:01:00 AM GMT", "Bob", `see <${half}>, thanks!`],
      ["2027/01/04 9:02:00 AM GMT", "Cy", "I was ill"],
    ]),
    "Your name",
  ],
  "Excel's CSV with semicolons": [`\ufeff${csv(PLAIN, ";")}\r\n;\r\n;\r\n`, "Name"],
  "a sheet with a title and a sep line": [`sep=;\nWeek 3\n\n${csv(PLAIN, ";")}`, "Name"],
  "a sheet with no headings": [csv(PLAIN.slice(1))],
  "lines of text": [`Zoë ${right}\r\nBob ${half.replace("&", "&amp;")}\r\n\r\nCy\r\n`],
  "names above their links": [`Zoë\n${right}\n\nBob\n${half}\n\nCy\n`],
};

for (const [name, [answers, column]] of Object.entries(EXPORTS)) {
  test(`answers are read from ${name}`, async (context) => {
    const result = await grade(context, answers);
    assert.deepEqual(scores(result, column), ["Zoë 100", "Bob 50", "Cy 0"]);
    assert.doesNotMatch(result.text, /#v=|<\/?(p|a)\b/);
  });
}

test("a file that is not UTF-8 is graded, and the command says what became of its letters", async (context) => {
  const result = await grade(context, Buffer.from(csv(PLAIN), "latin1"));
  assert.deepEqual(scores(result, "Name"), ["Zo\ufffd 100", "Bob 50", "Cy 0"]);
  assert.match(result.messages, /is not UTF-8/);
});

const element = (attributes = "") => `<shape-lab ${attributes}>
  <pre>${START}</pre>
  <pre data-setup hidden>${SETUP}</pre>
  ${GOALS.map((goal) => `<p data-goal="${goal}"></p>`).join("")}
</shape-lab>`;
const written = `#v=1\n&setup=${SETUP}\n&code=${START}\n&goal=${GOALS.join("\n&goal=")}`;
const twoExercises = `${TEMPLATE}\n::: exercise broken\nDo it.\n~~~js run\n1\n~~~\n~~~goals\nnonsense\n~~~\n:::\n`;
const FILES = {
  "two.md": twoExercises.replace("got `x` first.", "got `x` [first](absent.md)."),
  "link.txt": `The exercise: ${set}.\r\n`,
  "frame.html": `<iframe src="https://example.org/embed/${written}"></iframe>`,
  "page.html": `<!doctype html><html><body><shape-lab><pre>1</pre></shape-lab>${element('id="match"')}${element()}</body></html>`,
};
const ANSWERS = `Ada ${right}\nBob ${half}`;

for (const exercise of [
  ...["./lesson.md#match", "./two.md#match", "./link.txt", "./frame.html", "./page.html#match", "./page.html#2"],
  ...[set, element(), `<iframe src="${set.replace("&", "&amp;")}"></iframe>`],
]) {
  test(`the exercise is read from ${exercise.slice(0, 20).trim()}`, async (context) => {
    assert.deepEqual(scores(await grade(context, ANSWERS, exercise, FILES)), ["Ada 100", "Bob 50"]);
  });
}

test("a link that release 0.1.0 made is graded", async (context) => {
  const released =
    "https://example.org/embed/#v=1&z=eJx1kLFuwzAMRL9GWggEqY0mk4amATr2G-iEttSqoiHSTvr3lWonS9qBwOFwfDzwxGdyJ06i0IFpj2D2B_g27Qs0pnmFa1VPxTya9mAjpmHCgdyH2DFzHyK5VABNY-dAF3GecPyVixLSaVzpeKcvzEpf7tzoivLp3sJMYHbbrgyoJ_jCEbivFpbZ2IExOgRM51JYPGYq6BIq5TqK7j0tK0J5JoGO1VsfkroVAANrhV2r7kMW3VjhOGng9PCH_5pikgvlv-PP9_hujf8A6PtpGw";
  const { rows } = await grade(context, `Ada ${released}`, released);
  assert.equal(rows[0].Percent, "100");
});

test("nothing but the code comes from the student's link", async (context) => {
  const forged = await Promise.all([
    link({ answer: START }, ["value of 1 is 1"]),
    link({ answer: START, setup: "const a = { y: 1, x: 2 };" }),
  ]);
  assert.deepEqual(scores(await grade(context, `Ada ${forged[0]}\nBob ${forged[1]}`)), ["Ada 50", "Bob 50"]);

  const slow = `${RIGHT} for (let i = 0; i < 1000; i++) b.x = 3;`;
  const answers = `Ada ${await link({ answer: slow, "max-steps": "9999999", profile: "node22" })}`;
  assert.deepEqual(scores(await grade(context, answers, element())), ["Ada 100"]);
  assert.match((await grade(context, answers, element('max-steps="100"'))).rows[0].Notes, /budget of 100 steps/);
  const onChrome = await link({ profile: "chrome" }, ["size of b is 20"]);
  assert.deepEqual(scores(await grade(context, answers, onChrome)), ["Ada 100"]);

  const typed = `Ada ${await link({ answer: "const b: object = { x: 3, y: 4 };", language: "ts" })}`;
  assert.deepEqual(scores(await grade(context, typed, element())), ["Ada 0"]);
  assert.deepEqual(scores(await grade(context, typed, element('language="auto"'))), ["Ada 100"]);
});

test("a bad row fails alone, with its cause", async (context) => {
  const answering = (code) => link({ answer: `${RIGHT}\n${code}` });
  const cases = [
    [right.slice(0, -30), /damaged/],
    [right.slice(0, -2), /damaged/],
    [right.replace(/(z=.{20})./, "$1_-"), /damaged/],
    [right.replace(/&z=.*/, ""), /damaged/],
    [`${right.slice(0, -30)} ${other}`, /damaged/],
    [right.replace("v=1", "v=2"), /newer version/],
    [set, /but no answer/],
    [other, /another exercise/],
    [await answering("for (;;);"), /line 2 .*Is a loop endless\?/],
    [await answering("String({ toString() { for (;;); } });"), /Limit/],
    [await answering("(function f() { f(); })();"), /RangeError/],
    [await answering("for (;;) console.log(1);"), /console output/],
    [await answering("}"), /SyntaxError/],
  ];
  const { rows } = await grade(context, [...cases.map(([address]) => address), right].join("\n"));
  for (const [index, [, cause]] of cases.entries()) {
    assert.match(rows[index].Notes, cause);
    assert.equal(rows[index].Percent, "0");
  }
  assert.equal(rows[cases.length].Percent, "100");
});

test("a row says when it is graded on a guess", async (context) => {
  const { rows } = await grade(context, `Ada ${half} ${right}\nBob ${await link({ code: RIGHT }, [])}`);
  assert.deepEqual(scores({ rows }), ["Ada 100", "Bob 100"]);
  assert.match(rows[0].Notes, /2 answers, and the last/);
  assert.match(rows[1].Notes, /whole program is graded/);
});

test("no cell can become a formula, whichever delimiter a spreadsheet expects", async (context) => {
  const names = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1+1", " =1+1", "\r=1", "a;=1+1", 'a,"=1+1', "a\n=1", "＝1"];
  const thrower = await link({ answer: 'throw "\\u001b[2J;=1+1,=1+1\\n=1+1";' });
  const { text, rows } = await grade(context, csv([["=Name", "Link"], ...names.map((name) => [name, thrower])]));
  assert.equal(rows.length, names.length);
  for (const piece of text.split(/[,;\t\r\n]/)) assert.doesNotMatch(piece, /^[ "]*[=+@＝-]|\p{Cc}/u);
});

for (const [what, answers, exercise, message, files] of [
  ["a workbook", zipSync({ "xl/workbook.xml": new Uint8Array(9) }), "./lesson.md", /save it as "CSV UTF-8"/],
  ["a file with no links", "Name,Link\nAda,none", "./lesson.md", /there is no link/],
  [
    "an unclosed quote",
    `Name,Link\nAda,${right}\nBob,"${half}\nCy,${right}`,
    "./lesson.md",
    /row 3 has a quotation mark/,
  ],
  ["a missing exercise", ANSWERS, "./absent.md#match", /absent\.md: there is no such file/],
  ["a wrong name", ANSWERS, "./lesson.md#mach", /no exercise "mach".*lesson\.md#match/],
  ["a file of several exercises", ANSWERS, "./two.md", /name one of .*#match, .*#broken/],
  ["a goal that cannot be read", ANSWERS, "./two.md#broken", /two\.md:\d+: /],
  ["a widget with no goals", ANSWERS, "https://example.org/embed/#v=1&code=1", /has no goals/],
  ["a link that the shell has cut", ANSWERS, "https://example.org/embed/#v=1", /in quotes/],
  ["a page's address", ANSWERS, "https://example.org/lessons/a/#match", /Press Share/],
  ["an unknown profile", ANSWERS, element('profile="safari"'), /safari/],
  ["writing over other work", ANSWERS, "./lesson.md", /not replaced/, { "grades.csv": "Name,Mark\nAda,A" }],
]) {
  test(`${what} is refused, with the cause`, async (context) => {
    const { status, messages } = await grade(context, answers, exercise, { ...FILES, ...files });
    assert.match(messages, message);
    assert.equal(status, 1);
  });
}
