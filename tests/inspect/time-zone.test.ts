import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { COMMANDS, record } from "./support.ts";

// Hours that a change of the clocks skips or repeats, a half-hour change, and an offset with seconds.
const CODE = `
for (const [year, month, day] of [[2024, 2, 31], [2024, 9, 27], [2024, 2, 10], [2024, 10, 3], [2024, 3, 7], [2024, 9, 6], [1800, 0, 1]]) {
  for (let minutes = 0; minutes <= 240; minutes += 30) {
    const date = new Date(year, month, day, 0, minutes);
    console.log(date.getTime(), date.getHours(), date.getTimezoneOffset(), String(date), date.setDate(day + 1));
  }
}`;

const printedIn = (TZ: string, [program, ...words]: string[]) =>
  spawnSync(program, [...words, "-"], { input: CODE, encoding: "utf8", env: { ...process.env, TZ } }).stdout;
const withoutNames = (text: string) => text.replace(/ \(.*\)/g, "");

for (const zone of ["UTC", "Europe/Berlin", "America/St_Johns", "Australia/Lord_Howe"]) {
  test(`local time in ${zone} is Node's`, () => {
    const real = printedIn(zone, [process.execPath]);
    assert.match(real, /GMT[+-]\d{4} \(/);
    assert.equal(withoutNames(printedIn(zone, COMMANDS.native)), withoutNames(real));
    assert.equal(printedIn(zone, COMMANDS.wasm), real);
  });
}

test("a replay keeps the zone of its run", async (t) => {
  const { TZ } = process.env;
  t.after(() => (TZ === undefined ? delete process.env.TZ : Object.assign(process.env, { TZ })));
  process.env.TZ = "Asia/Tokyo";
  const { run } = await record("const hours = new Date(0).getHours();\n1;\n2;\n3;\n4;\n5;\n6;");
  process.env.TZ = "UTC";
  assert.equal(run.snapshot(1).stack[0].variables[0].value.text, "9");
});
