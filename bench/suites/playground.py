"""The suite of the playground, in Chromium, beside the command."""

import argparse
import json
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .. import ROOT, answers, options, process
from ..case import Bench, Case, Group, Suite, Timing, UsageError

#: The board that the page opens with.
FIRST_SIZE = 8
#: The usual size of a daily puzzle.
MAP_SIZE = 9
#: A count of this size is far from over when it is cancelled.
LONG_SIZE = 23


def _call(bench: Bench, name: str, address: str, workers: int, expected: str) -> Timing:
    args, script = bench.args, ROOT / "bench" / "page_calls.py"
    words = [args.python, script, args.chromium, args.page, name, address, workers]
    report = json.loads(process.run([str(word) for word in words]).text)
    answers.expect("what the page says", report["says"].split()[0].replace(",", ""), expected)
    return Timing(report["seconds"], None, report.get("note", ""))


def add_options(parser: argparse.ArgumentParser) -> None:
    about = "an interpreter that has Playwright (default: this one)"
    parser.add_argument("--python", default=sys.executable, metavar="PATH", help=about)
    found = shutil.which("chromium-headless-shell") or "chromium"
    about = "the browser (default: %(default)s)"
    parser.add_argument("--chromium", default=found, metavar="PATH", help=about)
    about = "the page (default: the one that web/build makes)"
    parser.add_argument("--page", type=Path, default=ROOT / "web/dist/index.html", help=about)
    options.add_number(parser, "--count", 18, "the size to count")
    options.add_number(parser, "--heat", 12, "the size to place a queen on")
    options.add_threads(parser, *sorted({1, options.cpus()}))


def groups(bench: Bench) -> Iterator[Group]:
    """Time the playground: opening it, counting, a heat map, hints, a screenshot and cancelling."""
    args = bench.args
    if not args.page.is_file():
        raise UsageError(f"{args.page} is not there: run web/build")
    if not (chromium := shutil.which(args.chromium)):
        raise UsageError(f"{args.chromium} is not on PATH")
    args.chromium = chromium

    def call(name: str, n: int, workers: int, expected: object, more: str = "") -> Case:
        run = partial(_call, bench, name, f"n={n}{more}", workers, str(expected))
        return Case("playground", workers, run)

    opening = call("open", FIRST_SIZE, 1, answers.total(FIRST_SIZE))
    yield Group(f"open {args.page.stat().st_size / 1e6:.2f} MB", None, [opening])

    n, cases = args.count, []
    for threads in args.threads:
        count = bench.queens("count", n, "--threads", threads)
        cases.append(Case("queens", threads, partial(answers.run_count, count, answers.total(n))))
        cases.append(call("count", n, threads, answers.total(n)))
    yield Group(f"count {n}", n, cases)

    n = args.heat
    ways = process.run(bench.queens("count", n, f"--queen=1,{n}")).text.strip()
    placing = call("place", n, 1, "No" if ways == "0" else ways)
    yield Group(f"place a queen on the heat map of {n}", n, [placing])

    n = MAP_SIZE
    generate = bench.queens("generate", n, "--difficulty=hard", "--seed=1")
    letters = "".join(process.run(generate).text.split())
    on_map = f"&rules=regions&map={letters}"
    yield Group(f"a hint on a hard map of {n}", n, [call("hint", n, 1, "Solved!", on_map)])
    yield Group("read a screenshot of 1200 by 2600", n, [call("screenshot", n, 1, letters, on_map)])

    cases = [call("cancel", LONG_SIZE, threads, "Start") for threads in args.threads]
    yield Group(f"cancel count {LONG_SIZE}", LONG_SIZE, cases)


PLAYGROUND = Suite(add_options, groups)
