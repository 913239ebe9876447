// The page in windows of every shape, by day and by night.

import assert from "node:assert/strict";
import { test } from "node:test";
import { barriers } from "../browser.js";
import { open } from "./page.js";

const LONG_TITLE = "Lesson three, in which eight queens are placed on a board. ".repeat(6);

/** Those of the board, its key, the story and the buttons that are not wholly in view. */
function outOfView(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("#board, #key, #story, .buttons button")]
      .filter((element) => {
        const { top, bottom, left, right } = element.getBoundingClientRect();
        const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        const inside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
        return !inside || !element.contains(uppermost);
      })
      .map((element) => element.id),
  );
}

for (const [width, height] of [
  [844, 390],
  [667, 375],
  [360, 640],
  [768, 1024],
  [900, 600],
  [1366, 650],
]) {
  test(`the board and the buttons stay in view at ${width}×${height}`, async (t) => {
    const puzzle = ["8", "--queen", "2,2", "--block", "5,4", "--method", "forward"];
    const options = { viewport: { width, height }, hash: "#8" };
    const page = await open(t, [...puzzle, "--steps", "99", "--title", LONG_TITLE], options);
    assert(await page.getByText("it is cut after 99 steps").isVisible());
    assert.deepEqual(await outOfView(page), []);
    const board = await page.locator("#board .light-squares").boundingBox();
    const key = await page.locator("#key").boundingBox();
    assert(board.width > 160 && key.x - board.x - board.width < 60);
    const story = await page.locator("#story").boundingBox();
    assert(key.y + key.height <= story.y || key.x + key.width <= story.x);

    for (const panel of ["#memory", "#history", ".help"]) {
      await page.locator(panel).evaluate((element) => element.scrollIntoView(false));
      assert.deepEqual(await outOfView(page), [], panel);
    }
  });
}

test("the key names the marks of the method and of the puzzle", async (t) => {
  const key = async (...args) => (await open(t, args)).locator("#key li").allTextContents();
  assert.deepEqual(await key("6"), ["masked", "safe", "taken back"]);
  const puzzle = await key("6", "--method", "scan", "--queen", "1,2", "--block", "6,6");
  assert.deepEqual(puzzle.slice(-3), ["given", "ruled out by given", "blocked"]);
});

for (const method of ["flags", "mrv", "min-conflicts"]) {
  test(`no step of ${method} moves the buttons or the panels on a phone`, async (t) => {
    const page = await open(t, ["12", "--method", method], {
      viewport: { width: 360, height: 640 },
    });
    const places = await page.evaluate(() => {
      const found = new Set();
      for (let step = 0; step < 60; step++) {
        found.add(
          ["play", "code"]
            .map((id) => document.getElementById(id).getBoundingClientRect().y)
            .join(),
        );
        document.getElementById("forward").click();
      }
      return [...found];
    });
    assert.equal(places.length, 1, String(places));
  });
}

for (const [method, size, width, colorScheme] of [
  ["pairwise", "6", 1280, "light"],
  ["flags", "6", 1280, "dark"],
  ["scan", "32", 320, "light"],
  ["bitmask", "20", 320, "dark"],
  ["forward", "32", 320, "dark"],
  ["mrv", "8", 1280, "light"],
  ["min-conflicts", "8", 1280, "dark"],
  ["min-conflicts", "20", 320, "light"],
]) {
  test(`${method} fits ${width} pixels and is accessible in ${colorScheme} mode`, async (t) => {
    const options = { viewport: { width, height: 720 }, colorScheme, hash: "#252" };
    const page = await open(t, [size, "--method", method, "--steps", "2000"], options);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(background.match(/\d+/)) < 128, colorScheme === "dark");
    assert.deepEqual(await barriers(page), []);
  });
}
