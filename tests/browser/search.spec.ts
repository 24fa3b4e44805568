// The search box, with queries as readers type them.
import { expect, test } from "@playwright/test";

test("search is fetched at the first query, and finds the lesson for a phrase as it is typed", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("glossary/");
  await page.keyboard.press("/");
  expect(fetched.filter((address) => address.includes("search"))).toEqual([]);

  const results = page.getByRole("dialog").getByRole("link");
  for (const [query, lesson] of [
    ["object's map", "hidden-classes"],
    ['"holey"', "holes-and-sparse-arrays"],
    ["shapes", "hidden-classes"],
    ["holey?", "holes-and-sparse-arrays"],
    ["inline caching", "inline-caches"],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect(results.and(page.locator(`[href*="/lessons/${lesson}/"]`)).first()).toBeInViewport();
    await expect(results.first()).not.toHaveAttribute("href", /\/docs\//);
  }
  await expect(results.locator("mark", { hasText: /^cache$/ }).first()).toBeVisible();
});
