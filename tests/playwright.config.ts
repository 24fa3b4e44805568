import { defineConfig } from "@playwright/test";
import { executablePath } from "./support/chromium.mjs";

const port = Number(process.env.PORT ?? 4317);
// Under a sub-path, so that a link which assumes the root breaks a test. Go to "playground/", not "/playground/".
const baseURL = `http://127.0.0.1:${port}/a/course/`;

export default defineConfig({
  testDir: "browser",
  outputDir: "../build/test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: "100%",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { baseURL, launchOptions: { executablePath } },
  webServer: { command: `node tests/support/serve.mjs build/site ${baseURL}`, cwd: "..", url: baseURL },
});
