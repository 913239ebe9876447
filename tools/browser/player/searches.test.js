// Forward checking, MRV, min-conflicts and the search tree. What the page shows is held against the
// rule of the puzzle, worked out here from the queens on the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, press, seen } from "./page.js";

const range = (length) => [...Array(length).keys()];
const squares = (size) => range(size).flatMap((row) => range(size).map((column) => [row, column]));
const attackers = (queens, [row, column]) =>
  queens.filter(([r, c]) => r !== row && [0, Math.abs(r - row)].includes(Math.abs(c - column)));

/** What the page shows at each step. */
async function* frames(page) {
  const length = Number(await page.getAttribute("#step", "max"));
  yield await seen(page);
  for (let step = 0; step < length; step++) yield await press(page, "ArrowRight");
}

for (const method of ["forward", "mrv"]) {
  test(`${method} shows the squares that each row has left, at every step`, async (t) => {
    const page = await open(t, ["6", "--method", method, "--block", "4,1", "--steps", "60"]);
    let [before, deadEnds] = [[], 0];
    for await (const shown of frames(page)) {
      const rows = range(6).filter((row) => shown.queens.every(([r]) => r !== row));
      const left = squares(6).filter(
        (at) => rows.includes(at[0]) && String(at) !== "3,0" && !attackers(shown.queens, at).length,
      );
      const counts = rows.map((row) => left.filter(([r]) => r === row).length);
      assert.deepEqual([shown.left, shown.squaresLeft], [left, counts]);
      assert.deepEqual(
        shown.emptyRows,
        rows.filter((_, index) => counts[index] === 0),
      );
      const lost = before.filter(
        (at) => rows.includes(at[0]) && attackers(shown.queens, at).length,
      );
      assert.deepEqual(shown.struck, lost);
      const next = rows[method === "mrv" ? counts.indexOf(Math.min(...counts)) : 0];
      for (const [row] of shown.tried) assert.equal(row, next);
      if (shown.step < 60) assert.equal(/a dead end/.test(shown.story), counts.includes(0));
      deadEnds += counts.includes(0);
      before = left;
    }
    assert(deadEnds > 3);
  });

  test(`${method} finds the four solutions of n=6`, async (t) => {
    const { found, story } = await press(await open(t, ["6", "--method", method]), "End");
    assert.deepEqual(found.toSorted(), [
      "1 3 5 0 2 4",
      "2 5 1 4 0 3",
      "3 0 4 1 5 2",
      "4 2 0 5 3 1",
    ]);
    assert.match(story, /It found 4 solutions/);
  });
}

test("min-conflicts shows each square's conflicts, and moves to the fewest", async (t) => {
  const page = await open(t, ["5", "--method", "min-conflicts", "--seed", "3"]);
  let [best, moves, last] = [[], 0];
  for await (const shown of frames(page)) {
    const { queens, conflicts, counters } = shown;
    for (const [row, column, count] of conflicts) {
      assert.equal(count, attackers(queens, [row, column]).length);
    }
    assert(shown.step === 0 || conflicts.length >= 25 - 5 - 1);
    assert.equal(2 * counters[1], queens.flatMap((queen) => attackers(queens, queen)).length);
    assert.deepEqual(
      shown.refuter,
      queens.filter((queen) => attackers(queens, queen).length),
    );
    assert.deepEqual(shown.branch, shown.step ? [String(counters[1])] : []);
    if (best.length) {
      assert(best.map(String).includes(String(queens[best[0][0]])));
      assert.equal(counters[0], ++moves);
    }
    [best, last] = [shown.tried, shown];
  }
  assert(moves > 1 && last.counters[1] === 0 && last.queens.length === 5);
  assert.match(last.story, /^No queen is attacked/);
});

test("min-conflicts says when it gives up, and when it cannot begin", async (t) => {
  const { story, counters } = await press(await open(t, ["3", "--method", "min-conflicts"]), "End");
  assert.match(story, /gives up after 100 starts. It cannot tell/);
  assert.deepEqual([counters[0], counters[2]], [3000, 99]);
  const hopeless = ["2", "--queen", "1,1", "--method", "min-conflicts"];
  assert.match((await seen(await open(t, hopeless))).story, /^Row 1 has no free square/);
});

test("the tree has a node for each queen placed so far, and marks the branch", async (t) => {
  const page = await open(t, ["4"]);
  for await (const { queens, counters, branch } of frames(page)) {
    assert.deepEqual(
      branch,
      queens.map(([, column]) => String(column)),
    );
    assert.equal(await page.locator("#history .node").count(), counters[1] + queens.length);
  }
  assert.match((await seen(page)).history, /16 queens placed so far, 4 dead ends, 2 solutions/);
  const marks = async (name) => (await page.getAttribute(`#history .${name}`, "d")).split("M");
  assert.deepEqual([(await marks("dead-ends")).length, (await marks("successes")).length], [5, 3]);
  await page.locator('#history [data-position="4"]').click();
  assert.deepEqual((await seen(page)).branch, ["0", "2"]);
});

test("a large tree is drawn with bounded work, and its latest branches close up", async (t) => {
  const page = await open(t, ["11", "--method", "mrv"], { hash: "#90000" });
  const { queens, branch } = await seen(page);
  assert.deepEqual(branch.toSorted(), queens.map(String).toSorted());
  const edges = async () => (await page.getAttribute("#history .branches", "d")).split("M").length;
  assert((await edges()) < 5_000);
  await page.getByLabel("Only the latest branches").check();
  assert.equal(await page.locator("#history .node").count(), (await edges()) - 1 + branch.length);
});
