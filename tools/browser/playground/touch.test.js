// Fingers on a phone's screen, and double clicks. Playwright can send neither to Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, click, middle, ON_MAP, open, square, squares, WINDOWS } from "./page.js";

const PHONE = { hasTouch: true, viewport: WINDOWS[0] };

/** Puts a finger down on the first square, moves it to each of the others in one step, and lifts it. */
async function touch(page, path, whileDown) {
  const session = await page.context().newCDPSession(page);
  for (const [index, at] of path.entries()) {
    const [x, y] = await middle(square(page, ...at));
    const type = index === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await whileDown?.();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a quick swipe paints every square that it passes, and is undone as one", async (t) => {
  const page = await open(t, "#n=9&part=regions", PHONE);
  await click(page, "Paint a new one");
  await touch(page, [
    [2, 1],
    [2, 5],
    [2, 9],
  ]);
  assert.deepEqual(
    await squares(page, "region B"),
    [..."123456789"].map((column) => `2-${column}`),
  );
  await touch(page, [
    [9, 4],
    [1, 4],
  ]);
  assert.equal((await squares(page, "region B")).length, 17);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await click(page, "Undo");
  assert.equal((await squares(page, "region B")).length, 9);
});

test("a long press blocks a square, and places no queen", async (t) => {
  const page = await open(t, "#n=6", PHONE);
  const cell = square(page, 2, 3);
  await touch(page, [[2, 3]], () => cell.and(page.locator("[aria-label$=blocked]")).waitFor());
  // Android also asks for a menu while the finger is down.
  await touch(page, [[4, 4]], () => square(page, 4, 4).dispatchEvent("contextmenu"));
  await square(page, 1, 2).tap();
  assert.equal(await address(page), "#n=6&queens=1-2&blocked=2-3,4-4");
});

test("on a map a tap gives a cross, a queen and nothing, and a swipe crosses out", async (t) => {
  const page = await open(t, ON_MAP, PHONE);
  for (const state of ["cross", "queen", "empty", "cross", "queen"]) {
    await square(page, 3, 3).tap();
    assert((await squares(page, state)).includes("3-3"), state);
  }
  await touch(page, [
    [3, 1],
    [3, 5],
  ]);
  assert.deepEqual(await squares(page, "cross"), ["3-1", "3-2", "3-4", "3-5"]);
  await touch(page, [
    [3, 5],
    [3, 2],
  ]);
  assert.deepEqual(
    [await squares(page, "cross"), await squares(page, "queen")],
    [["3-1"], ["3-3"]],
  );
});

test("a double click on a node of the tree leads to its step", async (t) => {
  const page = await open(t, "#n=4&part=watch");
  await click(page, "Go to the end");
  const steps = await page
    .locator("#history .node")
    .evaluateAll((all) => all.map((it) => it.dataset.position));
  let moved = 0;
  for (const step of steps.slice(1, 7)) {
    await page.keyboard.press("End");
    const node = page.locator(`#history [data-position="${step}"]`);
    await node.scrollIntoViewIfNeeded();
    const at = await middle(node);
    await page.mouse.dblclick(...at);
    assert.equal(await page.locator("#step").inputValue(), step);
    moved += await page.evaluate(
      ([at, step]) => {
        const under = document.elementFromPoint(...at).closest("[data-position]");
        return under !== null && under.dataset.position !== step;
      },
      [at, step],
    );
  }
  assert(moved > 0, "no other node came under the pointer");
});
