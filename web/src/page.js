// The entry point of index.html: the game alone in a page, with its settings in the address.

import { startGame } from "./game.js";
import { loadProgram } from "./programs.js";
import { Splash } from "./splash.js";
import { browserRecords, memoryRecords } from "./storage.js";

const release = new URL("{{release}}/", document.baseURI);

function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload" || navigation?.type === "back_forward";
}

async function main() {
  const link = location.hash.slice(1);
  const splash = new Splash(link);
  try {
    const game = await startGame({
      program: await loadProgram(release, "game", (loaded, total) => splash.progress(loaded, total)),
      solver: () => loadProgram(release, "worker"),
      link,
      address: location.href.replace(/#.*/s, ""),
      resume: wasReloaded(),
      // A board in someone's page leaves the player's own game alone.
      storage: window.top === window ? browserRecords() : memoryRecords(),
      onFailure: (failure, cause) => splash.fail(failure, cause),
    });
    addEventListener("hashchange", () => game.send("link", { link: location.hash.slice(1) }));
    splash.remove();
  } catch (cause) {
    splash.fail("failed", cause);
  }
}

main();
