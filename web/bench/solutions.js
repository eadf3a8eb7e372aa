// Measures the waits of the Solutions tab, each in a fresh page, and fails past the budget.
// An argument names the folder of another exported site, to be measured in the same run.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.js";
import { Game } from "../tests/support/game.js";
import { serveExport, serveFolder, serviceWorker } from "../tests/support/site.js";
import { median, report } from "./report.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @typedef {object} Wait
 * @property {string} link the settings from which it begins
 * @property {string} total what the title shows once the page is at rest
 * @property {(page: Page) => Promise<unknown>} ask
 */

const rounds = 5;
const familyBudget = 200;
const familyRanks = [500_000, 1_000_000, 1_500_000];

/**
 * @param {string} link
 * @param {string} total
 * @param {number} rank
 * @returns {Wait}
 */
function jump(link, total, rank) {
  const ask = async (/** @type {Page} */ page) => {
    await page.getByRole("textbox", { name: "Go to" }).fill(String(rank));
    await page.keyboard.press("Enter");
  };
  return { link, total, ask };
}

/** @type {Wait[]} */
const waits = [
  {
    link: "mode=solutions",
    total: "92",
    ask: (page) => page.evaluate(() => (location.hash = "mode=solutions&size=32")),
  },
  jump("mode=solutions&size=16", "14,772,512", 7_000_000),
  ...familyRanks.map((rank) => jump("mode=solutions&size=16&browse=families", "1,846,955", rank)),
];

/** Resolves `waited` to the milliseconds from the latest key or link until another solution is listed. */
function watchList() {
  const list = () => document.querySelector("[data-id=list]")?.textContent;
  const before = list();
  let asked = 0;
  for (const kind of ["keydown", "hashchange"]) addEventListener(kind, (event) => (asked = event.timeStamp), true);
  window.waited = new Promise((resolve) => {
    new MutationObserver(() => {
      if (list()?.startsWith("[") && list() !== before) resolve(performance.now() - asked);
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} baseURL
 * @param {Wait} wait
 * @returns {Promise<number>}
 */
async function time(browser, baseURL, { link, total, ask }) {
  const page = await browser.newPage({ baseURL, locale: "en-US" });
  await new Game(page).open(link);
  await page.locator("[data-id=title]", { hasText: total }).waitFor();
  await page.waitForTimeout(1000); // for the jobs and frames that follow the count
  await page.evaluate(watchList);
  await ask(page);
  const waited = await page.evaluate(() => window.waited);
  await page.close();
  return waited;
}

const hosts = [await serveExport()];
if (process.argv[2]) {
  hosts.push(
    await serveFolder(process.argv[2], (name, body, response) => response.end(name === serviceWorker ? "" : body)),
  );
}
let browser;
try {
  browser = await chromium.launch(launchOptions());
  const times = hosts.map(() => waits.map(() => []));
  for (let round = 0; round < rounds; round++) {
    for (const [w, wait] of waits.entries()) {
      for (const [h, { url }] of hosts.entries()) times[h][w].push(await time(browser, url, wait));
    }
  }
  const [[first, all, ...families], other] = times.map((site) => site.map(median));
  report([
    ["First jump among all of size 16, ms", all],
    ["First jump among its families, worst, ms", Math.max(...families)],
    ["The same, % of the jump among all", (100 * Math.max(...families)) / all, familyBudget],
    ["First solution of size 32, ms", first],
    ["The same, % of the jump among all", (100 * first) / all],
  ]);
  if (other) {
    report([
      ["Other site: first jump among all, ms", other[1]],
      ["Other site: among families, worst, ms", Math.max(...other.slice(2))],
      ["Other site: first solution of size 32, ms", other[0]],
    ]);
  }
} finally {
  await browser?.close();
  for (const host of hosts) await host.close();
}
