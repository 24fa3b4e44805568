import { expect, type Page } from "@playwright/test";
import { button, card, position, runCode, TOUR, test, typeCode } from "./widget-support.ts";

const codeOf = (page: Page) => page.locator("shape-lab").first();

/** What the Heap view and the console show, as text. */
function picture(page: Page) {
  return page.locator("shape-lab .frame").evaluate((frame) => {
    const texts = (scope: Element, selector: string) =>
      [...scope.querySelectorAll(selector)].map((element) => element.textContent.replace(/\s+/g, " ").trim());
    const figures = [...frame.querySelectorAll("figure")].map((figure) => [
      figure.ariaLabel,
      texts(figure, ".caption > span, .slot, .box, .cell").join(" | "),
    ]);
    return {
      ...Object.fromEntries(figures),
      tree: texts(frame, ".diagram :is(code, .pill)").join(" "),
      printed: texts(frame, "[role=log]").join(),
    };
  });
}

test("the tour, typed in, draws V8's facts at each step, forwards and back", async ({ page }) => {
  const object = (map: string, fields: string) =>
    `40 bytes | map ${map} | properties empty | elements empty | ${fields}`;
  const changes = [
    { tree: "", printed: "" },
    { a: object("M2", "x Smi 1 | y Smi 2"), tree: "M0 +x Smi M1 +y Smi M2" },
    { b: object("M2", "x Smi 3 | y Smi 4") },
    { c: object("M4", "y Smi 5 | x Smi 6"), tree: "M0 +x Smi M1 +y Smi M2 +y Smi M3 +x Smi M4" },
    { list: "PACKED_SMI_ELEMENTS · length 3 · capacity 3 · copy-on-write | 1 | 2 | 3" },
    { list: "HOLEY_SMI_ELEMENTS · length 6 · capacity 25 | 1 | 2 | 3 | hole | hole | 7 | 19 spare" },
    {
      a: object("M2 (deprecated)", "x Smi 1 | y Smi 2"),
      b: object("M6", "x | HeapNumber 1.5 | y Smi 4"),
      tree: "M0 +x Smi M1 (deprecated) +y Smi M2 (deprecated) +x Double M5 +y Smi M6 +y Smi M3 +x Smi M4",
    },
    {
      a: object("M6", "x | HeapNumber 1 | y Smi 2"),
      printed: "1",
      tree: expect.stringContaining("+x Double M5 +y Smi M6"),
    },
  ];
  const expectStep = async (step: number) => {
    await expect(position(page)).toHaveText(`Step ${step} of 7`);
    expect(await picture(page)).toEqual(Object.assign({}, ...changes.slice(0, step + 1)));
  };

  await page.goto("playground/");
  await runCode(page, "0");
  await page.getByRole("textbox").selectText();
  await page.keyboard.type(TOUR);
  await button(page, "Run").click();
  for (let step = 7; step > 0; step--) {
    await expectStep(step);
    await button(page, "Back").click();
  }
  for (let step = 0; step < 7; step++) {
    await expectStep(step);
    await button(page, "Step").click();
  }
  await button(page, "Back").click();
  await expect(page.locator(".tag")).toHaveText(["M2", "M2", "M4", "now holey", "M2 → M6"]);
  await expect(page.locator(".cm-line.current")).toHaveText("b.x = 1.5;");
  await expect(page.locator(".narration")).toContainText(/What line 6 did.*M6.*deprecated/);
  await expect(page.getByRole("img", { name: "Kinds so far: packed SMI, then holey SMI" })).toBeVisible();
});

test("pasted types switch it to TypeScript, and a file's name does too", async ({ page }) => {
  const typed = "class P { x: number; }\nconsole.log(Object.keys(new P()));";
  await page.goto("playground/");
  await runCode(page, typed);
  await expect(page.getByRole("log")).toHaveText("[ 'x' ]");
  await expect(page.locator(".code-bar")).toContainText("TypeScript");
  await page.getByLabel("Language").selectOption("TypeScript before ES2022");
  await expect(page.getByRole("log")).toHaveText("[]");

  const pick = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await pick("id.ts", Buffer.from("\ufeffconst id = (x) => x;\r\nconsole.log(id<number>(7));\r\n"));
  await expect(page.getByRole("log")).toHaveText("7");
  await pick("latin.js", Buffer.from("// caf\xe9\n", "latin1"));
  await expect(page.getByRole("alert")).toContainText("UTF-8");
});

test("a draft survives a reload, a shared link and an example", async ({ page }) => {
  await page.goto("playground/");
  await button(page, "Back").click();
  await page.getByLabel("Profile").selectOption("chrome");
  await page.getByRole("tab", { name: "Descriptors" }).click();
  await button(page, "Share").click();
  await expect(page.getByText("The outcome changed from Node 22")).toContainText(
    /the size of \w+ was \d+ bytes and is now/,
  );
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  await typeCode(page, "console.log('mine')");
  await page.reload();
  await expect(page.getByRole("log")).toHaveText("mine");

  await page.goto(link);
  await expect(codeOf(page)).toHaveJSProperty("value", TOUR);
  await expect(position(page)).toHaveText("Step 6 of 7");
  await expect(page.getByLabel("Profile")).toHaveValue("chrome");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Descriptors");
  await typeCode(page, "console.log('theirs, edited')");
  await page.reload();
  await expect(page.getByRole("log")).toHaveText("theirs, edited");

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.goto("playground/");
  await expect(page.getByRole("log")).toHaveText("mine");

  await button(page, "Examples and drafts").click();
  await page.getByRole("button", { name: "One delete" }).click();
  await expect(card(page, "cut")).toContainText("NameDictionary");
  await button(page, "Examples and drafts").click();
  await page.getByRole("button", { name: "console.log('mine')" }).click();
  await expect(page.getByRole("log")).toHaveText("mine");
});

test("every example runs, and the last compares two programs' costs", async ({ page }) => {
  await page.goto("playground/");
  await button(page, "Examples and drafts").click();
  const titles = await page.locator(".gallery strong").allTextContents();
  await button(page, "Examples and drafts").click();
  for (const title of titles.slice(0, -1)) {
    await button(page, "Examples and drafts").click();
    await page.getByRole("button", { name: title }).click();
    await expect(position(page).first()).toHaveText(/Step ([1-9][\d,]*) of \1/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  const boxes = page.getByRole("region", { name: "Costs compared" }).getByRole("row", { name: "boxes" });
  await expect(boxes).toContainText("fewer");
  await button(page, "Compare").click();
  await expect(page.locator("shape-lab")).toHaveCount(1);
});
