import { expect, test } from "./support/lesson.js";
import { colourAt } from "./support/screen.js";

const queen = "#1f2430";

/** Plays a move, and waits for the picture that stands in for the canvas to show it. */
async function playOnPicture(page, game, row, column) {
  await expect(game.page.locator("#picture svg")).toBeVisible();
  await game.square(row, column).click();
  await expect.poll(async () => colourAt(page, await game.centre(row, column))).toBe(queen);
}

test("without WebGL the game is played as SVG, at any size", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
    };
  });
  await game.open("size=4");
  await playOnPicture(page, game, 1, 2);
  await page.setViewportSize({ width: 360, height: 560 });
  await expect.poll(() => page.locator("#picture svg").boundingBox()).toMatchObject({ width: 360, height: 560 });
  await playOnPicture(page, game, 2, 4);
});

test("a board that loses its WebGL context carries on", async ({ lesson, page }) => {
  await lesson.open('<queens-board id="a" size="4" controls="none" style="width: 200px"></queens-board>');
  const a = lesson.board("a");
  await a.running();
  await a.square(1, 2).click();
  await a.page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await playOnPicture(page, a, 2, 4);
  await a.set({ style: "width: 300px" });
  await expect.poll(() => a.page.locator("#picture svg").boundingBox()).toMatchObject({ width: 300 });
  await playOnPicture(page, a, 3, 1);
  await a.expectState({ queens: ["r1c2", "r2c4", "r3c1"] });
  expect(await a.events("error")).toEqual([]);
});
