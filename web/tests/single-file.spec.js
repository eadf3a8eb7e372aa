import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/game.js";
import { finishWithWorker, oneCompletion, queens } from "./support/site.js";

test("the single file plays from disk, solver included, and asks for nothing else", async ({ game, page, context }) => {
  const file = test.info().outputPath("八皇后 #1.html");
  execFileSync(queens, ["export", "--single-file", file], { stdio: "pipe" });
  expect(statSync(file).size).toBeLessThan(7e6);

  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(file)}#${oneCompletion}`);
  await finishWithWorker(game);
  await expect(page.locator("html")).toHaveCSS("overflow", "hidden");
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(file).href]);
});
