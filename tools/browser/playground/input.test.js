// The address, and input that is bad or that looks like markup.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  address,
  arrives,
  bring,
  check,
  click,
  enter,
  headline,
  open,
  says,
  square,
  squares,
  tab,
} from "./page.js";

const MARKUP = "<img src=x onerror=alert(1)>";

test("the address holds the board, and Back, Forward and undo follow it", async (t) => {
  const page = await open(t);
  await square(page, 2, 3).click();
  await square(page, 5, 5).click({ button: "right" });
  assert.equal(await address(page), "#n=8&queens=2-3&blocked=5-5");

  for (const hash of ["#n=8&queens=2-3", ""]) {
    await page.goBack();
    assert.equal(await address(page), hash);
  }
  assert.equal(await headline(page), "92 solutions");
  await page.goForward();
  assert.deepEqual(await squares(page, "queen"), ["2-3"]);
  await enter(page, "Size", 5);
  await click(page, "Undo");
  assert.equal(await address(page), "#n=8&queens=2-3");
  await click(page, "Redo");
  assert.equal(await headline(page), "10 solutions");
});

test("an address may show a solution", async (t) => {
  const page = await open(t, "#n=4&queens=1-2&solution=2,4,1,3");
  assert.deepEqual(await squares(page, "queen of the solution"), ["2-4", "3-1", "4-3"]);
});

test("the address keeps up with more changes than a browser allows", async (t) => {
  const page = await open(t, "#n=4");
  await square(page, 1, 1).evaluate((cell) => {
    for (let press = 0; press < 250; press++) cell.click();
    cell.nextSibling.click();
  });
  await arrives(page, "#n=4&queens=1-2");
  assert.equal(await headline(page), "1 way to finish");
});

test("a damaged address gets a message, and the board stays", async (t) => {
  const page = await open(t, "#n=nine");
  await says(page, "#note", "from 1 to 32, not “nine”");
  await square(page, 1, 2).click();
  for (const [hash, cause] of [
    ["n=0", "not “0”"],
    ["n=33", "not “33”"],
    ["n=1e1", "not “1e1”"],
    ["n=4&n=5", "“n” twice"],
    ["size=4", "“size” is none of its fields"],
    ["%E0%A4%A", "is none of its fields"],
    ["n=4&queens=5-1", "“5-1” is no square"],
    ["n=4&blocked=1-", "“1-” is no square"],
    ["n=4&queens=1-1&blocked=1-1", "a square twice"],
    ["rules=constructor", "no rules called"],
    ["part=more", "no part called"],
    ["method=guess", "no method called"],
    ["step=-1", "“-1” is no seed or step"],
    ["seed=4294967296", "is no seed or step"],
    ["given=1-1", "a given square is empty"],
    ["n=1&rules=regions&map=A&colours=url(x)", "its colours are not"],
    ["n=2&map=AABB", "not rules=regions"],
    ["n=2&rules=regions&map=AAB", "3 squares, not 4"],
    ["n=2&rules=regions&map=AABC", "“C” is no region"],
    ["n=4&solution=1,2,3,4", "does not solve"],
    ["n=4&solution=2,4,1", "does not solve"],
    ["n=4&queens=1-3&solution=2,4,1,3", "does not solve"],
    [`n=${"9".repeat(10_000)}`, "99…”"],
    [`rules=${MARKUP}`, MARKUP],
  ]) {
    await page.evaluate((hash) => location.assign(`#${hash}`), hash);
    await says(page, "#note", cause);
    await page.locator("#act").evaluate((dismiss) => dismiss.click());
  }
  assert.deepEqual(
    [await squares(page, "queen"), await headline(page)],
    [["1-2"], "8 ways to finish"],
  );
});

test("an impossible number gets a message, and the board stays", async (t) => {
  const page = await open(t, "#n=6&queens=1-2");
  for (const size of ["0", "33", "-4", "6.5", ""]) {
    await enter(page, "Size", size);
    await says(page, "#note", "from 1 to 32");
    await click(page, "Dismiss");
    assert.equal(await page.getByLabel("Size", { exact: true }).inputValue(), "6");
  }
  await enter(page, "Solution", "0");
  await says(page, "#note", "numbered from 1");
  await enter(page, "Solution", "9".repeat(37));
  await says(page, "#note", "There is no solution 9,999");
  await tab(page, "Count");
  await enter(page, "Workers", 0);
  await click(page, "Start counting");
  await says(page, "#note", "workers must be from 1");
  assert.equal(await address(page), "#n=6&queens=1-2&part=count");

  await enter(page, "Size", 3);
  await page.getByLabel("Rules").selectOption("regions");
  await says(page, "#note", "size 3");
});

test("a huge paste, a binary file and markup get a message, and stay text", async (t) => {
  const page = await open(t, "#n=6&queens=1-2");
  for (const [part, id] of [
    ["Check", "answers"],
    ["Regions", "map"],
  ]) {
    await tab(page, part);
    if (part === "Regions") await page.getByText("A map as text").click();
    await page.locator(`#${id}`).fill("mine");
    await bring(page, "paste", `#${id}`, { text: "0123456789", times: 5_100_000 });
    await says(page, "#note", "The pasted text has 51 MB");
    const buffer = Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 0xff, 0xfe]);
    await page.locator("#file").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await says(page, "#note", "cannot open that picture");
    await bring(page, "drop", "#status", { text: "\0\x01\x02\x03", name: "a.out" });
    await says(page, "#note", /not text|binary/);
    assert.equal(await page.locator(`#${id}`).inputValue(), "mine");
    assert.match(await address(page), /^#n=6&queens=1-2&part/);
  }
  await page.locator("#map").fill("AAB\nABB\nABB");
  await click(page, "Use this map");
  await says(page, "#note", /2 regions/);
  await bring(page, "drop", "#stage", { text: "colour: 1-1\nAB\nAB", name: "map.txt" });
  assert.doesNotMatch(await says(page, "#note", "colour"), /--/);

  await tab(page, "Check");
  await bring(page, "drop", "#answers", { text: "2 4 1 3", name: MARKUP });
  await says(page, "#report", MARKUP);
  await check(page, MARKUP);
  await says(page, "#note", "<img src=x");
  await bring(page, "paste", "#answers", { text: "2 4 1 3\n", times: 100_000 });
  await says(page, "#said", "100,000 boards of size 4");
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});

test("what would be slow waits to be asked for, and can be cancelled", async (t) => {
  const page = await open(t, "#n=26");
  assert.equal(await headline(page), "It has solutions");
  await says(page, "#note", "Counting would take roughly");
  await click(page, "Work it out");
  await says(page, "#note", "Counting…");
  await page.keyboard.press("Escape");
  assert.equal(await headline(page), "It has solutions");

  await enter(page, "Solution", 10n ** 15n);
  await says(page, "#note", "Finding solution");
  await enter(page, "Size", 6);
  assert.equal(await headline(page), "4 solutions");
});
