// By keyboard alone, on a phone, in the dark, and as a screen reader finds it.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { barriers } from "../browser.js";
import { PAGE } from "./module.js";
import { address, click, headline, open, says, square, squares, tab } from "./page.js";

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
  assert(statSync(PAGE).size <= 2_500_000);
});

test("a picture is saved as a file", async (t) => {
  const page = await open(t, "#n=4");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save PNG")]);
  assert.equal(download.suggestedFilename(), "queens-4.png");
  assert.equal(readFileSync(await download.path(), "latin1").slice(1, 4), "PNG");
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
  await says(page, "#note", "row 4, column 3");
  await tabTo(page, "[role=gridcell]");
  await press(page, "Enter");
  assert.equal(await headline(page), "Solved!");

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
    await says(page, "#note", "row 2, column 2");
    await inspect();

    await tab(page, "Watch");
    await page.locator("#story").waitFor();
    await inspect();
    await tab(page, "Check");
    await page.getByText("Settings, for a text").click();
    await page.locator("#answers").fill("1 2 3 4\n2 4 1 3\n2 4 1 3");
    await click(page, "Check it");
    await says(page, "#said", "Wrong");
    await inspect();
    await tab(page, "Count");
    await click(page, "Start counting");
    await says(page, "#counts", "0 solutions");
    await inspect();
    await tab(page, "Regions");
    await click(page, "Paint a new one");
    await page.getByText("A map as text").click();
    await click(page, "Use this map");
    await says(page, "#note", "empty");
    await inspect();
  });
}
