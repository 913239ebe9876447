// Drives the page that `queens trace` writes, as a person would.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { click, open, seen } from "./browser.js";

const METHODS = ["pairwise", "scan", "flags", "bitmask"];
const SIX = ["1 3 5 0 2 4", "2 5 1 4 0 3", "3 0 4 1 5 2", "4 2 0 5 3 1"];
const paused = (page) => page.getByRole("button", { name: "Play" }).waitFor();

for (const method of METHODS) {
  test(`${method} plays n=6 to its four solutions, and goes back to an empty board`, async (t) => {
    const page = await open(t, ["6", "--method", method]);
    const start = await seen(page);
    assert.deepEqual([start.queens, start.counters, start.found], [[], [0, 0, 0], []]);

    await page.getByLabel("Pause at solutions").uncheck();
    await page.getByLabel("Speed").selectOption("5000");
    await click(page, "Play");
    await page.getByText("the search is over. It found 4 solutions.").waitFor();
    await paused(page);
    const end = await seen(page);
    assert.deepEqual(end.found, SIX);
    assert.deepEqual(end.counters, [method === "bitmask" ? 152 : 894, 152, 4]);

    for (const solution of SIX.toReversed()) {
      await click(page, "Previous solution");
      assert.equal((await seen(page)).queens.map(([, column]) => column).join(" "), solution);
    }
    await page.evaluate(
      (steps) => {
        for (let step = 0; step < steps; step++) document.getElementById("back").click();
      },
      (await seen(page)).step,
    );
    assert.deepEqual(await seen(page), start);
  });
}

// With queens in columns 0 and 2, column 1 of the third row is attacked from the second.
for (const [method, memory, read] of [
  ["pairwise", "02··", "0,0"],
  ["scan", "1000 0010 0000 0000", "1,1 0,1 1,0"],
  ["flags", "1010 1001000 0001100", "0,1 1,1 0,3"],
]) {
  test(`${method} shows the try, its reads, and the queen that refutes it`, async (t) => {
    const shown = await seen(await open(t, ["4", "--method", method], { hash: "#8" }));
    assert.deepEqual([shown.tried, shown.refuter], [[[2, 1]], [[1, 2]]]);
    assert.deepEqual([shown.memory.join(" "), shown.read.join(" ")], [memory, read]);
    assert.match(shown.story, /row 2, column 1: the queen in row 1 attacks it along a diagonal/);
  });

  test(`${method} names a true attacker for every refuted try`, async (t) => {
    const page = await open(t, ["5", "--method", method]);
    const refutations = await page.evaluate(() => {
      const [forward, story] = ["forward", "story"].map((id) => document.getElementById(id));
      const found = [];
      for (; forward.ariaDisabled === "false"; forward.click()) {
        const line = document.querySelector("#board .attack");
        if (story.className !== "refuted") continue;
        const ends = ["y1", "x1", "y2", "x2"].map((end) => (line.getAttribute(end) - 50) / 100);
        found.push([...ends, document.getElementById("board").ariaLabel.split("columns ")[1]]);
      }
      return found;
    });
    assert.equal(refutations.length, 220 - 53);
    for (const [fromRow, fromColumn, row, column, queens] of refutations) {
      assert.equal(Number(queens.split(", ")[fromRow]), fromColumn);
      assert([0, row - fromRow].includes(Math.abs(column - fromColumn)));
    }
  });
}

test("bitmask shows its three masks and a row without a free square", async (t) => {
  const shown = await seen(await open(t, ["4"], { hash: "#4" }));
  assert.deepEqual(shown.memory, ["1010", "0011", "0100", "0000"]);
  assert.match(shown.story, /Row 2 has no free square/);
});

test("the keyboard, the slider and the step box reach any step", async (t) => {
  const page = await open(t, ["8", "--method", "flags"]);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return seen(page);
  };
  assert.equal((await press("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft")).step, 1);
  assert.deepEqual((await press("n", "n", "p")).found, ["0 4 7 5 2 6 1 3"]);
  const end = await press("End", "ArrowRight", "n");
  assert.deepEqual([end.counters, end.found.length], [[15720, 2056, 92], 92]);
  await page.getByRole("button", { name: /^Solution 92:/ }).click();
  assert.match((await seen(page)).story, /^Solution 92: columns 7 3 0 2 5 1 6 4/);
  assert.equal((await press("Home")).step, 0);

  await press(..."++++++++-", "Space");
  assert.equal(await page.getByLabel("Speed").inputValue(), "1000");
  await page.getByText("Solution 1: columns").waitFor();
  await paused(page);

  await page.getByLabel("Position in the search").fill("12345");
  assert.equal((await press("ArrowRight")).step, 12346);
  await page.getByLabel("Step", { exact: true }).fill("99999999");
  assert.deepEqual(await press("Enter"), end);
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

test("given queens and blocked squares are shown and respected", async (t) => {
  const page = await open(t, ["5", "--queen", "3,3", "--block", "1,2", "--method", "pairwise"]);
  await click(page, "Go to the end");
  const { given, blocked, found } = await seen(page);
  assert.deepEqual([given, blocked, found], [[[2, 2]], [[0, 1]], ["3 0 2 4 1"]]);
});

test("a search without a step says why", async (t) => {
  const page = await open(t, ["4", "--queen", "1,1", "--queen", "2,2"]);
  assert(await page.getByText("row 0, column 0 and in row 1, column 1 attack").isVisible());
  await click(page, "Play");
  await paused(page);
  assert.match((await seen(page)).story, /no solution/);
});

test("a long search says that it is cut, and its title stays text", async (t) => {
  const title = `</title></h1><img src=x onerror="console.log(1)">&amp;`;
  const page = await open(t, ["32", "--method", "flags", "--title", title]);
  assert.deepEqual([await page.title(), await page.locator("h1").textContent()], [title, title]);
  assert(await page.getByText("it is cut after 100,000 steps").isVisible());
  await click(page, "Go to the end");
  const { story, queens, memory } = await seen(page);
  assert.match(story, /The search itself goes on/);
  const difference = [...memory[2]].flatMap((flag, index) => (flag === "1" ? [index] : []));
  assert.deepEqual(new Set(difference), new Set(queens.map(([row, column]) => column - row + 31)));
});

for (const [method, size, width, colorScheme] of [
  ["pairwise", "6", 1280, "light"],
  ["flags", "6", 1280, "dark"],
  ["scan", "32", 320, "light"],
  ["bitmask", "20", 320, "dark"],
]) {
  test(`${method} fits ${width} pixels and is accessible in ${colorScheme} mode`, async (t) => {
    const options = { viewport: { width, height: 720 }, colorScheme, hash: "#252" };
    const page = await open(t, [size, "--method", method, "--steps", "2000"], options);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(background.match(/\d+/)) < 128, colorScheme === "dark");
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
}
