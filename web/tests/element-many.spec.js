import { expect, test } from "./support/lesson.js";
import { countFrames } from "./support/screen.js";

/** Keeps, in the lesson, the number of programs compiled and the most frames that there have been at once. */
function watchCosts() {
  const { compileStreaming } = WebAssembly;
  WebAssembly.compileStreaming = (response) => {
    top.compiled = (top.compiled ?? 0) + 1;
    return compileStreaming(response);
  };
  const frames = [...top.document.querySelectorAll("queens-board")].filter((b) => b.shadowRoot.querySelector("iframe"));
  top.mostFrames = Math.max(top.mostFrames ?? 0, frames.length);
}

test("twenty boards share one program, take turns, and lose nothing", async ({ lesson, page }) => {
  let loads = 0;
  page.on("load", () => loads++);
  await page.addInitScript(countFrames);
  await page.addInitScript(watchCosts);
  const boards = Array.from({ length: 20 }, (_, i) => lesson.board(`b${i}`));
  await lesson.open(`<div id="all" style="display: grid; grid-template-columns: repeat(5, 110px)">
${boards.map(({ id }) => `<queens-board id="${id}" size="4" controls="none"></queens-board>`).join("")}</div>`);
  const live = page.locator("queens-board .live");
  await expect(live).toHaveCount(6);

  for (const board of boards) {
    await board.element.hover();
    await board.running();
    await board.square(1, 2).click();
    await board.expectState({ queens: ["r1c2"] });
  }
  const framesAsked = () =>
    live.locator("iframe").evaluateAll(async (frames) => {
      const count = () => frames.reduce((sum, frame) => sum + frame.contentWindow.framesAsked, window.framesAsked);
      const before = count();
      await new Promise((resolve) => setTimeout(resolve, 500));
      return count() - before;
    });
  await expect.poll(framesAsked).toBe(0);

  // The first boards are asleep by now. Spread out, they are far above the window.
  const [first, second, third] = boards;
  await page.mouse.move(700, 0);
  await page.locator("#all").evaluate((all) => {
    all.style = "display: grid; width: 110px; gap: 900px";
    scrollTo(0, document.body.scrollHeight);
  });
  await expect(page.locator("#b0 iframe, #b1 iframe, #b2 iframe")).toHaveCount(0);
  await first.set({ controls: "compact" });
  await second.set({ size: "5" });
  expect((await second.events("change")).at(-1)).toMatchObject({ size: 5, queens: [] });

  await second.element.scrollIntoViewIfNeeded();
  await second.running();
  await expect(second.page.getByRole("gridcell")).toHaveCount(25);
  await second.expectQueens("");

  await first.element.scrollIntoViewIfNeeded();
  await first.running();
  await first.expectQueens("r1c2");
  await first.button("Undo").press("Enter");
  await first.expectState({ queens: [] });

  // The keyboard wakes a board, and ends up on its squares.
  await expect(third.element.locator("iframe")).toHaveCount(0);
  await second.square(1, 1).press("Tab");
  await expect(third.page.locator("[role=gridcell]:focus")).toBeAttached();

  expect(await first.events("ready")).toHaveLength(1);
  expect(await page.evaluate(() => [window.compiled, window.mostFrames])).toEqual([1, 6]);
  expect([lesson.downloads("game.wasm.gz"), loads]).toEqual([1, 1]);
});
