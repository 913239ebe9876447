// By keyboard alone, on a phone, in the dark, and as a screen reader finds it.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { barriers } from "../chromium.js";
import { PAGE } from "./module.js";
import { address, click, open, says, square, squares, tab, ways } from "./page.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, selector) {
  for (let stops = 0; stops < 40; stops++) {
    await press(page, "Tab");
    if (await page.evaluate((it) => document.activeElement.matches(it), selector)) return;
  }
  assert.fail(`Tab does not reach ${selector}`);
}

test("the file is small enough to send", () => {
  assert(statSync(PAGE).size <= 2_000_000);
});

test("a board is played and a map painted by keyboard alone", async (t) => {
  const page = await open(t, "#n=4");
  await tabTo(page, "[role=gridcell]");
  await press(page, "ArrowUp", "b", "ArrowRight", "Enter", "ArrowDown", "End", "q");
  await press(
    page,
    "ArrowDown",
    "Space",
    "Delete",
    "Home",
    "Space",
    "Control+z",
    "Control+Shift+z",
  );
  assert.equal(await address(page), "#n=4&queens=1-2,2-4,3-1&blocked=1-1");
  await tabTo(page, "#hint");
  await press(page, "Enter");
  await says(page, "#note", "Try row 4, column 3.");
  await tabTo(page, "[role=gridcell]");
  await press(page, "Enter");
  assert.equal(await ways(page), "Solved!");

  await tabTo(page, "[role=tab]");
  await press(page, "ArrowLeft", "ArrowLeft");
  await tabTo(page, "#blank");
  await press(page, "Enter");
  await tabTo(page, "[role=gridcell]");
  await press(page, "b", "ArrowUp", "c", "ArrowUp", "d", "ArrowUp", "Enter");
  assert.equal(await address(page), "#n=4&rules=regions&map=AABAAADAAACAAABA&part=regions");
  assert.match(await square(page, 2, 3).getAttribute("aria-label"), /empty, region D$/);
});

for (const [colorScheme, viewport] of [
  ["light", { width: 1280, height: 720 }],
  ["dark", { width: 320, height: 640 }],
]) {
  test(`every part fits ${viewport.width} pixels, ${colorScheme}, with no barrier`, async (t) => {
    const page = await open(t, "#n=5&queens=1-1", { colorScheme, viewport, hasTouch: true });
    const inspect = async () => {
      assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.equal(await page.locator("[hidden]:visible, [hidden] :visible").count(), 0);
      assert.deepEqual(await barriers(page), []);
    };
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(background.match(/\d+/)) < 128, colorScheme === "dark");
    await square(page, 2, 2).tap();
    assert.deepEqual(await squares(page, "queen under attack"), ["1-1", "2-2"]);
    await click(page, "Hint");
    await says(page, "#note", "Take back");
    await inspect();

    await tab(page, "Watch");
    await page.locator("iframe").waitFor();
    await inspect();
    await tab(page, "Check");
    await page.getByText("If the text is misread").click();
    await page.locator("#answers").fill("1 2 3 4\n2 4 1 3\n2 4 1 3");
    await click(page, "Check it");
    await says(page, "#verdict", "Wrong");
    await inspect();
    await tab(page, "Count");
    await click(page, "Start counting");
    await says(page, "#counts", "0 solutions");
    await inspect();
    await tab(page, "Regions");
    await click(page, "Paint a new one");
    await click(page, "Use this map");
    await says(page, "#message", /./);
    await inspect();
  });
}
