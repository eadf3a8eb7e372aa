// Measures the game's start against that of an empty Ebitengine program, and fails past the budget.
// The empty program is compiled as the game is, and takes its place in the same site.
// An argument names the folder of another exported site, to be measured in the same run.

import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.js";
import { serveExport, serveFolder, serviceWorker } from "../tests/support/site.js";
import { median, report } from "./report.js";

const program = "game.wasm.gz";
const budget = 150;
const rounds = 11;

/** Returns the empty program, gzipped. */
async function buildEmpty() {
  const out = await mkdtemp(join(tmpdir(), "queens-empty-"));
  try {
    const args = ["run", "-trimpath", "./internal/generate", "./web/bench/empty", out];
    execFileSync("go", args, { cwd: new URL("..", import.meta.url), stdio: "inherit" });
    return await readFile(join(out, program));
  } finally {
    await rm(out, { recursive: true });
  }
}

/**
 * @param {string} dir an exported site
 * @param {Record<string, Buffer>} [replaced] files to send in place of the site's, by their base names
 */
function serve(dir, replaced = {}) {
  const files = { [serviceWorker]: "", ...replaced };
  return serveFolder(dir, (name, body, response) => response.end(files[basename(name)] ?? body));
}

/**
 * Resolves `started` to the milliseconds from the program's first byte to its first frame. The host sends all of it
 * at once, and its last byte is taken only as it is unpacked. The page takes its splash away once the buttons work and
 * that frame is asked for. This runs before the page's scripts.
 * @param {string} program
 */
function watchStart(program) {
  window.started = new Promise((resolve) => {
    new MutationObserver((changes) => {
      if (!changes.some(({ removedNodes }) => removedNodes[0]?.id === "splash")) return;
      // Reading a pixel waits until the frame has been drawn.
      const gl = document.querySelector("canvas").getContext("webgl2");
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      const download = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(program));
      resolve(performance.now() - download.responseStart);
    }).observe(document, { childList: true, subtree: true });
  });
}

/**
 * Returns the milliseconds that a first visit's start takes.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function timeStart(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
  await page.addInitScript(watchStart, program);
  await page.goto(url, { waitUntil: "commit" });
  const time = await (await page.waitForFunction(() => window.started, null, { timeout: 120_000 })).jsonValue();
  await page.close();
  return time;
}

const empty = await buildEmpty();
const site = await serveExport();
const hosts = [await serve(site.dir, { [program]: empty }), site];
if (process.argv[2]) hosts.push(await serve(process.argv[2]));
let browser;
try {
  browser = await chromium.launch(launchOptions());
  const times = hosts.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, { url }] of hosts.entries()) times[i].push(await timeStart(browser, url));
  }
  const [emptyTime, gameTime, otherTime] = times.map(median);
  report([
    ["Start of an empty Ebitengine program, ms", emptyTime],
    ["Start of the game, ms", gameTime],
    ["Start of the game, % of the empty program's", (100 * gameTime) / emptyTime, budget],
  ]);
  if (otherTime) report([["Start of the other site, % of the same", (100 * otherTime) / emptyTime]]);
} finally {
  await browser?.close();
  for (const host of hosts) await host.close();
}
