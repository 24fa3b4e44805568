import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { describe, test } from "node:test";
import { BUSY_PROGRAM, COMMANDS, command } from "./support.ts";

const REPORTS: [string, string | Uint8Array, RegExp][] = [
  [
    "a call stack",
    "function f(o) {\n  return o.x.y;\n}\nf({});",
    /^\[stdin\]:2:14\n {2}return o\.x\.y;\n {13}\^\nTypeError: Cannot read properties of undefined \(reading 'y'\)\n {4}at f \(\[stdin\]:2:14\)\n {4}at \[stdin\]:4:1\n$/,
  ],
  ["a byte-order mark", "\uFEFFnope", /^\[stdin\]:1:1\nnope\n\^\nReferenceError/],
  ["CRLF and tabs", "1;\r\n\t\tnope;\r\n2;", /^\[stdin\]:2:3\n\t\tnope;\n\t\t\^\nReferenceError/],
  ["emoji", "'😀😀'; nope", /^\[stdin\]:1:9\n'😀😀'; nope\n {8}\^\n/],
  [
    "a very long line",
    `${"1;".repeat(5000)}nope;${"1;".repeat(5000)}`,
    /^\[stdin\]:1:10001\n….{80}nope.{76}…\n {81}\^\n/,
  ],
  ["control characters", "/*\x1b[2J*/ nope", /^\[stdin\]:1:10\n\/\*\uFFFD\[2J/],
  [
    "Latin-1",
    Buffer.from("1;\n'caf\xe9';", "latin1"),
    /^\[stdin\]:2:5\n'caf\uFFFD';\n {4}\^\nSyntaxError: This file is not UTF-8/,
  ],
  ["UTF-16", Buffer.from("\uFEFF1;", "utf16le"), /not UTF-8: it is UTF-16/],
  ["a thrown value", "throw 'oops'", /\nUncaught oops\n/],
  [
    "an error's subclass",
    "class Late extends Error {}\ntry { throw new Late('again') } finally {}",
    /\nLate: again\n {4}at /,
  ],
  ["too long a source", " ".repeat(5 << 20), /Limit: the source is longer than 4 MB/],
  ["endless output", "for (;;) console.log('x'.repeat(5000))", /Limit: the console output passed/],
];

const WRONG_USAGE: [string[], RegExp][] = [
  [[], /give a file/],
  [["--nope", "-"], /no option --nope/],
  [["--profile=node8", "-"], /the profiles are node22/],
  [["--profile", "chrome", "-"], /after an = sign/],
  [["--max-steps=1e3", "-"], /whole number/],
  [["a.js", "b.js"], /one file only/],
  [["absent.js"], /cannot read the file absent\.js/],
  [["core"], /cannot read the file core/],
];

for (const [name, program] of Object.entries(COMMANDS)) {
  describe(`the ${name} command`, () => {
    for (const [what, source, report] of REPORTS) {
      test(`reports an error with ${what}`, () => {
        const { status, stderr } = command(["-"], source, program);
        assert.match(stderr, report);
        assert.equal(status, 1);
      });
    }

    test("exits with 2 on wrong usage", () => {
      for (const [words, complaint] of WRONG_USAGE) {
        const { status, stderr } = command(words, "", program);
        assert.match(stderr, complaint);
        assert.equal(status, 2);
      }
    });

    test("stops at --max-steps, and says when a clock was read", () => {
      const { status, stderr } = command(["--max-steps=2000", "-"], "for (;;) Date.now();", program);
      assert.match(stderr, /read a clock[\s\S]*budget of 2,000 steps/);
      assert.equal(status, 1);
    });

    test("writes a lone surrogate as Node does", () => {
      assert.deepEqual(command(["-"], "console.log('a\\ud800b')", program), {
        status: 0,
        stdout: "a\uFFFDb\n",
        stderr: "",
      });
    });
  });
}

test("the two builds agree on every event, id and snapshot", () => {
  for (const option of ["--json", "--explain"]) {
    for (const profile of ["node22", "chrome"]) {
      const words = [option, "--seed=1", `--profile=${profile}`, "--trace-deopt", "--trace-migration", "-"];
      const source = `${BUSY_PROGRAM}%DebugPrint(index);`;
      const native = command(words, source);
      assert.equal(native.status, 0);
      assert.deepEqual(command(words, source, COMMANDS.wasm), native);
    }
  }
});

test("--json is one document, whatever the program prints or throws", () => {
  const { status, stdout } = command(
    ["--json", "-"],
    `const o = { '"\\0\`': 1 };\nconsole.log('\\x01"'); console.error("e");\nthrow o;`,
  );
  const { version, outcome, events, snapshot, ...output } = JSON.parse(stdout);
  assert.deepEqual([status, version, output.stdout, output.stderr], [1, 1, '\x01"\n', "e\n"]);
  assert.deepEqual([outcome.error.line, events[0].kind], [3, "CREATED"]);
  assert.equal(snapshot.objects[0].slots[3].label, '"\\u{0}`');
});

for (const [name, [program, ...rest]] of Object.entries(COMMANDS)) {
  test(`the ${name} command's status is process.exitCode, unless it fails`, () => {
    const status = (code: string) => command(["-"], code, [program, ...rest]).status;
    assert.equal(status("process.exitCode = 3"), 3);
    assert.equal(status("process.exitCode = '300'"), 44);
    assert.equal(status("process.exitCode = 3; process.exitCode = null"), 0);
    assert.equal(status("process.exitCode = 3; throw 0"), 1);
    assert.equal(status("process.exitCode = 1.5"), 1);
  });

  test(`the ${name} command fails if its output cannot be written`, () => {
    const readOnly = openSync(program, "r");
    const { status, stderr } = spawnSync(program, [...rest, "-"], {
      input: "console.log(1)",
      stdio: ["pipe", readOnly, "pipe"],
    });
    closeSync(readOnly);
    assert.equal(status, 1);
    assert.match(String(stderr), /cannot write the output/);
  });
}
