// Pages in the Chromium on PATH, or in its Firefox if QUEENS_BROWSER is "firefox".

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

function onPath(...names) {
  const found = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert(found, `neither ${names.join(" nor ")} is on PATH`);
  return found;
}

// This channel drives an ordinary Firefox. From 1.66, Playwright sends it a command that it lacks.
const browser = await (process.env.QUEENS_BROWSER === "firefox"
  ? firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr", "firefox") })
  : chromium.launch({
      executablePath: onPath("chromium-headless-shell", "chromium"),
      args: ["--disable-quic"],
    }));
after(() => browser.close());

/** A new tab costs more than most tests do. So they share one with a mouse, and one with a touch screen. */
const tabs = new Map();

async function newTab(hasTouch) {
  const tab = { page: await browser.newPage({ hasTouch }), url: "", complaints: [] };
  const isOwn = (address) => address.split("#")[0] === tab.url || /^(blob|data):/.test(address);
  tab.page.setDefaultTimeout(30_000);
  tab.page.on("console", (message) => tab.complaints.push(message.text()));
  tab.page.on("pageerror", (error) => tab.complaints.push(String(error)));
  tab.page.on("request", (request) => isOwn(request.url()) || tab.complaints.push(request.url()));
  return tab;
}

/**
 * Loads an address afresh, in place of the last. The test fails if the page writes to the console,
 * throws, or asks for anything but itself and what it has made.
 */
export async function visit(t, url, hash, options = {}) {
  const { hasTouch = false, viewport = { width: 1280, height: 720 }, colorScheme } = options;
  if (!tabs.has(hasTouch)) tabs.set(hasTouch, await newTab(hasTouch));
  const tab = tabs.get(hasTouch);
  const { page } = tab;
  await page.goto("about:blank");
  await page.setViewportSize(viewport);
  if (colorScheme !== tab.colorScheme)
    await page.emulateMedia({ colorScheme: colorScheme ?? null });
  Object.assign(tab, { url, colorScheme });
  t.after(() => assert.deepEqual(tab.complaints.splice(0), []));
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
