import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/game.js";
import { countFrames, framesDuring } from "./support/screen.js";

const sample = (name) => readFileSync(new URL(`../../solver/notation/testdata/forms/${name}`, import.meta.url));

test("the Check tab takes typed, pasted, opened and dropped text", async ({ game, page }) => {
  await game.open("mode=check");
  const box = page.getByRole("textbox", { name: "Your program's output" });
  await box.click();
  await page.keyboard.type("1 2 3 4\n<b>done</b>");
  await expect(game.status).toContainText("0 of 1 board is a solution");
  await expect(box).toHaveValue("1 2 3 4\n<b>done</b>");
  await expect(page.getByRole("button", { name: /Line 1\. 6 conflicts/ })).toBeAttached();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const choose = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.button("Open file").click()]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  };
  await choose("a.txt", sample("gbk-crlf.txt"));
  await expect(page.getByText("From a.txt, in GBK")).toBeAttached();
  await game.expectQueens("r1c2 r2c4 r3c1 r4c3");
  await choose("picture.png", Buffer.from([0x89, 0xff, 0xff, 0xff]));
  await expect(game.status).toContainText("It is not text in UTF-8");
  await choose("big.txt", Buffer.alloc((16 << 20) + 1, "1"));
  await expect(game.status).toContainText("16 MiB");

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "2 4 1 3\n".repeat(20_000));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(game.status).toContainText("19,999 repeat an earlier one");

  await game.tab("Play").click();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "b.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...sample("powershell-utf16.txt")],
  );
  await expect(game.status).toContainText("4 of 4 boards are solutions. None is missing.");
});

test("a symbol that the game's fonts lack is drawn as itself", async ({ game, page }) => {
  await page.addInitScript(countFrames);
  await game.open("mode=check");
  const reading = page.locator("[data-id=reading]");
  const pictureOf = async (queen) => {
    const text = ".Q..\n...Q\nQ...\n..Q.".replaceAll("Q", queen);
    await page.getByRole("textbox", { name: "Your program's output" }).fill(text);
    await expect(reading).toContainText(queen);
    await reading.scrollIntoViewIfNeeded();
    await expect.poll(() => framesDuring(page, 250)).toBe(0);
    return (await reading.screenshot()).toString("base64");
  };
  const star = await pictureOf("★");
  expect(await pictureOf("♥")).not.toBe(star);
  expect(await pictureOf("★")).toBe(star);
});
