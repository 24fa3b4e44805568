import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "../../site/reader/search.ts";

const entry = (address, heading, text) => ({ address, page: "Page", heading, text });
const ENTRIES = [
  entry("mention", "Arrays", "A whole array can have a hole, and %DebugPrint(a) shows it."),
  entry("heading", "Holes", "An index with no element."),
  entry("british", "Guards", `${"Padding. ".repeat(30)}A failed guard means deoptimisation.`),
];
const found = (query) => search(ENTRIES, query).map((result) => result.entry.address);

test("a heading outranks a mention, and every word must begin a word of the section", () => {
  assert.deepEqual(found("HOLE"), ["heading", "mention"]);
  assert.deepEqual(found("hole array"), ["mention"]);
  assert.deepEqual(found("ole"), []);
  assert.deepEqual(found("page"), []);
  assert.deepEqual(found("page guard"), ["british"]);
  assert.deepEqual(found("  "), []);
});

test("punctuation is text, and American spelling finds British", () => {
  assert.deepEqual(found("%DebugPrint("), ["mention"]);
  assert.deepEqual(found(".* \\ ["), []);
  assert.deepEqual(found("deoptimization"), ["british"]);
});

test("the excerpt is cut around the match", () => {
  const [before, match] = search(ENTRIES, "failed")[0].excerpt;
  assert.match(before, /^… Padding\..{30,60}$/);
  assert.equal(match, "failed");
});
