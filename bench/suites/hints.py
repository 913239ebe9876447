"""The suites of the daily puzzle: explaining maps, and reading screenshots."""

import argparse
import json
import random
import re
import statistics
import struct
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .. import answers, process
from ..case import Bench, Case, Group, Suite, Timing
from .regions import add_levels, read_levels, solves

#: qsolve writes a map in these letters, and has no more.
QSOLVE_COLOURS = "krgybmcwKRGYBMCW"
PHONE = (1200, 2600)


def hints_options(parser: argparse.ArgumentParser) -> None:
    add_levels(parser)
    parser.add_argument("--qsolve", metavar="PATH", help="dschafer's qsolve, to time beside us")


def hints_groups(bench: Bench) -> Iterator[Group]:
    """Explain each map that has one solution to its end, a process each. The time is the median's.

    A map is finished if reasoning alone places all its queens.
    """
    maps = [rows for rows, solutions in read_levels(bench) if solutions == 1]

    def ours(rows: list[str]) -> tuple[Timing, bool]:
        path = bench.fresh("map.txt")
        path.write_text("\n".join(rows))
        finished = process.run(bench.queens("hint", path, "--rules=regions", "--all", "--json"))
        steps = json.loads(finished.text)["steps"]
        _expect_solution(rows, [at[1] for at in sorted(it["queen"] for it in steps if it["queen"])])
        return finished.timing, all(step["kind"] != "guess" for step in steps)

    def qsolve(rows: list[str]) -> tuple[Timing, bool]:
        letters = str.maketrans(dict(zip(sorted(set("".join(rows))), QSOLVE_COLOURS, strict=False)))
        path = bench.fresh("map.txt")
        path.write_text("\n".join(rows).translate(letters))
        command = [bench.args.qsolve, "solve", str(path), "--charset=ascii"]
        finished = process.run(command, statuses=(0, 1, 101))
        lines = re.sub(r"\x1b\[[\d;]*m", "", finished.text).splitlines()
        columns = [line.index("Q") + 1 for line in lines if "Q" in line]
        if len(columns) == len(rows):
            _expect_solution(rows, columns)
        return finished.timing, len(columns) == len(rows)

    def median(is_ours: bool) -> Timing:
        timings, finished = zip(*map(ours if is_ours else qsolve, maps), strict=True)
        seconds, total = [timing.seconds for timing in timings], Timing.total(timings)
        note = f"{sum(finished)} finished; slowest {max(seconds):.2g} s; all {total.seconds:.2g} s"
        return Timing(statistics.median(seconds), total.peak_bytes, note)

    rivals = [Case("qsolve", 1, partial(median, False))] if bench.args.qsolve else []
    cases = [Case("queens", 1, partial(median, True)), *rivals]
    yield Group(f"explain {len(maps)} maps", None, cases)


def _expect_solution(rows: list[str], columns: list[int]) -> None:
    is_right = solves(rows, " ".join(map(str, columns)))
    answers.expect(f"whether {columns} is a solution", is_right, True)


def screenshot_options(parser: argparse.ArgumentParser) -> None:
    about = "more pictures, each with its map beside it in a file that ends in .txt"
    parser.add_argument("--pictures", type=Path, nargs="+", default=[], metavar="FILE", help=about)


def screenshot_groups(bench: Bench) -> Iterator[Group]:
    """Read a phone's screen of 1,200 by 2,600 pixels, and give a hint. The map must be right."""

    def read(picture: Path, rows: list[str]) -> Timing:
        command = bench.queens("hint", picture, "--rules=regions", "--json")
        finished = process.run(command, statuses=(0, 1))
        answers.expect("the map", _shape(json.loads(finished.text)["map"]), _shape(rows))
        return finished.timing

    made, rows = bench.fresh("phone.png"), process.run(bench.queens("generate", 9, "--seed=1")).text
    made.write_bytes(_phone_screen(rows.split()))
    given = [(path, path.with_suffix(".txt").read_text()) for path in bench.args.pictures]
    for picture, text in [(made, rows), *given]:
        case = Case("queens", 1, partial(read, picture, text.split()))
        yield Group(f"read {picture.name}", None, [case])


def _shape(rows: list[str] | list[list[str]]) -> list[int]:
    """The same for two maps that differ only in their labels."""
    labels = [label for row in rows for label in row]
    return [labels.index(label) for label in labels]


def _phone_screen(rows: list[str]) -> bytes:
    """A PNG with the board in its middle. Below it is noise, which costs as a photograph does."""
    (width, height), chance = PHONE, random.Random(1)
    pitch, top, line = width // len(rows), height // 4, 5

    def colour(label: str) -> bytes:
        return bytes(120 + 60 * (ord(label) // 3**channel % 3) for channel in range(3))

    def pixels(y: int) -> bytes:
        row, within = divmod(y - top, pitch)
        if y > 3 * top + pitch:
            return chance.randbytes(3 * width)
        if not 0 <= row < len(rows):
            return b"\xf4" * 3 * width
        squares = (bytes(3 * line) + colour(label) * (pitch - line) for label in rows[row])
        return (b"" if within < line else b"".join(squares)).ljust(3 * width, b"\0")

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    data = zlib.compress(b"".join(b"\0" + pixels(y) for y in range(height)))
    bodies = [b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0), b"IDAT" + data, b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, bodies))


HINTS = Suite(hints_options, hints_groups)
SCREENSHOT = Suite(screenshot_options, screenshot_groups)
