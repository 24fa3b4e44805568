import assert from "node:assert/strict";
import { test } from "node:test";
import { readCourse } from "../../site/builder/course.ts";
import { searchIndex } from "../../site/builder/search-index.ts";
import { createSearch } from "../../site/reader/search.ts";

const entry = (address, heading, text) => ({ address, page: "Page", heading, text, inManual: false });
const search = createSearch([
  entry("mention", "Arrays", "A whole array can have a hole, and %DebugPrint(a) shows it."),
  entry("heading", "Holes", "An index with no element."),
  entry("british", "Guards", `${"Padding. ".repeat(30)}A failed guard means deoptimisation, a costly behaviour.`),
  entry("hindi", "छिपी कक्षाएँ", "हर वस्तु का एक नक्शा होता है।"),
  entry("chinese", "隐藏类", "每个对象都有一个隐藏类，它记录属性的位置。"),
  entry("french", "Tableaux", "L’élément manquant est un trou."),
]);
const found = (query) => search(query).map((result) => result.entry.address);

test("a heading outranks a mention, and every word must be in the section", () => {
  assert.deepEqual(found("HOLE"), ["heading", "mention"]);
  assert.deepEqual(found("hole array"), ["mention"]);
  assert.deepEqual(found("ole"), []);
  assert.deepEqual(found("page"), []);
  assert.deepEqual(found("page guard"), ["british"]);
  assert.deepEqual(found("  "), []);
  assert.deepEqual(found(".* \\ ["), []);
});

test("a word is found by its first letters, its other forms and spellings, and with a slip", () => {
  for (const query of ["deoptimization", "deoptimisat", "deoptimized", "behavior", "fails", "deoptimsation"]) {
    assert.deepEqual(found(query), ["british"], query);
  }
  assert.deepEqual(found("%DebugPrint("), ["mention"]);
  assert.deepEqual(found("debug print"), ["mention"]);
});

test("a course in another language is searched by its own words", () => {
  assert.deepEqual(found("नक्शा"), ["hindi"]);
  assert.deepEqual(found("वस्तु?"), ["hindi"]);
  assert.deepEqual(found("属性"), ["chinese"]);
  assert.deepEqual(found("隐藏类"), ["chinese"]);
  assert.deepEqual(found("l'element manquant"), ["french"]);
  assert.equal(search("属性")[0].excerpt[1], "属性");
});

test("the excerpt is cut around the match", () => {
  const [before, match] = search("failing")[0].excerpt;
  assert.match(before, /^… Padding\..{30,60}$/);
  assert.equal(match, "failed");
});

test("a reader's queries find our lessons, above the manual", () => {
  const searchCourse = createSearch(searchIndex(readCourse("lessons", "site/docs")));
  const lessonFor = {
    "object's map": "hidden-classes",
    "object’s map": "hidden-classes",
    shapes: "hidden-classes",
    "What is a hidden class?": "hidden-classes",
    "shape transitions": "transitions",
    '"holey"': "holes-and-sparse-arrays",
    "holey?": "holes-and-sparse-arrays",
    HOLEY_SMI_ELEMENTS: "holes-and-sparse-arrays",
    PACKED_DOUBLE: "elements-kinds",
    "inline caching": "inline-caches",
    IC: "inline-caches",
    deoptimization: "deoptimisation",
    "%DebugPrint": "descriptors",
  };
  for (const [query, slug] of Object.entries(lessonFor)) {
    const addresses = searchCourse(query).map((result) => result.entry.address);
    const first = addresses.slice(0, 3);
    assert.ok(
      first.some((address) => address.startsWith(`lessons/${slug}/`)),
      `${query}: ${first}`,
    );
    const inManual = addresses.map((address) => address.startsWith("docs/"));
    assert.deepEqual(inManual, inManual.toSorted(), query);
  }
  assert.match(searchCourse("iframe")[0].entry.address, /^docs\/iframe/);
});
