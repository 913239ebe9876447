"""Several traces in a page like a notebook's, in the Chromium on PATH."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from n_queens import trace

TITLE = """"></iframe><script>top.keys.push('title')</script> &amp; 'quotes'"""

# It has names and styles that the player has too, and listens for keys as a notebook does.
NOTEBOOK = """<!DOCTYPE html><title>Notebook</title>
<style>h1 { color: rgb(1, 2, 3) } button { display: none }</style>
<h1 id="board">Notebook</h1><input id="step"><div id="cells"></div>
<script>
  const Timeline = "the notebook's own";
  var keys = [];
  addEventListener("keydown", (event) => keys.push(event.key), true);
</script>"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert chromium, "neither chromium-headless-shell nor chromium is on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def page(browser):
    """The test fails if the page writes to the console, throws, or asks for anything."""
    page, complaints = browser.new_page(viewport={"width": 1000, "height": 800}), []
    for event in ("console", "pageerror", "request"):
        page.on(event, lambda complaint: complaints.append(complaint))
    page.set_content(NOTEBOOK)
    yield page
    page.close()
    assert complaints == []


def show(page, recorded):
    """Adds an output as a notebook does, after the page has loaded."""
    page.evaluate("html => cells.insertAdjacentHTML('beforeend', html)", recorded._repr_html_())
    player = page.locator("iframe").nth(page.locator("iframe").count() - 1).content_frame
    expect(player.locator("#length")).to_have_text(f"{recorded.steps:,}", timeout=60_000)
    return player


def test_traces_disturb_neither_each_other_nor_the_notebook(page):
    look = "JSON.stringify(getComputedStyle(document.body), ['font', 'margin', 'backgroundColor'])"
    before, six = page.evaluate(look), trace(6, title=TITLE)
    first, twin, other = (show(page, each) for each in (six, six, trace(4, method="flags")))

    first.get_by_role("button", name="Step forward").click()
    page.keyboard.press("End")
    other.get_by_role("button", name="Next solution").click()
    for player, solutions in [(first, "4"), (twin, "0"), (other, "1")]:
        expect(player.locator("#counters dd").last).to_have_text(solutions)
    expect(first.locator("h1")).to_have_text(TITLE)
    expect(first.locator("h1")).not_to_have_css("color", "rgb(1, 2, 3)")

    page.locator("#step").press("n")
    assert page.evaluate("[keys, Timeline]") == [["n"], "the notebook's own"]
    assert (page.evaluate(look), page.title()) == (before, "Notebook")
    expect(twin.locator("#counters dd").last).to_have_text("0")


@pytest.mark.parametrize("width", [600, 800, 1000, 1600])
def test_the_board_and_its_controls_fit_the_frame(page, width):
    page.set_viewport_size({"width": width, "height": 1200})
    player = show(page, trace(8, steps=100))
    for part in ("#board", "#play"):
        expect(player.locator(part)).to_be_in_viewport(ratio=0.99)
