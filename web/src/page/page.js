// The entry point of index.html: the game alone in a page, with its settings in the address.

import { Failure, reasonOf } from "../common/failure.js";
import * as messages from "../common/messages.js";
import { compile, decode, loadProgram, programFile } from "../common/programs.js";
import { supported } from "../common/support.js";
import { startGame } from "../host/game.js";
import { browserRecords, memoryRecords } from "../host/storage.js";
import { readLink, readSave } from "./initial-board.js";
import { keepOffline } from "./offline.js";
import { Splash } from "./splash.js";

const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
/** The folder of the game's files, or null if the page holds them all. */
const release = src.startsWith("data:") ? null : new URL(".", src);

/** @param {import("../common/programs.js").OnProgress} onProgress */
async function load(onProgress) {
  if (release) return loadProgram(release, onProgress);
  if (document.readyState === "loading") await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  const base64 = document.getElementById(programFile)?.textContent;
  if (!base64) throw new Failure(messages.fileIncomplete);
  return compile(decode(base64));
}

function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload" || navigation?.type === "back_forward";
}

/** Asks the browser not to clear the save. Firefox puts that to the player, so it waits until they have done something. */
function keepStorage() {
  const ask = () => navigator.storage?.persist?.().catch(() => {});
  const firstOf = (/** @type {string} */ kind) => new Promise((done) => addEventListener(kind, done, { once: true }));
  Promise.race([firstOf("click"), firstOf("keyup")]).then(ask);
}

const link = () => location.hash.slice(1);
const framed = window.top !== window;
// A board in someone's page leaves the player's own game alone. The full game saves wherever it is.
const storage = framed && (readLink(link()).controls ?? "full") !== "full" ? memoryRecords() : browserRecords();
const splash = new Splash(storage);
const reload = () => location.reload();

function open() {
  splash.open(link(), wasReloaded());
  if (!supported) splash.showUnsupported();
}

async function start() {
  const returning = readSave(storage.read)?.game !== undefined;
  splash.progress();
  try {
    const game = await startGame({
      program: await load((loaded, total) => splash.progress(loaded, total)),
      ready: () => splash.released(),
      get link() {
        return link();
      },
      address: location.href.replace(/#.*/s, ""),
      singleFile: !release,
      resume: wasReloaded(),
      storage,
      onFailure: (reason) => splash.fail("stopped", reason, reload),
    });
    addEventListener(
      "storage",
      ({ key, newValue }) => newValue && key?.startsWith("queens/save") && game.send("storage"),
    );
    window.onhashchange = () => game.send("link", { link: link() });
    splash.handOver(game);
    if (returning) keepStorage();
    if (release) keepOffline(release);
  } catch (cause) {
    // A reload also finds a newer release, if this one has gone from the host.
    splash.fail("failed", reasonOf(cause), () => (splash.unsaved ? start() : reload()));
  }
}

document.documentElement.classList.toggle("alone", !framed);
window.onhashchange = open;
open();
if (supported) start();
