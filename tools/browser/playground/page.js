// What the playground's tests share: the built page, from its file and from a server on loopback.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { click, visit } from "../browser.js";
import { queens } from "../command.js";
import { PAGE } from "./module.js";

export { click };

const server = createServer((_, response) => {
  response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(PAGE));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());

export const SERVED = `http://127.0.0.1:${server.address().port}/index.html`;

/** A phone, the same on its side, and a small laptop. */
export const WINDOWS = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1366, height: 650 },
];

/** A map of size 5 with one solution, as an address and as text. */
export const MAP = queens(["generate", 5, "--seed=3"]);
export const ON_MAP = `#n=5&rules=regions&map=${MAP.replaceAll("\n", "")}`;
export const ANSWER = queens(["solve", "-", "--rules=regions", "--format=columns"], MAP)
  .split(" ")
  .map((column, row) => [row + 1, Number(column)]);

export async function open(t, hash = "", { origin = PAGE.href, ...options } = {}) {
  const page = await visit(t, origin, hash, options);
  await page.locator("#main").waitFor();
  return page;
}

export const address = (page) => page.evaluate(() => location.hash);

/** Waits until the address is this. */
export function arrives(page, hash) {
  return page.waitForFunction((hash) => location.hash === hash, hash);
}

export function square(page, row, column) {
  return page.locator(`[role=gridcell][aria-label^="row ${row}, column ${column}:"]`);
}

export function tab(page, name) {
  return page.getByRole("tab", { name }).click();
}

/** Types over a field's value, key by key. Firefox tells of no change after Playwright's `fill`. */
export async function type(page, label, value) {
  await page.getByLabel(label, { exact: true }).evaluate((field) => {
    field.focus();
    field.select();
  });
  await (value === "" ? page.keyboard.press("Delete") : page.keyboard.type(String(value)));
}

export async function enter(page, label, value) {
  await type(page, label, value);
  await page.keyboard.press("Enter");
}

/** Waits until the element has this in its text, and gives the text. */
export async function says(page, selector, hasText) {
  const element = page.locator(selector, { hasText });
  await element.waitFor();
  return element.innerText();
}

/** The headline of the status, once nothing is being worked out. */
export function headline(page) {
  return page.locator('#status[aria-busy="false"] #headline').textContent();
}

/** The middle of an element, for a pointer that stays there whatever moves. */
export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Puts a text in the box of Check, and checks it. */
export async function check(page, text) {
  await page.locator("#answers").fill(text);
  await click(page, "Check it");
}

/** The squares that a screen reader is told are in this state, as "1-2". */
export async function squares(page, state) {
  const cells = page.getByRole("gridcell", { name: new RegExp(`[:,] ${state}(,|$)`) });
  const labels = await cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.map((label) => label.match(/\d+/g).slice(0, 2).join("-"));
}

/**
 * Pastes or drops into an element: a text, repeated so many `times`, or a file if it has a `name`.
 * A file may have `bytes` in base 64.
 */
export function bring(page, type, selector, { text, bytes, times = 1, name }) {
  return page.locator(selector).evaluate(
    (element, { type, text, bytes, times, name }) => {
      const data = new DataTransfer();
      if (name)
        data.items.add(
          new File([bytes ? Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0)) : text], name),
        );
      else data.setData("text/plain", text.repeat(times));
      // Firefox empties the data of a ClipboardEvent that a script makes.
      const event = new Event(type, { bubbles: true, cancelable: true });
      element.dispatchEvent(Object.assign(event, { clipboardData: data, dataTransfer: data }));
    },
    { type, text, bytes, times, name },
  );
}
