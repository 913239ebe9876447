// What one part of the page does to another: nothing stale stays, and nothing wanted is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { queens } from "../command.js";
import {
  ANSWER,
  address,
  arrives,
  check,
  click,
  enter,
  headline,
  middle,
  ON_MAP,
  open,
  says,
  square,
  squares,
  tab,
  type,
} from "./page.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a count or an empty list is checked against the size on show, until that changes", async (t) => {
  const page = await open(t, "#part=check");
  for (const none of ["[]", "0"]) {
    await check(page, none);
    await says(page, "#said", /✗ Wrong.*size 8 has 92 solutions/);
  }
  await check(page, "92");
  await says(page, "#said", /✓ Right.*92 is right for the board of size 8/);
  await enter(page, "Size", 9);
  assert.equal(await headline(page), "Not checked yet");
  assert(await page.locator("#report").isHidden());

  await check(page, "2 4 1 3");
  await says(page, "#headline", "✓ Right");
  await enter(page, "Size", 10);
  assert.equal(await headline(page), "✓ Right");
  await page.getByLabel("Rules").selectOption("torus");
  assert.equal(await headline(page), "Not checked yet");
});

test("a message about a misread text names the page's controls", async (t) => {
  const page = await open(t, "#part=check");
  await check(page, ". ~ . .\n. . . Q\nQ . . .\n. . Q .");
  const message = await says(page, "#note", "with the setting Marks '~=queen'");
  assert.doesNotMatch(message, /--/);
  await page.getByText("Settings, for a text").click();
  await enter(page, "Marks", "'~=queen'");
  await says(page, "#headline", "✓ Right");
});

test("a classic listing is right while a map is on the board, whose answer stays hidden", async (t) => {
  const page = await open(t, "#n=6&part=regions");
  await click(page, "Generate");
  await says(page, "#headline", "0 of 6 queens");
  await tab(page, "Check");
  await check(page, queens(["list", 6]));
  await says(page, "#said", /✓ Right.*4 right/);
  assert.equal(await page.locator("#report img").count(), 0);
});

test("two presses of a pointer that does not move give solutions 1 and 2", async (t) => {
  const page = await open(t, "#n=10");
  await headline(page);
  const at = await middle(button(page, "Next solution"));
  await page.mouse.click(...at);
  await says(page, "#note", "Solution 1 ");
  await page.mouse.click(...at);
  await says(page, "#note", "Solution 2 of 724");
  await page.mouse.dblclick(...at);
  await says(page, "#note", "Solution 4 of 724");
});

test("an arrow goes on from the number that was typed", async (t) => {
  const page = await open(t);
  await headline(page);
  await type(page, "Solution", 50);
  await click(page, "Next solution");
  await says(page, "#note", "Solution 51 of 92");
  // As in Safari, where a press leaves the focus in the field.
  await type(page, "Solution", 70);
  await button(page, "Next solution").evaluate((next) => next.click());
  await says(page, "#note", "Solution 71 of 92");
});

test("nothing is counted or generated while the size is impossible", async (t) => {
  const page = await open(t, "#part=count");
  await type(page, "Size", 40);
  await click(page, "Start counting");
  await says(page, "#note", "from 1 to 32, not “40”");
  assert.equal(await page.locator("#start-count").innerText(), "Start counting");
  await tab(page, "Regions");
  await click(page, "Generate");
  await says(page, "#note", "not “40”");
  assert.equal(await page.locator("#counts li").count(), 0);
  assert.equal(await address(page), "#n=8&part=regions");
});

test("a long count stays while its heat map is worked out", async (t) => {
  const page = await open(t);
  // All but the count itself is asked of a far larger board, so the page finds it slow.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (order) {
      const request = order.request && JSON.parse(order.request);
      const isSlow = request && (request.ask === "heat" || !request.patient);
      post.call(this, isSlow ? { request: JSON.stringify({ ...request, size: 23 }) } : order);
    };
  });
  await square(page, 1, 1).click();
  await click(page, "Work it out");
  const count = await says(page, "#headline", "ways to finish");
  await page.getByLabel("Heat map").check();
  await says(page, "#note", "Working out the heat map");
  await says(page, "#outcome", "Heat map…");
  assert.equal(await page.locator("#headline").innerText(), count);
  await click(page, "Cancel");
  assert.equal(await headline(page), count);
});

test("a map that is being painted stays blank at another size, and Play does not paint", async (t) => {
  const page = await open(t, "#n=4&part=regions");
  await click(page, "Paint a new one");
  await enter(page, "Size", 2);
  assert.equal(await headline(page), "1 of 2 regions");
  await enter(page, "Size", 4);
  assert.equal(await headline(page), "1 of 4 regions");
  await square(page, 1, 1).click();
  await tab(page, "Play");
  await square(page, 2, 2).click();
  assert.equal(await address(page), "#n=4&rules=regions&blocked=2-2&map=BAAAAAAAAAAAAAAA");
});

test("Watch keeps its method, seed and step through a reload and a visit elsewhere", async (t) => {
  const page = await open(t, "#part=watch");
  const shown = () =>
    Promise.all([
      page.locator("#method").inputValue(),
      page.locator(".idea").innerText(),
      page.locator("#step").inputValue(),
      page.locator("#board").getAttribute("aria-label"),
    ]);
  for (const method of ["mrv", "min-conflicts"]) {
    await page.locator("#method").selectOption(method);
    await says(page, "#method-name", method);
    if (method === "min-conflicts") {
      await click(page, "Another seed");
      await says(page, ".idea", /The seed is [1-9]/);
    }
    await enter(page, "Step", 3);
    const before = await shown();
    assert.deepEqual([before[0], before[2]], [method, "3"]);
    await tab(page, "Play");
    await tab(page, "Watch");
    assert.deepEqual(await shown(), before);
    await page.reload();
    await says(page, "#method-name", method);
    assert.deepEqual(await shown(), before);
  }
});

test("Space plays as soon as Watch is open, and only there", async (t) => {
  const page = await open(t);
  await tab(page, "Watch");
  await page.locator("#story").waitFor();
  assert.equal(await page.locator("iframe").count(), 0);
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
  await tab(page, "Count");
  const step = await page.locator("#step").inputValue();
  await page.keyboard.press("End");
  await tab(page, "Watch");
  await page.keyboard.press("ArrowRight");
  await arrives(page, `#n=8&part=watch&step=${Number(step) + 1}`);
  assert(await button(page, "Play").isVisible());
});

test("Play and Watch give a clash the same rows", async (t) => {
  const page = await open(t, "#n=4&queens=1-1,3-3");
  await says(page, "#note", "row 1, column 1 and at row 3, column 3");
  await tab(page, "Watch");
  await says(page, "#conflict", "row 1, column 1 and in row 3, column 3");
  assert.equal((await page.locator("#board .coordinate").allTextContents()).join(""), "11223344");
});

test("a count that ends while another part is open gives a sign", async (t) => {
  const page = await open(t, "#n=12&part=count");
  await page.evaluate(() => {
    for (const id of ["start-count", "play-tab"]) document.getElementById(id).click();
  });
  await says(page, "#note", /count has finished.*14,200 solutions/);
  await tab(page, "Count finished");
  assert.equal(await headline(page), "14,200 solutions");
  assert(await page.locator("#count-sign").isHidden());
});

test("a clash on a torus is drawn along its wrapped diagonal", async (t) => {
  const page = await open(t, "#n=7&rules=torus");
  await square(page, 1, 1).click();
  await square(page, 2, 7).click();
  const isOnLine = (points) =>
    page
      .locator(".clash")
      .evaluate(
        (line, points) => points.map((it) => line.isPointInStroke(new DOMPoint(...it))),
        points,
      );
  // It leaves by the left edge and comes back by the right, and keeps off the squares between.
  assert.deepEqual(
    await isOnLine([
      [10, 90],
      [690, 110],
      [350, 100],
    ]),
    [true, true, false],
  );
});

test("the link holds the puzzle and not its answer", async (t) => {
  const link = async (page) => {
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(globalThis, { copied: text });
    });
    await click(page, "Copy the link");
    return page.evaluate(() => new URL(globalThis.copied).hash);
  };
  let page = await open(t, "#n=6&queens=1-2&blocked=1-1");
  await click(page, "Solve");
  await says(page, "#note", "A solution");
  assert.deepEqual(
    [await link(page), await address(page)],
    Array(2).fill("#n=6&queens=1-2&blocked=1-1"),
  );
  await click(page, "Keep");
  assert.equal(await link(page), "#n=6&blocked=1-1");

  page = await open(t, `${ON_MAP}&queens=${ANSWER[0].join("-")}`);
  assert.equal((await squares(page, "queen")).length, 1);
  assert.equal(await link(page), ON_MAP);
});

test("a greyed button does nothing, even where ariaDisabled is unknown", async (t) => {
  const page = await open(t, "#part=regions");
  await page.evaluate(() => delete Element.prototype.ariaDisabled);
  await page.mouse.click(...(await middle(button(page, "Play this map"))));
  assert.equal(await address(page), "#part=regions");
});
