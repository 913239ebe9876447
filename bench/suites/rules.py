"""The suites of the other rules: coloured regions, the torus and superqueens."""

import argparse
import json
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .. import ROOT, answers, options, process
from ..case import Bench, Case, Group, Sample, Suite, UsageError

BASELINES = ROOT / "bench" / "baselines"
PUBLISHED = answers.PUBLISHED.with_name("rules.json")


def _published(rule: str, n: int) -> int:
    known: dict[str, str] = json.loads(PUBLISHED.read_text())[rule]
    if str(n) not in known:
        raise UsageError(f"size {n} cannot be checked: {rule} is known from 1 to {len(known)}")
    return int(known[str(n)])


def _add_sizes(parser: argparse.ArgumentParser, torus: str, knight: str) -> None:
    options.add_list(parser, "--torus", torus, "sizes of the torus", options.numbers)
    options.add_list(parser, "--knight", knight, "sizes for superqueens", options.numbers)


def _boards(bench: Bench) -> list[tuple[str, int]]:
    return [(rule, n) for rule in ("torus", "knight") for n in getattr(bench.args, rule)]


def count_options(parser: argparse.ArgumentParser) -> None:
    _add_sizes(parser, "19", "18")
    options.add_engines(parser, 1)
    parser.add_argument("--no-plain", action="store_true", help="leave out the plain recursion")


def count_groups(bench: Bench) -> Iterator[Group]:
    """Count the torus and superqueens, beside a plain bitmask recursion with the same rule.

    That is bench/baselines/plain.rs, which rustc builds for this CPU.
    """
    plain = bench.scratch / "plain"

    def build() -> None:
        if not plain.exists():
            flags = ["-Copt-level=3", "-Ctarget-cpu=native", "--edition=2024"]
            process.run(["rustc", *flags, "-o", str(plain), str(BASELINES / "plain.rs")])

    # Looked up before the first run, so that a size that cannot be checked is refused at once.
    for rule, n, expected in [(rule, n, _published(rule, n)) for rule, n in _boards(bench)]:
        cases = []
        for engine in options.engines(bench.args):
            command = bench.queens("count", n, "--rules", rule, *engine.flags)
            run = partial(answers.run_count, command, expected)
            cases.append(Case(engine.name, engine.threads, run))
        if not bench.args.no_plain:
            run = partial(answers.run_count, [str(plain), rule, str(n)], expected)
            cases.append(Case("plain recursion", 1, run, build))
        yield Group(f"count {n}, {rule}", n, cases)


def solve_groups(bench: Bench) -> Iterator[Group]:
    """Solve a large torus and a large board of superqueens, and write the columns to a file."""

    def solve(rule: str, n: int) -> Sample:
        answer, board = bench.fresh("answer"), (n, "--rules", rule)
        finished = process.run(bench.queens("solve", *board, "--format=columns"), into=answer)
        answers.check_solution(bench, answer, *board)
        return finished.sample

    for rule, n in _boards(bench):
        yield Group(f"solve {n}, {rule}", n, [Case("queens", 1, partial(solve, rule, n))])


def regions_options(parser: argparse.ArgumentParser) -> None:
    about = "JSON lines, each with a map's rows and its number of solutions"
    parser.add_argument("--levels", type=Path, required=True, metavar="FILE", help=about)
    about = "a Python that has ortools, to time CP-SAT beside us"
    parser.add_argument("--cp-sat", metavar="PYTHON", help=about)


def regions_groups(bench: Bench) -> Iterator[Group]:
    """Count maps of coloured regions in one process, beside CP-SAT.

    Our time is that of the whole process. CP-SAT's leaves out starting Python and importing it.
    """
    try:
        levels = [json.loads(line) for line in bench.args.levels.read_text().splitlines()]
        expected = [str(level["solutions"]) for level in levels]
        maps = bench.fresh("maps.txt")
        maps.write_text("".join("\n".join(level["rows"]) + "\n\n" for level in levels))
    except (ValueError, KeyError, TypeError) as error:
        raise UsageError(f"each line of {bench.args.levels} needs rows and solutions") from error

    def ours() -> Sample:
        finished = process.run(bench.queens("count", maps, "--rules=regions", "--threads=1"))
        answers.expect("the list of counts", finished.text.split(), expected)
        return finished.sample

    def cp_sat() -> Sample:
        finished = process.run([bench.args.cp_sat, str(BASELINES / "cp_sat.py"), str(maps)])
        *counts, seconds = finished.text.split()
        answers.expect("the list of counts", counts, expected)
        return Sample(float(seconds), finished.sample.peak_bytes)

    rivals = [Case("CP-SAT", 1, cp_sat)] if bench.args.cp_sat else []
    yield Group(f"count {len(levels)} maps", None, [Case("queens", 1, ours), *rivals])


def generate_options(parser: argparse.ArgumentParser) -> None:
    options.add_sizes(parser, "11,15")
    options.add_number(parser, "--seeds", 21, "maps of each size, from the seeds 1, 2 and so on")


def generate_groups(bench: Bench) -> Iterator[Group]:
    """Generate maps, a process each, and count their solutions. The time is the median map's."""

    def one(n: int, seed: int) -> Sample:
        made = bench.fresh("map.txt")
        sample = process.run(bench.queens("generate", n, "--seed", seed), into=made).sample
        answers.expect("the size", len(made.read_text().split()), n)
        answers.run_count(bench.queens("count", made, "--rules=regions"), 1)
        return sample

    def median(n: int) -> Sample:
        samples = [one(n, seed) for seed in range(1, bench.args.seeds + 1)]
        seconds = [sample.seconds for sample in samples]
        note = f"the slowest of {len(seconds)} took {max(seconds):.2g} s"
        return Sample(statistics.median(seconds), Sample.total(samples).peak_bytes, note)

    for n in bench.args.sizes:
        yield Group(f"generate {n}", n, [Case("queens", 1, partial(median, n))])


COUNT = Suite(count_options, count_groups)
SOLVE = Suite(partial(_add_sizes, torus="1000001", knight="100000"), solve_groups)
REGIONS = Suite(regions_options, regions_groups)
GENERATE = Suite(generate_options, generate_groups)
