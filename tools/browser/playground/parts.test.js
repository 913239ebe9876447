// Each of the five parts, as a reader uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { queens } from "../command.js";
import {
  ANSWER,
  arrives,
  bring,
  check,
  click,
  enter,
  headline,
  MAP,
  ON_MAP,
  open,
  SERVED,
  says,
  square,
  squares,
  tab,
} from "./page.js";

const grouped = (count) => BigInt(count).toLocaleString("en");
const shownColumns = async (page) =>
  /columns ([\d ]+)/.exec(await says(page, "#note", "columns"))[1];

/** What a button would save. Playwright is not told of Firefox's downloads, so none is started. */
async function saved(page, button) {
  await page.evaluate(() => {
    globalThis.saving = new Promise((resolve) => {
      URL.createObjectURL = resolve;
      HTMLAnchorElement.prototype.click = () => {};
    });
  });
  await click(page, button);
  return page.evaluate(async () => (await globalThis.saving).text());
}

async function play(page) {
  assert.equal(await headline(page), "92 solutions");
  await enter(page, "Size", 10);
  await square(page, 1, 3).click();
  await square(page, 7, 7).click({ button: "right" });
  const board = [10, "--queen=1,3", "--block=7,7"];
  assert.equal(await headline(page), `${queens(["count", ...board])} ways to finish`);
  assert.equal((await squares(page, "attacked")).length, 27);

  await page.getByLabel("Heat map").check();
  await headline(page);
  const heat = JSON.parse(queens(["heatmap", ...board, "--json"]))
    .rows.slice(1)
    .flat();
  assert.deepEqual(
    await page.locator("#drawing .share").allTextContents(),
    heat.filter((value) => value !== "0"),
  );
  const picture = await saved(page, "Save SVG");
  assert.equal(picture.trimEnd(), queens(["heatmap", ...board, "-o", "-"]));
  assert.equal((await saved(page, "Save PNG")).slice(1, 4), "PNG");

  await square(page, 3, 5).click();
  assert.equal(await headline(page), "No way to finish");
  assert.deepEqual(await squares(page, "queen under attack"), ["1-3", "3-5"]);
  await says(page, "#note", "row 1, column 3 and at row 3, column 5 share a diagonal");
  await click(page, "Hint");
  await says(page, "#note", "row 3, column 5");
  await click(page, "Undo");

  const listing = queens(["list", ...board, "--format=columns"]).split("\n");
  await headline(page);
  await click(page, "Previous solution");
  assert.equal(await shownColumns(page), listing.at(-1));
  await click(page, "Next solution");
  await says(page, "#note", `Solution 1 of ${listing.length}:`);
  await enter(page, "Solution", listing.length + 1);
  await says(page, "#note", `There is no solution ${listing.length + 1}`);
  await enter(page, "Solution", 16);
  await says(page, "#note", `columns ${listing[15]}.`);
  await click(page, "Next solution");
  await says(page, "#note", `Solution 17 of ${listing.length}: columns ${listing[16]}.`);
  await click(page, "Random solution");
  await says(page, "#note", "A random solution");
  assert(listing.includes(await shownColumns(page)));
  await click(page, "Hide");
  await click(page, "Solve");
  await says(page, "#note", "A solution");
  await click(page, "Keep");
  assert.equal(await headline(page), "Solved!");

  await click(page, "Clear");
  await page.getByLabel("Rules").selectOption("knight");
  assert.equal(await headline(page), `${queens(["count", 10, "--rules=knight"])} solutions`);
}

async function watch(page) {
  await enter(page, "Size", 6);
  await square(page, 1, 2).click();
  await tab(page, "Watch");
  for (const method of ["flags", "mrv"]) {
    await page.getByLabel("Method", { exact: true }).selectOption(method);
    await page.locator("#method-name", { hasText: method }).waitFor();
    await click(page, "Next solution");
    await page.getByText("Solution 1: columns 2 4 6 1 3 5").waitFor();
  }
  await page.goBack();
  await arrives(page, "#n=6&queens=1-2");
  await tab(page, "Watch");
  await page.getByLabel("Rules").selectOption("torus");
  await says(page, "#note", "classic rules");
}

async function checking(page) {
  await tab(page, "Check");
  const box = page.getByLabel("What your program printed");
  await check(page, "2 4 6 1 3 5\n3 6 2 5 1 4\n3 6 2 5 1 4\n1 3 5 2 4 6\n");
  assert.match(await says(page, "#said", "✗ Wrong"), /3 right, 1 wrong.*2 missing, 1 repeated/s);
  assert.match(
    await page.locator("#report").innerText(),
    /Board 4, line 4.*Missing 2.*As boards 2, 3/s,
  );
  const drawn = (images) => images.map((image) => image.naturalWidth > 0);
  assert.deepEqual(await page.locator("#report img").evaluateAll(drawn), Array(4).fill(true));
  await click(page, "Open in Play: Board 4, line 4");
  assert.deepEqual(await squares(page, "queen under attack"), ["1-1", "6-6"]);

  await tab(page, "Check");
  const listing = queens(["list", 8, "--format=leetcode"]);
  await bring(page, "drop", "#answers", { text: listing, name: "out.json" });
  await says(page, "#said", /✓ Right.*92 right.*0 missing/);
  await box.fill(queens(["list", 8, "--limit=46", "--format=columns"]));
  await says(page, "#said", "Not checked yet");
  await click(page, "Check it");
  await says(page, "#said", /✗ Incomplete.*46 missing/);
  await says(page, "#report", "Likely cause");

  await enter(page, "Size", 9);
  await page.getByLabel("These answer the board of Play").check();
  await check(page, "351");
  await says(page, "#said", /✗ Wrong.*has 352 solutions/);
}

async function regions(page) {
  await tab(page, "Regions");
  await click(page, "Generate");
  await says(page, "#headline", "0 of 8 queens placed");
  await tab(page, "Regions");
  assert.equal(await headline(page), "1 solution");
  await page.getByText("A map as text").click();
  await click(page, "Write it out");
  const box = page.locator("#map");
  assert.equal(queens(["count", "-", "--rules=regions"], await box.inputValue()), "1");

  await box.fill(MAP);
  await click(page, "Use this map");
  await arrives(page, ON_MAP);
  for (const at of ANSWER) await square(page, ...at).dblclick();
  assert.equal(await headline(page), "Solved!");

  await tab(page, "Regions");
  await click(page, "Paint a new one");
  assert.equal(await headline(page), "1 of 5 regions");
  for (const [row, letter] of [..."BCDE"].entries()) {
    await page.getByRole("radio", { name: letter, exact: true }).check();
    await square(page, row + 2, 1).hover();
    await page.mouse.down();
    const { x, y, width } = await square(page, row + 2, 5).boundingBox();
    await page.mouse.move(x + width / 2, y + width / 2, { steps: 2 });
    await page.mouse.up();
  }
  const rows = [..."ABCDE"].map((letter) => letter.repeat(5)).join("\n");
  assert.equal(
    await headline(page),
    `${queens(["count", "-", "--rules=regions"], rows)} solutions`,
  );
  await click(page, "Undo");
  await arrives(page, "#n=5&rules=regions&map=AAAAABBBBBCCCCCDDDDDAAAAA&part=regions");
}

async function count(page) {
  await enter(page, "Size", 23);
  await tab(page, "Count");
  await enter(page, "Workers", 2);
  await click(page, "Start counting");
  await says(page, "#headline", "Counting…");
  await tab(page, "Play");
  await square(page, 1, 1).click();
  await page.keyboard.press("Escape");
  await tab(page, "Count");
  await click(page, "Stop counting");
  await says(page, "#note", "stopped");

  await enter(page, "Size", 18);
  await enter(page, "Workers", 3);
  await click(page, "Start counting");
  await says(
    page,
    "#counts",
    new RegExp(`${grouped(queens(["count", 18]))} solutions.*on 3 workers`),
  );
}

for (const part of [play, watch, checking, regions, count]) {
  test(`${part.name}, from a file`, async (t) => part(await open(t)));
}

test("the page and its workers run from a server too", async (t) => {
  const page = await open(t, "#n=6", { origin: SERVED });
  await headline(page);
  await click(page, "Next solution");
  await says(page, "#note", "Solution 1 of 4: columns 2 4 6 1 3 5.");
});
