// What the player's tests share: pages made by the real command.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { visit } from "../browser.js";
import { queens } from "../command.js";

export { click } from "../browser.js";

const folder = mkdtempSync(join(tmpdir(), "queens-player-"));
after(() => rmSync(folder, { recursive: true }));

/** Opens the page of `queens trace ...args`. With `iframe`, it is in a frame with those attributes. */
export function open(t, args, { hash = "", iframe, ...options } = {}) {
  const file = join(folder, "trace.html");
  queens(["trace", ...args, "-o", file]);
  if (iframe) {
    const source = readFileSync(file, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    const frame = `<iframe ${iframe} width="900" height="600" srcdoc="${source}">`;
    writeFileSync(file, `<!DOCTYPE html><meta charset="utf-8">${frame}</iframe>`);
  }
  return visit(t, pathToFileURL(file).href, hash, options);
}

/** Waits until the search is not playing. */
export function paused(page) {
  return page.getByRole("button", { name: "Play", exact: true }).waitFor();
}

/** Presses these keys in turn, and gives what the page then shows. */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return seen(page);
}

/** What the page shows now. */
export function seen(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const number = (element) => Number(element.textContent.replaceAll(",", ""));
    const square = (element) => {
      const { x, y, width, height } = element.getBBox();
      const matrix = element.transform.baseVal.consolidate()?.matrix;
      const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(matrix);
      return [Math.floor(centre.y / 100), Math.floor(centre.x / 100)];
    };
    return {
      step: document.getElementById("step").valueAsNumber,
      counters: all("#counters dd").map(number),
      story: document.getElementById("story").textContent,
      queens: all("#board .queen").map(square),
      given: all("#board .given").map(square),
      blocked: all("#board .blocked").map(square),
      tried: all("#board .tried").map(square),
      refuter: all("#board .refuter").map(square),
      read: all("#board .read").map(square),
      left: all("#board .left").map(square),
      struck: all("#board .struck").map(square),
      squaresLeft: all("#board .squares-left").map(number),
      emptyRows: all("#board .empty-row").map((frame) => square(frame)[0]),
      conflicts: all("#board .conflicts").map((text) => [...square(text), number(text)]),
      history: document.getElementById("history").ariaLabel,
      branch: all("#history .standing").map((node) => node.textContent),
      memory: all("#memory .cells").map((cells) =>
        [...cells.querySelectorAll("b")].map((cell) => cell.textContent).join(""),
      ),
      found: all("#found button:not(.ahead)").map(
        (button) => button.ariaLabel.split("columns ")[1],
      ),
    };
  });
}
