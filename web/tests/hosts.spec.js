import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, Game, test } from "./support/game.js";
import { finishWithWorker, oneCompletion, serveFolder } from "./support/site.js";

test("an exported folder plays from disk, with no error in the console", async ({ game, page }) => {
  await page.goto(`${pathToFileURL(join(process.env.QUEENS_SITE_DIR, "index.html"))}#${oneCompletion}`);
  await finishWithWorker(game);
});

test("a sandboxed frame plays on a host with no CORS header, and no frame installs the site", async ({
  page,
  errors,
}) => {
  let sandbox = 'sandbox="allow-scripts"';
  const frame = () => `<iframe ${sandbox} width="680" height="440" src="index.html#${oneCompletion}"></iframe>`;
  const host = await serveFolder(process.env.QUEENS_SITE_DIR, (_name, body, response) =>
    response.end(
      response.req.url.endsWith("?class") ? `<!doctype html><link rel="icon" href="data:,">${frame()}` : body,
    ),
  );
  try {
    const game = new Game(page.frameLocator("iframe"));
    await page.goto(`${host.url}?class`);
    await finishWithWorker(game);
    // The browser reports each refused fetch, which a page cannot foresee.
    expect(errors.splice(0).filter((error) => !/CORS policy|ERR_FAILED/.test(error))).toEqual([]);

    sandbox = "";
    await page.reload();
    await finishWithWorker(game);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  } finally {
    host.close();
  }
});
