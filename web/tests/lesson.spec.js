import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/game.js";

const square = (board, name) => board.frameLocator("iframe").locator(`[data-id=${name}]`);

/** Scrolls to each board of the page, and waits until it runs. */
async function wakeAll(page) {
  for (const board of await page.locator("queens-board").all()) {
    await board.scrollIntoViewIfNeeded();
    await board.locator(".live").waitFor();
  }
}

test("the lesson's boards all start, and it grades its exercise", async ({ page }) => {
  await page.addInitScript(() => addEventListener("queens-error", ({ detail }) => console.error(detail.message)));
  await page.goto("./lesson.html");
  await expect(page.getByRole("heading", { level: 1 })).toHaveAccessibleName("Eight queens");
  await wakeAll(page);
  expect((await new AxeBuilder({ page }).options({ iframes: false }).analyze()).violations).toEqual([]);

  const [exercise, grade] = [page.locator("#exercise"), page.locator("#grade")];
  await exercise.scrollIntoViewIfNeeded();
  await exercise.locator(".live").waitFor();
  await expect(grade).toHaveText("Not finished: 5 more to place.");
  await square(exercise, "r2c2").click();
  await expect(grade).toContainText("attack each other");
  for (const name of ["r2c2", "r2c4", "r3c6", "r4c1", "r5c3", "r6c5"]) await square(exercise, name).click();
  await expect(grade).toContainText("Correct, and with no help");

  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveAccessibleName("八皇后问题");
  await expect(grade).toContainText("正确，而且没有用提示");
});

test("the snippets of the manual work", async ({ page, baseURL, errors }) => {
  const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const snippets = [...manual.matchAll(/```html\n(.*?)```/gs)].map(([, snippet]) => snippet);
  expect(snippets.length).toBeGreaterThanOrEqual(4);
  await page.addInitScript(() => addEventListener("queens-error", ({ detail }) => console.error(detail.message)));

  // The site's folder is called queens, so a page beside it finds it as the manual says.
  const address = new URL("../snippet.html", baseURL).href;
  for (const snippet of snippets) {
    await page.route(address, (route) =>
      route.fulfill({ contentType: "text/html", body: `<!doctype html>${snippet}` }),
    );
    await page.goto(address);
    await wakeAll(page);
    if (snippet.includes("<iframe")) {
      await expect(square(page, "r1c2")).toHaveAccessibleName("Row 1, column 2, queen");
      // This host sends no CORS header, and the manual says what follows.
      expect(errors.splice(0)).toEqual([expect.stringContaining("CORS"), expect.stringContaining("ERR_FAILED")]);
    } else if (snippet.includes("<output>")) {
      for (const name of ["r2c4", "r3c1", "r4c3"]) await square(page, name).click();
      await expect(page.locator("output")).toHaveText("Full marks");
    } else {
      await expect(page.locator("queens-board .live")).not.toHaveCount(0);
    }
  }
});
