// What the player's tests share: pages made by the real command, opened in the Chromium on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const binary =
  process.env.QUEENS ?? fileURLToPath(new URL("../../target/release/queens", import.meta.url));
const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
assert(executablePath, "chromium is not on PATH");

const folder = mkdtempSync(join(tmpdir(), "queens-player-"));
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens the page of `queens trace ...args`. The test fails if the page writes to the console,
 * throws, or asks for anything but itself. With `iframe`, it is in a frame with those attributes.
 */
export async function open(t, args, { hash = "", iframe, ...options } = {}) {
  const file = join(folder, "trace.html");
  execFileSync(binary, ["trace", ...args, "-o", file], { stdio: "pipe" });
  if (iframe) {
    const source = readFileSync(file, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    const frame = `<iframe ${iframe} width="900" height="600" srcdoc="${source}">`;
    writeFileSync(file, `<!DOCTYPE html><meta charset="utf-8">${frame}</iframe>`);
  }
  const url = pathToFileURL(file).href;
  const page = await browser.newPage(options);
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => request.url().startsWith(url) || complaints.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(url + hash);
  return page;
}

/** Clicks the button with this accessible name. */
export function click(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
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
