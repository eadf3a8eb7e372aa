import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/game.js";
import { colourAt } from "./support/screen.js";

const backgrounds = { light: "#f6f4ef", dark: "#14171d" };
const systems = [
  {
    locale: "en-US",
    colorScheme: "light",
    tag: "en",
    tabs: ["Play", "Solutions", "Learn", "Puzzles", "Check"],
    tools: ["Share", "Settings", "? Help"],
  },
  {
    locale: "zh-CN",
    colorScheme: "dark",
    tag: "zh-Hans",
    tabs: ["摆棋", "全部解", "算法", "谜题", "检查"],
    tools: ["分享", "设置", "? 帮助"],
  },
];

// What each tab says once it is ready. Check has nothing to say until it is given text.
const statuses = [/./, /\[/, /./, /./, ""];

const expectTheme = (page, theme) => expect.poll(() => colourAt(page, { x: 2, y: 2 })).toBe(backgrounds[theme]);

async function expectAccessible(page, place) {
  // Legacy mode opens no second page for each run.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  expect.soft(found, place).toEqual([]);
}

for (const { locale, colorScheme, tag, tabs, tools } of systems) {
  test.describe(`on a ${colorScheme} ${locale} system`, () => {
    test.use({ locale, colorScheme });

    test("the game follows the system, and axe finds no violation in any tab or dialog", async ({ game, page }) => {
      await game.open("size=5&queens=r1c1,r2c2&marks=r3c1&blocked=r4c1&unknown=1");
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.getByRole("tab")).toHaveText(tabs);
      await expectTheme(page, colorScheme);
      for (const [index, name] of tabs.entries()) {
        await game.tab(name).click();
        await expect(game.tab(name)).toHaveAttribute("aria-selected", "true");
        await expect(game.status).toHaveText(statuses[index]);
        await expectAccessible(page, name);
      }
      for (const name of tools) {
        await game.button(name).click();
        await expect(game.dialog).toBeVisible();
        await expectAccessible(page, name);
        await game.press("Escape");
      }
    });
  });
}

test("the theme changes with the system, and Settings outrank it for good", async ({ game, page }) => {
  await game.open();
  await page.emulateMedia({ colorScheme: "dark" });
  await expectTheme(page, "dark");
  await game.button("Settings").click();
  await page.getByRole("radio", { name: "Light" }).click();
  await page.getByRole("radio", { name: "中文" }).click();
  await expect(game.dialog).toHaveAccessibleName("设置");
  await game.reload();
  await expect(page).toHaveTitle("N 皇后");
  await expect(game.square(2, 5)).toHaveAccessibleName("第 2 行第 5 列");
  await expectTheme(page, "light");
});
