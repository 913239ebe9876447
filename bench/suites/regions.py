"""The suites of coloured regions: answering maps, and generating them."""

import argparse
import itertools
import json
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .. import BASELINES, answers, options, process
from ..case import Bench, Case, Group, Suite, Timing, UsageError


def add_levels(parser: argparse.ArgumentParser) -> None:
    about = "JSON lines, each with a map's rows and its number of solutions"
    parser.add_argument("--levels", type=Path, required=True, metavar="FILE", help=about)


def read_levels(bench: Bench) -> list[tuple[list[str], int]]:
    """The rows of each map, and its number of solutions."""
    try:
        levels = map(json.loads, bench.args.levels.read_text().splitlines())
        return [(list(map(str, level["rows"])), int(level["solutions"])) for level in levels]
    except (ValueError, KeyError, TypeError) as error:
        raise UsageError(f"each line of {bench.args.levels} needs rows and solutions") from error


def regions_options(parser: argparse.ArgumentParser) -> None:
    add_levels(parser)
    about = "a Python that has ortools, to time CP-SAT beside us"
    parser.add_argument("--cp-sat", metavar="PYTHON", help=about)


def regions_groups(bench: Bench) -> Iterator[Group]:
    """Count, list and solve maps of coloured regions, each in one process, and count with CP-SAT.

    Our time is that of the whole process. CP-SAT's leaves out starting Python and importing it.
    """
    levels, maps = read_levels(bench), bench.fresh("maps.txt")
    expected = [str(solutions) for _, solutions in levels]
    maps.write_text("".join("\n".join(rows) + "\n\n" for rows, _ in levels))

    def ours() -> Timing:
        finished = process.run(bench.queens("count", maps, "--rules=regions", "--threads=1"))
        answers.expect("the list of counts", finished.text.split(), expected)
        return finished.timing

    def cp_sat() -> Timing:
        finished = process.run([bench.args.cp_sat, str(BASELINES / "cp_sat.py"), str(maps)])
        *counts, seconds = finished.text.split()
        answers.expect("the list of counts", counts, expected)
        return Timing(float(seconds), finished.timing.peak_bytes)

    def solutions(name: str, counts: list[int], *flags: str) -> Timing:
        command = bench.queens(name, maps, "--rules=regions", "--format=columns", *flags)
        finished = process.run(command, statuses=(0, 1))
        lines = finished.text.splitlines()
        answers.expect("the number of solutions", len(lines), sum(counts))
        rest = iter(lines)
        for number, ((rows, _), count) in enumerate(zip(levels, counts, strict=True), 1):
            right = {it for it in itertools.islice(rest, count) if solves(rows, it)}
            answers.expect(f"the number of right solutions of map {number}", len(right), count)
        return finished.timing

    rivals = [Case("CP-SAT", 1, cp_sat)] if bench.args.cp_sat else []
    yield Group(f"count {len(levels)} maps", None, [Case("queens", 1, ours), *rivals])
    counts = [int(count) for count in expected]
    listing = partial(solutions, "list", counts, "--threads=1")
    yield Group(f"list {len(levels)} maps", None, [Case("queens", 1, listing)])
    solving = partial(solutions, "solve", [min(count, 1) for count in counts])
    yield Group(f"solve {len(levels)} maps", None, [Case("queens", 1, solving)])


def solves(rows: list[str], line: str) -> bool:
    columns = [int(column) - 1 for column in line.split()]
    return (
        sorted(columns) == list(range(len(rows)))
        and len({row[column] for row, column in zip(rows, columns, strict=True)}) == len(rows)
        and all(abs(a - b) > 1 for a, b in itertools.pairwise(columns))
    )


def generate_options(parser: argparse.ArgumentParser) -> None:
    options.add_sizes(parser, "11,15")
    options.add_list(parser, "--difficulties", "any", "values of --difficulty, or any")
    options.add_number(parser, "--seeds", 21, "maps of each size, from the seeds 1, 2 and so on")


def generate_groups(bench: Bench) -> Iterator[Group]:
    """Generate maps, a process each, and count their solutions. The time is the median map's."""

    def one(n: int, flags: list[str], seed: int) -> Timing:
        made = bench.fresh("map.txt")
        timing = process.run(bench.queens("generate", n, "--seed", seed, *flags), into=made).timing
        answers.expect("the size", len(made.read_text().split()), n)
        answers.run_count(bench.queens("count", made, "--rules=regions"), 1)
        if flags:
            hints = process.run(bench.queens("hint", made, "--rules=regions", "--all", "--json"))
            answers.expect("the difficulty", json.loads(hints.text)["difficulty"], flags[1])
        return timing

    def median(n: int, flags: list[str]) -> Timing:
        timings = [one(n, flags, seed) for seed in range(1, bench.args.seeds + 1)]
        seconds = [timing.seconds for timing in timings]
        note = f"the slowest of {len(seconds)} took {max(seconds):.2g} s"
        return Timing(statistics.median(seconds), Timing.total(timings).peak_bytes, note)

    for n, difficulty in itertools.product(bench.args.sizes, bench.args.difficulties):
        flags = [] if difficulty == "any" else ["--difficulty", difficulty]
        work = " ".join(["generate", str(n), *flags[1:]])
        yield Group(work, n, [Case("queens", 1, partial(median, n, flags))])


REGIONS = Suite(regions_options, regions_groups)
GENERATE = Suite(generate_options, generate_groups)
