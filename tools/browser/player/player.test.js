// Drives the page that `queens trace` writes, as a person would: the four textbook methods.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, open, paused, seen } from "./page.js";

const METHODS = ["pairwise", "scan", "flags", "bitmask"];
const SIX = ["1 3 5 0 2 4", "2 5 1 4 0 3", "3 0 4 1 5 2", "4 2 0 5 3 1"];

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
