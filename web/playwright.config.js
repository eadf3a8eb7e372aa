import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  globalSetup: "./tests/support/setup.js",
  fullyParallel: true,
  workers: Math.min(2, availableParallelism()),
  retries: 0,
  forbidOnly: process.env.CI === "true",
  // Without a graphics card, WebGL runs in software.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    // Set by the global set-up, before the workers read this file. It ends in a sub-path, so go to "./", not "/".
    baseURL: process.env.QUEENS_SITE_URL,
    launchOptions: launchOptions(),
    locale: "en-US",
    screenshot: "only-on-failure",
  },
});
