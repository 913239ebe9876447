"""Times one piece of work in the playground, in Chromium, and prints the result as JSON.

    python page_calls.py CHROMIUM PAGE open|count|place|hint|screenshot|cancel ADDRESS WORKERS

It runs in an interpreter that has Playwright. The times are taken inside the page.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, ViewportSize, sync_playwright

Result = dict[str, object]

#: Defines `until(test)`, which gives the time of the first frame to be painted after `test` holds.
#: `usable` is that time for the first count of completions, and `longest` is the longest wait of a
#: timer that ticks all the while.
PROBE = """
window.until = (test) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!test()) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.isCounted = () => document.querySelector('#status[aria-busy="false"]');
window.isRecorded = () => document.querySelector("#counts li");
window.isStopped = () => document.querySelector("#note").textContent.includes("stopped");
window.usable = until(isCounted);
window.timed = async (element, test) => {
  const start = performance.now(), done = until(test);
  element.click();
  return ((await done) - start) / 1000;
};
window.listen = () => {
  let last = performance.now();
  window.longest = 0;
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 10);
};
"""
#: Defines `reading`, the milliseconds from the choice of a file until its map is painted.
TIME_READING = """() => {
  const isRead = () => document.querySelector("#note").textContent.startsWith("Read a map");
  const isOver = () => isRead() || document.querySelector("#status[data-tone=bad]");
  window.reading = new Promise((resolve) => addEventListener("change", async () => {
    const start = performance.now();
    resolve((await until(isOver)) - start);
  }, { capture: true }));
}"""
MAP_OF_ADDRESS = "new URLSearchParams(location.hash).get('map') ?? 'nothing'"
#: In pixels.
PHONE: ViewportSize = {"width": 1200, "height": 2600}
#: How long a count runs before it is cancelled, in milliseconds.
HEAD_START = 2000


def _open(page: Page, _: int) -> Result:
    return {"seconds": page.evaluate("usable") / 1000, "says": page.inner_text("#headline")}


def _choose_workers(page: Page, workers: int) -> None:
    page.click("#count-tab")
    page.fill("#workers", str(workers))


def _count(page: Page, workers: int) -> Result:
    _choose_workers(page, workers)
    seconds = page.locator("#start-count").evaluate("(it) => timed(it, isRecorded)")
    return {"seconds": seconds, "says": page.inner_text("#counts strong")}


def _place(page: Page, _: int) -> Result:
    """The slowest of the squares of the top row. The last one's count is given."""
    page.check("#heat")
    times = []
    for square in page.locator("#grid > :first-child > *").all():
        page.click("#clear", force=True)
        page.wait_for_function("isCounted")
        times.append(square.evaluate("(it) => timed(it, isCounted)"))
    return {"seconds": max(times), "says": page.inner_text("#headline")}


def _hint(page: Page, _: int) -> Result:
    """The slowest of the hints that lead to the end."""
    times = []
    while page.inner_text("#outcome") == "":
        times.append(page.locator("#hint").evaluate("(it) => timed(it, isCounted)"))
        page.click("#hint")
    note = f"the slowest of {len(times)}"
    return {"seconds": max(times), "says": page.inner_text("#headline"), "note": note}


def _screenshot(page: Page, _: int) -> Result:
    """Reads a picture of the page's own board, with its map, on a phone's screen."""
    page.set_viewport_size(PHONE)
    # The letters of the regions would be taken for marks.
    picture = page.screenshot(style=".letter { display: none }")
    page.evaluate("location.hash = ''")
    page.evaluate(TIME_READING)
    page.set_input_files("#file", {"name": "a.png", "mimeType": "image/png", "buffer": picture})
    return {"seconds": page.evaluate("reading") / 1000, "says": page.evaluate(MAP_OF_ADDRESS)}


def _cancel(page: Page, workers: int) -> Result:
    _choose_workers(page, workers)
    page.evaluate("listen()")
    page.click("#start-count")
    page.wait_for_timeout(HEAD_START)
    before, start = set(page.workers), time.monotonic()
    seconds = page.locator("#start-count").evaluate("(it) => timed(it, isStopped)")
    while len(before - set(page.workers)) < workers:
        page.wait_for_timeout(20)
    ended, longest = time.monotonic() - start, page.evaluate("longest")
    note = f"the page never stood still over {longest:.0f} ms; workers gone in {ended:.1f} s"
    return {"seconds": seconds, "says": page.inner_text("#start-count"), "note": note}


WORK: dict[str, Callable[[Page, int], Result]] = {
    "open": _open,
    "count": _count,
    "place": _place,
    "hint": _hint,
    "screenshot": _screenshot,
    "cancel": _cancel,
}


def main() -> None:
    chromium, file, name, address, workers = sys.argv[1:]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.add_init_script(PROBE)
        page.goto(f"{Path(file).resolve().as_uri()}#{address}")
        page.evaluate("usable")
        print(json.dumps(WORK[name](page, int(workers))))


if __name__ == "__main__":
    main()
