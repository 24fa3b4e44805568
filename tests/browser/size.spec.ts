// Holds the download sizes, in kB gzipped, so that they cannot creep up. Lower a ceiling when a change allows it.
import { expect, test } from "@playwright/test";
import { lessonPageSize, moduleSize } from "../bench/sizes.mjs";

const ENGINE_CEILING = 250;
const LESSON_PAGE_CEILING = 315;

test("the engine stays small", () => {
  expect(moduleSize("shapelab")).toBeLessThanOrEqual(ENGINE_CEILING);
});

test("a lesson fetches little besides the engine before its first result", async ({ page, baseURL }) => {
  const size = await lessonPageSize(page, baseURL);
  expect(size).toBeGreaterThan(moduleSize("shapelab"));
  expect(size).toBeLessThanOrEqual(LESSON_PAGE_CEILING);
});
