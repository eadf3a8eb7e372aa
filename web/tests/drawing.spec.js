import { expect, test } from "./support/game.js";
import { colourAt, countFrames, framesDuring, pixels } from "./support/screen.js";

const [lightSquare, darkSquare, queen] = ["#f0e9d8", "#b7c3ae", "#1f2430"];
const viewport = { width: 640, height: 480 };

test.use({ viewport });

test("the canvas shows a move, rests, and gives way to SVG on losing its context", async ({ game, page }) => {
  await page.addInitScript(countFrames);
  await game.open("size=4");
  const centre = await game.centre(2, 2);
  await expect.poll(() => colourAt(page, centre)).toBe(lightSquare);
  await game.square(2, 2).click();
  await expect.poll(() => colourAt(page, centre)).toBe(queen);

  await expect.poll(() => framesDuring(page, 300)).toBe(0);
  expect(await page.evaluate(() => window.framesAsked)).toBeGreaterThan(0);
  expect(await framesDuring(page, 1000)).toBe(0);

  await page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await expect(page.locator("#picture svg")).toBeVisible();
  await game.expectQueens("r2c2");
  await expect.poll(() => colourAt(page, centre)).toBe(queen);
});

for (const ratios of [
  [2, 1.25],
  [1.5, 2],
]) {
  test(`the canvas is sharp at a pixel ratio of ${ratios.join(", then ")}`, async ({ game, page, context }) => {
    const session = await context.newCDPSession(page);
    for (const ratio of ratios) {
      await session.send("Emulation.setDeviceMetricsOverride", {
        ...viewport,
        deviceScaleFactor: ratio,
        mobile: false,
      });
      if (ratio === ratios[0]) await game.open("size=4");
      // An emulated ratio, unlike a real one, reaches media queries only when something else has them looked at again.
      else await session.send("Emulation.setEmulatedMedia", { media: "screen" });
      await expect
        .poll(() => page.locator("canvas").evaluate(({ width, height }) => ({ width, height })))
        .toEqual({ width: viewport.width * ratio, height: viewport.height * ratio });

      // The edge between two squares is drawn where their elements meet, and is not smeared.
      const { x, y, height } = await game.square(3, 4).boundingBox();
      const edge = () => pixels(page, { x: x - 4 / ratio, y: y + height / 2 }, 8, session);
      await expect
        .poll(async () => (await edge()).join(" "))
        .toMatch(new RegExp(`^(${lightSquare} ){3,}(#\\w+ )?(${darkSquare} ?){3,}$`));
    }
  });
}
