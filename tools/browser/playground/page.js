// What the playground's tests share: the built page, from its file and from a server on loopback.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { visit } from "../chromium.js";
import { PAGE } from "./module.js";

export { click } from "../chromium.js";

const server = createServer((_, response) => {
  response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(PAGE));
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close().closeAllConnections());

export const ORIGINS = {
  "a file": PAGE.href,
  "a server": `http://127.0.0.1:${server.address().port}/index.html`,
};

export async function open(t, hash = "", { origin = PAGE.href, ...options } = {}) {
  const page = await visit(t, origin, hash, options);
  await page.locator("#main").waitFor();
  return page;
}

export const address = (page) => page.evaluate(() => location.hash);

/** Waits until the address ends in this. */
export function arrives(page, hash) {
  return page.waitForFunction((hash) => location.hash === hash, hash);
}

export function square(page, row, column) {
  return page.getByRole("gridcell", { name: `row ${row}, column ${column}:` });
}

export function tab(page, name) {
  return page.getByRole("tab", { name }).click();
}

/** Types a value, and leaves the field. */
export async function enter(page, label, value) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(String(value));
  await field.press("Enter");
}

/** Waits until the element has this in its text, and gives the text. */
export async function says(page, selector, hasText) {
  const element = page.locator(selector, { hasText });
  await element.waitFor({ timeout: 120_000 });
  return element.innerText();
}

/** The line that counts the completions, once they are counted. */
export async function ways(page) {
  return page.locator('#status[aria-busy="false"] #ways').innerText();
}

/** The squares that a screen reader is told are in this state, as "1-2". */
export async function squares(page, state) {
  const cells = page.getByRole("gridcell", { name: new RegExp(`: ${state}(,|$)`) });
  const labels = await cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return labels.map((label) => label.match(/\d+/g).slice(0, 2).join("-"));
}

/** Pastes or drops into an element: a text, repeated so many `times`, or a file if it has a `name`. */
export function bring(page, type, selector, { text, times = 1, name }) {
  return page.locator(selector).evaluate(
    (element, { type, text, times, name }) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text.repeat(times)], name));
      else data.setData("text/plain", text.repeat(times));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      element.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, init));
    },
    { type, text, times, name },
  );
}
