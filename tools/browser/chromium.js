// Pages in the Chromium on PATH.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

const executablePath = ["chromium-headless-shell", "chromium"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);
assert(executablePath, "neither chromium-headless-shell nor chromium is on PATH");

const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
after(() => browser.close());

/**
 * Opens an address. The test fails if the page writes to the console, throws, or asks for anything but
 * itself and what it has made.
 */
export async function visit(t, url, hash, options) {
  const page = await browser.newPage(options);
  const complaints = [];
  const isOwn = (address) => address.split("#")[0] === url || address.startsWith("blob:");
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => isOwn(request.url()) || complaints.push(request.url()));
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

/** What axe finds that would hinder a reader. */
export async function barriers(page) {
  await page.evaluate(axe.source);
  const options = { preload: false, iframes: false };
  const { violations } = await page.evaluate((options) => globalThis.axe.run(options), options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
