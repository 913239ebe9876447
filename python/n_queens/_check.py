"""Checking answers: whether each is a solution, and whether a listing is complete."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from . import _native
from ._arguments import Answer, BoardLike
from ._native import Solution

if TYPE_CHECKING:
    from ._native import _VerdictFields

#: A report prints this many of each kind of mistake, and counts the rest.
_PRINTED = 3


@dataclass(frozen=True)
class Fault:
    """A reason why an answer is not a solution. Its rows and columns count from 0."""

    #: "attack", "doubled", "too-few", "wrong-size", "blocked" or "given-absent".
    kind: str
    message: str
    squares: tuple[tuple[int, int], ...]

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Verdict:
    """What `check` found. It is true for a solution."""

    #: The first few faults.
    faults: tuple[Fault, ...]
    #: How many there are in all.
    fault_count: int

    def __bool__(self) -> bool:
        return self.fault_count == 0

    def __str__(self) -> str:
        more = self.fault_count - len(self.faults)
        lines = [*map(str, self.faults), *([f"and {more} more"] if more else [])]
        return "\n".join(lines) or "a solution"

    def __repr__(self) -> str:
        return f"<Verdict: {_first_fault(self)}>"


@dataclass(frozen=True)
class Report:
    """What `check_all` found. It is true if the answers are every solution, once each.

    Answers are known by their indices, from 0. It prints as a summary: the fields hold the rest.
    """

    #: Every answer that is not a solution.
    wrong: dict[int, Verdict]
    #: How many different solutions were given.
    distinct_count: int
    #: The first solutions that were not given.
    missing: tuple[Solution, ...]
    #: How many were not given; None if counting them could take hours.
    missing_count: int | None
    #: The first solutions that were given more than once, each with the answers that were it.
    repeated: dict[Solution, tuple[int, ...]]
    #: How many solutions were given more than once.
    repeated_count: int

    def __bool__(self) -> bool:
        return not self.wrong and self.missing_count == 0 and self.repeated_count == 0

    def __str__(self) -> str:
        wrong = (f"answer {index}: {_first_fault(why)}" for index, why in self.wrong.items())
        missing = (f"missing: {solution!r}" for solution in self.missing)
        repeated = (
            f"repeated: {solution!r}, in answers {', '.join(_first_few(map(str, at), len(at)))}"
            for solution, at in self.repeated.items()
        )
        lines = [
            *_first_few(wrong, len(self.wrong), "wrong"),
            *_first_few(missing, self.missing_count or 0, "missing"),
            *_first_few(repeated, self.repeated_count, "repeated"),
        ]
        return "\n".join([*lines, _totals(self)])

    def __repr__(self) -> str:
        return f"<Report: {_totals(self)}>"


def _first_fault(verdict: Verdict) -> str:
    if not verdict.faults:
        return str(verdict)
    others = f" (the first of {verdict.fault_count:,} faults)" if verdict.fault_count > 1 else ""
    return f"{verdict.faults[0]}{others}"


def _first_few(items: Iterable[str], total: int, kind: str = "") -> list[str]:
    first = list(islice(items, _PRINTED))
    more = total - len(first)
    return [*first, f"and {more:,} more {kind}".rstrip()] if first and more > 0 else first


def _totals(report: Report) -> str:
    found = f"{report.distinct_count:,} solution{'' if report.distinct_count == 1 else 's'}"
    if report:
        return f"{found}, complete and without repeats"
    mistakes = []
    if report.wrong:
        mistakes.append(f"{len(report.wrong):,} wrong")
    if report.missing_count != 0:
        count = "some" if report.missing_count is None else f"{report.missing_count:,}"
        mistakes.append(f"{count} missing")
    if report.repeated_count:
        mistakes.append(f"{report.repeated_count:,} repeated")
    return f"{found} given; {', '.join(mistakes)}"


def _verdict(found: "_VerdictFields") -> Verdict:
    faults, count = found
    return Verdict(tuple(Fault(kind, words, tuple(at)) for kind, words, at in faults), count)


def check(answer: Answer, board: BoardLike | None = None) -> Verdict:
    """Say whether an answer is a solution, and why not.

    Args:
        answer: The queens' columns from 0, a list of rows such as ".Q..", the text of one board
            in any shape that the command reads, or a Board with the queens as its given ones.
        board: The puzzle that the answer must respect.

    >>> bool(check([1, 3, 0, 2]))
    True
    >>> print(check([0, 3, 1, 2]))
    the queens at row 2, column 1 and at row 3, column 2 attack along a diagonal
    """
    return _verdict(_native.check(answer, board))


def check_all(
    answers: Iterable[Answer] | str | bytes, board: BoardLike, *, show: int = 5
) -> Report:
    """Say whether the answers are every solution of the board exactly once, in any order.

    They come as one text, or one by one as `check` takes them. The report names the first `show`
    missing solutions and repeated ones, and counts the rest.

    >>> report = check_all([[1, 3, 0, 2]], 4)
    >>> bool(report), report.missing
    (False, (Solution([2, 0, 3, 1]),))
    """
    census = _native.Census(board)
    if isinstance(answers, str | bytes):
        found: Iterable[tuple[int, _VerdictFields]] = census.add_text(answers)
    else:
        found = enumerate(census.add(answer) for answer in answers)
    wrong = {index: _verdict(faults) for index, faults in found if faults[1] > 0}
    distinct, missing, missing_count, repeats, repeated_count = census.finish(show)
    repeated = {solution: tuple(indices) for solution, indices in repeats}
    return Report(wrong, distinct, tuple(missing), missing_count, repeated, repeated_count)
