// The board, its status and its main buttons are on screen together, and no message moves them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, enter, middle, ON_MAP, open, says, square, WINDOWS } from "./page.js";

const HEADER = "[role=tab], #size, #rules";
const ESSENTIALS = {
  Play: "#grid, #status, #play-part .row:not(.minor) > *",
  Watch: "#method, #board, #story, #scrub, .buttons button",
  Check: "#answers, #status, #check-part .row > *",
  Regions: "#grid, #status, #regions-part > .row > *",
  Count: "#grid, #status, #count-part .row > *",
};

/** Where each thing is. It must be wholly in the window, with nothing over it and no word cut off. */
async function places(page, part) {
  const found = await page.locator(`${HEADER}, ${ESSENTIALS[part]}`).evaluateAll((elements) =>
    elements.map((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isInside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
      const isCut = element.matches("button") && element.scrollWidth > element.clientWidth;
      const isSeen = isInside && !isCut && element.contains(uppermost);
      return { id: element.id, isSeen, box: [top, bottom, left, right] };
    }),
  );
  assert(found.length > 10);
  assert.deepEqual(
    found.filter(({ isSeen }) => !isSeen),
    [],
    part,
  );
  return found;
}

/** Playwright's own click may scroll, as no reader should have to. */
const point = async (page, target) => page.mouse.click(...(await middle(target)));
const press = (page, name) => point(page, page.getByRole("button", { name, exact: true }));

/** What makes each part speak. */
const ACTS = {
  async Play(page) {
    await press(page, "Next solution");
    await says(page, "#note", "Solution 1");
    for (const column of [1, 2, 3]) await point(page, square(page, 1, column));
    await press(page, "Hint");
    await page.locator("#status[data-tone=advice]").waitFor();
  },
  async Watch(page) {
    await enter(page, "Size", 6);
    await page.locator('#board[aria-label^="6 by 6"]').waitFor();
    await press(page, "Next solution");
    await says(page, "#story", "Solution 1");
  },
  async Check(page) {
    await page.locator("#answers").fill("1 2 3 4 5 6 7 8\n8 7 6 5 4 3 2 1");
    await press(page, "Check it");
    await says(page, "#headline", "Wrong");
  },
  async Regions(page) {
    await press(page, "Paint a new one");
    await enter(page, "Size", 99);
    await press(page, "Dismiss");
  },
  async Count(page) {
    await enter(page, "Size", 5);
    await page.locator("#rules").selectOption("classic");
    await press(page, "Start counting");
    await says(page, "#headline", "10 solutions");
  },
};

for (const viewport of WINDOWS) {
  test(`every part is whole and still at ${viewport.width}×${viewport.height}`, async (t) => {
    const page = await open(t, "#n=10", { viewport });
    assert((await page.locator("#grid").boundingBox()).width > 300);
    for (const [part, act] of Object.entries(ACTS)) {
      await point(page, page.getByRole("tab", { name: part }));
      if (part === "Watch") await page.locator("#story").waitFor();
      const before = await places(page, part);
      await act(page);
      assert.deepEqual(await places(page, part), before, part);
    }
  });
}

test("a win and a dead end show on the board", async (t) => {
  let page = await open(t, "#n=4&queens=1-2,2-4,3-1");
  await square(page, 4, 3).click();
  await says(page, "#stage", "Solved");
  await click(page, "Clear");
  await square(page, 1, 1).click();
  await says(page, "#stage", "Dead end");

  page = await open(t, `${ON_MAP}&blocked=5-1,5-2,5-3,5-4,5-5`);
  await says(page, "#stage", "Dead end");
  await says(page, "#note", "has no square left");
  assert((await page.locator(".stuck").count()) > 0);
});
