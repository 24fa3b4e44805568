// Firefox and WebKit as people have them, behind one small interface. Playwright drives only its own builds of them.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";

async function firefox() {
  const executablePath = execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: null });
  const page = await browser.newPage();
  let scope = page;
  return {
    async goto(address) {
      scope = page;
      await page.goto("about:blank");
      await page.goto(address);
    },
    async enterFrame() {
      scope = await (await page.$("iframe")).contentFrame();
    },
    evaluate: (script, ...values) => scope.evaluate(script, ...values),
    click: async (find, ...values) => (await scope.evaluateHandle(find, ...values)).click(),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function webkit() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1000x24"]);
  const [number] = await once(display.stdout, "data");
  const service = new DriverService.Builder("WebKitWebDriver")
    .setLoopback(true)
    .setEnvironment({ ...process.env, DISPLAY: `:${Number(number)}` })
    .build();
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return {
    async goto(address) {
      await driver.get("about:blank");
      await driver.get(address);
    },
    enterFrame: () => driver.switchTo().frame(driver.findElement(By.css("iframe"))),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    async click(find, ...values) {
      const origin = await driver.executeScript(find, ...values);
      await driver.executeScript((element) => element.scrollIntoView({ block: "center" }), origin);
      await driver.actions().move({ origin, duration: 0 }).click().perform();
    },
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", "\uE006")).perform(),
    async close() {
      await driver.quit();
      await service.kill();
      display.kill();
    },
  };
}

export const OTHER_BROWSERS = { Firefox: firefox, ...(process.platform === "linux" && { WebKit: webkit }) };
