"""The suite of `queens test`: what it adds to the time of a program, and the grading of a class."""

import argparse
import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from .. import answers, options, process
from ..case import Bench, Case, Group, Suite, Timing, UsageError

#: The last of the sizes that `queens test` takes by default.
LARGEST = 9
#: The cores among which a class is shared.
THREADS = 2


class Language(NamedTuple):
    interpreter: str
    solution: str
    #: Calls the solution for each size, and prints the number of boards for the last.
    caller: str


LANGUAGES = {
    "py": Language(
        "python3",
        """
class Solution:
    def solveNQueens(self, n):
        lists = [[]]
        for r in range(n):
            lists = [q + [c] for q in lists for c in range(n)
                     if all(abs(c - d) not in (0, r - s) for s, d in enumerate(q))]
        return [["." * c + "Q" + "." * (n - c - 1) for c in q] for q in lists]
""",
        f"print([len(Solution().solveNQueens(n + 1)) for n in range({LARGEST})][-1])",
    ),
    "js": Language(
        "node",
        """
function solveNQueens(n, q = []) {
  if (q.length === n) return [q.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1))];
  const isSafe = (c) => q.every((d, s) => c !== d && Math.abs(c - d) !== q.length - s);
  return [...Array(n).keys()].filter(isSafe).flatMap((c) => solveNQueens(n, [...q, c]));
}
""",
        f"const all = Array.from({{ length: {LARGEST} }}, (_, n) => solveNQueens(n + 1));\n"
        "console.log(String(all.pop().length));",
    ),
}


def _judge(command: list[str]) -> Timing:
    finished = process.run(command)
    passed = [each["size"] for each in json.loads(finished.text)["passed"]]
    answers.expect("the list of sizes that passed", passed, list(range(1, LARGEST + 1)))
    return finished.timing


def _grade(command: list[str], count: int) -> Timing:
    finished = process.run(command)
    passed = [len(json.loads(line)["passed"]) for line in finished.text.splitlines()]
    answers.expect("the number of sizes that passed", passed, [LARGEST] * count)
    return finished.timing


def _in_turn(runs: list[Callable[[], Timing]]) -> Timing:
    return Timing.total(run() for run in runs)


def _class(bench: Bench, count: int) -> Group:
    """So many Python submissions: run without a judge, tested one by one, and graded together."""
    interpreter, solution, caller = LANGUAGES["py"]
    folder, whole = bench.scratch / f"class-{count}", bench.fresh("submission.py")
    folder.mkdir(exist_ok=True)
    whole.write_text(solution + caller)
    files = [folder / f"{number}.py" for number in range(count)]
    for file in files:
        file.write_text(solution)
    alone: Callable[[], Timing] = partial(
        answers.run_count, [interpreter, str(whole)], answers.total(LARGEST)
    )
    judged: list[Callable[[], Timing]] = [
        partial(_judge, bench.queens("test", file, "--json")) for file in files
    ]
    together = bench.queens("test", folder, "--json", "--threads", THREADS)
    cases = [
        Case(f"{interpreter} alone, in turn", 1, partial(_in_turn, [alone] * count)),
        Case("queens, in turn", 1, partial(_in_turn, judged)),
        Case("queens", THREADS, partial(_grade, together, count)),
    ]
    return Group(f"grade {count} submissions", None, cases)


def add_options(parser: argparse.ArgumentParser) -> None:
    options.add_list(parser, "--languages", "py,js", "the solutions' extensions")
    parser.set_defaults(repeats=10)


def groups(bench: Bench) -> Iterator[Group]:
    """Test a right LeetCode solution on sizes 1 to 9, beside the same calls without a judge."""
    for extension in bench.args.languages:
        if extension not in LANGUAGES:
            raise UsageError(f"{extension!r} is not among the languages {', '.join(LANGUAGES)}")
        interpreter, solution, caller = LANGUAGES[extension]
        pasted, whole = bench.fresh(f"pasted.{extension}"), bench.fresh(f"whole.{extension}")
        pasted.write_text(solution)
        whole.write_text(solution + caller)
        alone = partial(answers.run_count, [interpreter, str(whole)], answers.total(LARGEST))
        judged = partial(_judge, bench.queens("test", pasted, "--json"))
        cases = [Case(f"{interpreter} alone", 1, alone), Case("queens", 1, judged)]
        yield Group(f"test solution.{extension}", None, cases)


def add_class_options(parser: argparse.ArgumentParser) -> None:
    options.add_list(parser, "--submissions", "60", "the numbers of files", options.numbers)


def class_groups(bench: Bench) -> Iterator[Group]:
    """Grade a folder of right Python solutions on two cores, beside running them in turn."""
    return (_class(bench, count) for count in bench.args.submissions)


TEST = Suite(add_options, groups)
GRADE = Suite(add_class_options, class_groups)
