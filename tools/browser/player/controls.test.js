// The buttons, the keyboard and the address.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, paused, press, seen } from "./page.js";

const isPlaying = async (page) =>
  (await page.locator("#play").getAttribute("aria-label")) === "Pause";
const hash = (page) => page.evaluate(() => location.hash);

test("the keyboard, the slider and the step box reach any step", async (t) => {
  const page = await open(t, ["8", "--method", "flags"]);
  assert.equal((await press(page, "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft")).step, 1);
  assert.deepEqual((await press(page, "n", "n", "p")).found, ["0 4 7 5 2 6 1 3"]);
  const end = await press(page, "End", "ArrowRight", "n");
  assert.deepEqual([end.counters, end.found.length], [[15720, 2056, 92], 92]);
  await page.getByRole("button", { name: /^Solution 92:/ }).click();
  assert.match((await seen(page)).story, /^Solution 92: columns 7 3 0 2 5 1 6 4/);
  assert.equal((await press(page, "Home")).step, 0);

  await press(page, ..."++++++++-", "Space");
  assert.equal(await page.getByLabel("Speed").inputValue(), "1000");
  await page.getByText("Solution 1: columns").waitFor();
  await paused(page);

  await page.getByLabel("Position in the search").fill("12345");
  assert.equal((await press(page, "ArrowRight")).step, 12346);
  await page.getByLabel("Step", { exact: true }).fill("99999999");
  assert.deepEqual(await press(page, "Enter"), end);
});

test("pause stops the search", async (t) => {
  const page = await open(t, ["12", "--method", "scan"]);
  await page.getByLabel("Speed").selectOption("1000");
  await page.getByLabel("Pause at solutions").uncheck();
  await click(page, "Play");
  await page.waitForFunction(() => document.getElementById("step").valueAsNumber > 10);
  await click(page, "Pause");
  const { step } = await seen(page);
  await page.waitForTimeout(200);
  assert.equal((await seen(page)).step, step);
});

test("the address follows the step, so a reload keeps it", async (t) => {
  const page = await open(t, ["8"]);
  const visits = await page.evaluate(() => history.length);
  await click(page, "Next solution");
  const before = await seen(page);
  assert.deepEqual([before.step, await hash(page)], [332, "#332"]);
  await page.reload();
  assert.deepEqual(await seen(page), before);
  await press(page, "ArrowRight");
  assert.equal(await hash(page), "#333");
  await press(page, "Home");
  assert.deepEqual([await hash(page), await page.evaluate(() => history.length)], ["", visits]);
});

test("the address keeps up with playing, and with more steps than a browser allows", async (t) => {
  const page = await open(t, ["4"], { hash: "#3" });
  await click(page, "Play");
  await page.waitForFunction(() => Number(location.hash.slice(1)) > 4);
  await press(page, "Home");
  await page.evaluate(() => {
    const presses = [...Array(110).fill(["forward", "back"]).flat(), "last"];
    for (const id of presses) document.getElementById(id).click();
  });
  await page.waitForFunction(() => location.hash === "#50");
});

test("an address that names no step opens at the nearest", async (t) => {
  const page = await open(t, ["4"], { hash: "#board" });
  assert.equal((await seen(page)).step, 0);
  await page.evaluate(() => location.assign("#999"));
  await page.waitForFunction(() => location.hash === "#50");
});

test("coming back to the page restores the board with the controls", async (t) => {
  const page = await open(t, ["8"]);
  const before = await press(page, "n");
  await page.goto("about:blank");
  await page.goBack();
  assert.deepEqual([await seen(page), await page.locator("#scrub").inputValue()], [before, "332"]);
  assert.equal(before.queens.length, 8);
});

for (const attributes of ['sandbox="allow-scripts"', 'name="trusted"']) {
  test(`the page plays in a notebook's frame with ${attributes}`, async (t) => {
    const page = await open(t, ["8"], { iframe: attributes });
    const frame = page.frames()[1];
    await click(frame, "Next solution");
    await frame.getByLabel("One-letter shortcuts").uncheck();
    await click(frame, "Step forward");
    assert.deepEqual([(await seen(frame)).step, await hash(page)], [333, ""]);
    // The next test gets this tab, and what it has stored.
    await frame.getByLabel("One-letter shortcuts").check();
  });
}

test("a double click on a solution leads to that solution", async (t) => {
  const page = await open(t, ["8"]);
  await press(page, "End");
  await page.getByRole("button", { name: /^Solution 50:/ }).dblclick({ delay: 50 });
  const { story, found } = await seen(page);
  assert.match(story, /^Solution 50:/);
  assert.deepEqual([found.length, await page.locator("#found .ahead").count()], [50, 42]);
});

test("Space plays and pauses wherever a click has left the focus", async (t) => {
  const page = await open(t, ["12"], { hash: "#9" });
  for (const control of ["#first", "#step", "#linger", "#scrub", "summary >> nth=0", "#speed"]) {
    await (control === "#speed" ? page.focus(control) : page.click(control));
    await press(page, "k");
    assert(await isPlaying(page), control);
    await page.waitForFunction(() => document.getElementById("step").valueAsNumber > 0);
    assert((await press(page, "Space")).step > 0 && !(await isPlaying(page)), control);
    await press(page, "Space");
    assert(await isPlaying(page), control);
    await press(page, "Space");
  }
  assert.equal(await page.isChecked("#linger"), false);
});

test("the step box and the speed keep only the keys that they need", async (t) => {
  const page = await open(t, ["8"]);
  await page.focus("#speed");
  assert.equal((await press(page, "n", "ArrowRight", "ArrowDown")).step, 333);
  assert.equal(await page.inputValue("#speed"), "4");
  await page.fill("#step", "13");
  assert.equal((await press(page, "ArrowLeft", "2", "Enter", "ArrowRight")).step, 124);
  await page.fill("#step", "333");
  assert.equal((await press(page, "p")).step, 332);
});

test("Space still works a control that Tab has reached", async (t) => {
  const page = await open(t, ["8"], { hash: "#9" });
  await page.focus("#scrub");
  assert.equal((await press(page, "Tab", "Space")).step, 0);
  await press(page, "k", "Space");
  assert(!(await isPlaying(page)));
  await page.focus("#speed");
  await press(page, "Tab", "Space");
  assert(!(await page.isChecked("#linger")) && !(await isPlaying(page)));
});

test("the one-letter shortcuts can be turned off, and stay off", async (t) => {
  const page = await open(t, ["8"]);
  await page.getByLabel("One-letter shortcuts").uncheck();
  await page.goto("about:blank");
  await page.goBack();
  assert.equal((await press(page, "n", "k", "+", "ArrowRight")).step, 1);
  assert.deepEqual([await isPlaying(page), await page.inputValue("#speed")], [false, "2"]);
  await page.getByLabel("One-letter shortcuts").check();
  assert.equal((await press(page, "n")).step, 332);
});

test("playing says that it has paused at a solution", async (t) => {
  const page = await open(t, ["4"]);
  await page.getByLabel("Speed").selectOption("100");
  for (const story of [/^Solution 1: .* Paused/, /^Solution 2: .* Paused/, /search is over/]) {
    await click(page, "Play");
    await paused(page);
    assert.match((await seen(page)).story, story);
  }
});
