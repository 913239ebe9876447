// The daily puzzle: from a screenshot to the last queen, with hints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { attempt, queens } from "../command.js";
import {
  ANSWER,
  address,
  bring,
  click,
  enter,
  headline,
  MAP,
  ON_MAP,
  open,
  says,
  square,
  squares,
  tab,
  WINDOWS,
} from "./page.js";

const names = (list) => list.map((at) => at.join("-"));

/** A phone's screen in base 64, with the map, a crown and some crosses on it if it `hasPuzzle`. */
function screenshot(page, { type = "image/png", hasPuzzle = true, crown, crosses = [] }) {
  return page.evaluate(
    ({ rows, type, crown, crosses }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 1300 });
      const pen = canvas.getContext("2d");
      const fill = (fillStyle, ...box) => Object.assign(pen, { fillStyle }).fillRect(...box);
      const at = ([row, column]) =>
        pen.setTransform(1, 0, 0, 1, 100 * column - 50, 100 * row + 200);
      const colours = { A: "#bba3e2", B: "#ffc992", C: "#96beff", D: "#b3dfa0", E: "#ff7b60" };
      fill("#fff", 0, 0, 600, 1300);
      fill("#0a66c2", 0, 0, 600, 120);
      if (rows.length > 0) fill("#000", 46, 296, 508, 508);
      for (const [row, letters] of rows.entries()) {
        for (const [column, letter] of [...letters].entries()) {
          at([row + 1, column + 1]);
          fill(colours[letter], 1, 1, 98, 98);
        }
      }
      pen.fillStyle = "#000";
      pen.lineWidth = 3;
      for (const cross of crosses) {
        at(cross);
        pen.stroke(new Path2D("M40 40l20 20m0-20-20 20"));
      }
      if (crown) {
        at(crown);
        pen.fill(new Path2D("M28 72 22 34l16 14 12-22 12 22 16-14-6 38z"));
      }
      return canvas.toDataURL(type).split(",")[1];
    },
    { rows: hasPuzzle ? MAP.split("\n") : [], type, crown, crosses },
  );
}

const [crown] = ANSWER;
const crosses = [3, 4].map((row) => [row, (ANSWER[row - 1][1] % 5) + 1]);
const WAYS_IN = {
  async chosen(page) {
    const buffer = Buffer.from(await screenshot(page, { crown, crosses }), "base64");
    await page.locator("#file").setInputFiles({ name: "today.png", mimeType: "image/png", buffer });
  },
  async pasted(page) {
    const bytes = await screenshot(page, { crown, crosses });
    await bring(page, "paste", "body", { bytes, name: "image.png" });
  },
  async dropped(page) {
    const bytes = await screenshot(page, { crown, crosses, type: "image/jpeg" });
    await bring(page, "drop", "#stage", { bytes, name: "a JPEG named.png" });
  },
};

for (const [index, [way, bringIn]] of Object.entries(WAYS_IN).entries()) {
  const viewport = WINDOWS[index];
  test(`a screenshot that is ${way} is played to the end at ${viewport.width} pixels`, async (t) => {
    const page = await open(t, "#part=regions", { viewport });
    await bringIn(page);
    await says(page, "#note", "Read a map of size 5, with 1 queen and 2 crosses.");
    assert.deepEqual(await squares(page, "queen"), names([crown]));
    assert.deepEqual(await squares(page, "cross"), names(crosses));
    assert((await address(page)).includes(`map=${MAP.replaceAll("\n", "")}&colours=`));

    for (const row of [2, 3]) {
      await click(page, "Hint");
      await says(page, "#status[data-tone=advice]", `Row ${row} has only one square left`);
      await click(page, "Do it");
    }
    await click(page, "Hint");
    await says(page, "#status[data-tone=advice]", "Region E (red) has only one square left");
    const hinted = [await squares(page, "hinted queen"), await squares(page, "hinted cross")];
    assert(hinted.flat().length > 0);
    await click(page, "Do it");
    const made = [await squares(page, "queen"), await squares(page, "cross")];
    assert(hinted.every((list, kind) => list.every((name) => made[kind].includes(name))));
    for (const at of ANSWER) {
      if (!made[0].includes(at.join("-"))) await square(page, ...at).dblclick();
    }
    await says(page, "#outcome", "Solved");
    await click(page, "Another");
    await says(page, "#headline", "0 of 5 queens");
  });
}

test("a picture that is no puzzle gets a message, and the board stays", async (t) => {
  const page = await open(t, `${ON_MAP}&blocked=1-1`);
  const bytes = await screenshot(page, { hasPuzzle: false });
  await bring(page, "paste", "body", { bytes, name: "image.png" });
  await says(page, "#status[data-tone=bad]", /grid/);
  const text = '<svg xmlns="http://www.w3.org/2000/svg" width="8000" height="7000"/>';
  const file = { name: "vast.svg", mimeType: "image/svg+xml", buffer: Buffer.from(text) };
  await page.locator("#file").setInputFiles(file);
  await says(page, "#note", "over 50 megapixels");
  assert.equal(await address(page), `${ON_MAP}&blocked=1-1`);
});

test("a cross on a square that the answer needs is named by Hint, and not before", async (t) => {
  const page = await open(t, ON_MAP);
  const [row, column] = ANSWER[2];
  await square(page, row, column).click();
  assert.equal(await headline(page), "0 of 5 queens placed");
  await click(page, "Hint");
  await says(page, "#note", `cross at row ${row}, column ${column} is wrong`);
  assert.deepEqual(await squares(page, "wrong"), [`${row}-${column}`]);
  await page.getByLabel("Show a wrong move at once").check();
  await says(page, "#outcome", "Dead end");
  await click(page, "Do it");
  assert.equal(await headline(page), "1 solution");
});

test("a hint that supposes a queen is told in parts, and only its conclusion is played", async (t) => {
  const map = queens(["generate", 6, "--difficulty=hard", "--seed=1"]);
  const hint = ["hint", "-", "--rules=regions", "--all", "--json", "--base=1"];
  const { steps } = JSON.parse(queens(hint, map));
  const at = steps.findIndex(({ chain }) => chain?.length > 0);
  const { chain, crosses } = steps[at];
  const made = (field) => names(steps.slice(0, at).flatMap(field)).join();
  const placed = made(({ queen }) => (queen ? [queen] : []));
  const moves = `queens=${placed}&blocked=${made((step) => step.crosses)}`;
  const page = await open(t, `#n=6&rules=regions&map=${map.replaceAll("\n", "")}&${moves}`);
  const before = await squares(page, "cross");
  await click(page, "Hint");
  await says(page, "#note", "Suppose that a queen");
  assert.deepEqual(await squares(page, "supposed queen"), names(crosses));
  for (const link of chain) {
    assert.deepEqual(await squares(page, "reason for the hint"), names(link.causes));
    await click(page, "Go on");
  }
  await says(page, "#note", /^Then .* So no queen can go/);
  await click(page, "Do it");
  assert.deepEqual((await squares(page, "cross")).sort(), [...before, ...names(crosses)].sort());
  assert.equal((await squares(page, "queen")).join(), placed.split(",").sort().join());
});

test("a heat map that was left on does not give a new puzzle away", async (t) => {
  const page = await open(t);
  await page.getByLabel("Heat map").check();
  await bring(page, "paste", "body", { text: MAP });
  await says(page, "#headline", "0 of 5 queens");
  assert.equal(await page.locator(".share").count(), 0);
});

test("a map is generated at each difficulty", async (t) => {
  const page = await open(t, "#n=7");
  for (const difficulty of ["easy", "medium", "hard"]) {
    await tab(page, "Regions");
    await page.getByLabel("Difficulty").selectOption(difficulty);
    await click(page, "Generate");
    await says(page, "#headline", "0 of 7 queens");
    const map = /map=(\w+)/.exec(await address(page))[1].replace(/.{7}/g, "$&\n");
    const hints = JSON.parse(queens(["hint", "-", "--rules=regions", "--all", "--json"], map));
    assert.equal(hints.difficulty, difficulty);
  }
  await enter(page, "Size", 4);
  const { stderr } = attempt(["generate", 4, "--difficulty=hard"]);
  assert(stderr.includes((await says(page, "#status[data-tone=bad] #note", /./)).slice(1, -1)));
});

test("the queens that come with a map are part of its puzzle", async (t) => {
  const page = await open(t);
  const grid = ANSWER.map(([row, column]) =>
    row > 2 ? "....." : "Q".padStart(column, ".").padEnd(5, "."),
  );
  await bring(page, "paste", "body", { text: `${MAP}\n\n${grid.join("\n")}` });
  await says(page, "#headline", "2 of 5 queens");
  await square(page, ...crown).click();
  await square(page, ...ANSWER[4]).dblclick();
  await click(page, "Clear");
  await page.reload();
  await says(page, "#headline", "2 of 5 queens");
  assert.deepEqual(await squares(page, "given"), names(ANSWER.slice(0, 2)));
});
