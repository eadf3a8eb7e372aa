/** Counts, in `framesAsked`, the animation frames that a page asks for. Run it before the page's scripts. */
export function countFrames() {
  const request = window.requestAnimationFrame;
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => {
    window.framesAsked++;
    return request(callback);
  };
}

/** Returns how many frames a page that runs countFrames asks for in that time. */
export function framesDuring(page, milliseconds) {
  return page.evaluate(async (milliseconds) => {
    const before = window.framesAsked;
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return window.framesAsked - before;
  }, milliseconds);
}

/** Returns the colours, such as "#f6f4ef", of `count` device pixels from a point of the page rightwards. */
export async function pixels(page, point, count = 1, session = undefined) {
  // Playwright's own screenshot would undo a pixel ratio that a session has set.
  const png = session
    ? (await session.send("Page.captureScreenshot", { optimizeForSpeed: true })).data
    : (await page.screenshot()).toString("base64");
  return page.evaluate(
    async ({ png, point, count }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const ratio = image.width / innerWidth;
      const strip = new OffscreenCanvas(count, 1).getContext("2d", { willReadFrequently: true });
      strip.drawImage(image, -Math.round(point.x * ratio), -Math.round(point.y * ratio));
      const hex = [...strip.getImageData(0, 0, count, 1).data].map((byte) => byte.toString(16).padStart(2, "0"));
      return Array.from({ length: count }, (_, i) => `#${hex.slice(4 * i, 4 * i + 3).join("")}`);
    },
    { png, point, count },
  );
}

export async function colourAt(page, point) {
  const [colour] = await pixels(page, point);
  return colour;
}
