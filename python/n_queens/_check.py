"""Checking answers: whether each is a solution, and whether a listing is complete."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import islice
from numbers import Integral
from typing import TYPE_CHECKING

from . import _native
from ._answers import Several, one, plain
from ._arguments import Answer, BoardLike
from ._native import Solution

if TYPE_CHECKING:
    from ._native import _TotalFields, _VerdictFields

#: A report prints this many of each kind of mistake, and counts the rest.
_PRINTED = 3
#: A verdict on several answers keeps this many faults, as one on a single answer does.
_KEPT = 10


@dataclass(frozen=True)
class Fault:
    """A reason why an answer is not a solution. Its rows and columns count from 0."""

    #: "attack", "doubled", "too-few", "wrong-size", "too-many-rows", "blocked", "given-absent" or
    #: "wrong-total".
    kind: str
    message: str
    squares: tuple[tuple[int, int], ...]
    #: Which answer has it, from 0, if `check` was given several.
    answer: int | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.message if self.answer is None else f"answer {self.answer}: {self.message}"


@dataclass(frozen=True)
class Verdict:
    """What `check` found. It is true for a solution."""

    #: The first few faults.
    faults: tuple[Fault, ...]
    #: How many there are in all.
    fault_count: int
    #: The pairs of queens on a common line, which textbooks call h.
    attacking_pairs: int = field(default=0, compare=False)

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
    #: The totals in a text that are neither the number of its boards nor the true count.
    wrong_totals: tuple[Fault, ...] = ()

    def __bool__(self) -> bool:
        is_sound = not self.wrong and not self.wrong_totals
        return is_sound and self.missing_count == 0 and self.repeated_count == 0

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
            *_first_few(map(str, self.wrong_totals), len(self.wrong_totals), "wrong totals"),
        ]
        return "\n".join([*lines, _summary(self)])

    def __repr__(self) -> str:
        return f"<Report: {_summary(self)}>"


def _first_fault(verdict: Verdict) -> str:
    if not verdict.faults:
        return str(verdict)
    others = f" (the first of {verdict.fault_count:,} faults)" if verdict.fault_count > 1 else ""
    return f"{verdict.faults[0]}{others}"


def _first_few(items: Iterable[str], total: int, kind: str = "") -> list[str]:
    first = list(islice(items, _PRINTED))
    more = total - len(first)
    return [*first, f"and {more:,} more {kind}".rstrip()] if first and more > 0 else first


def _summary(report: Report) -> str:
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
    if report.wrong_totals:
        mistakes.append("a wrong total")
    return f"{found} given; {', '.join(mistakes)}"


def _verdict(found: "_VerdictFields") -> Verdict:
    faults, count, pairs = found
    return Verdict(tuple(Fault(kind, words, tuple(at)) for kind, words, at in faults), count, pairs)


def _wrong_totals(doubted: "list[_TotalFields]") -> tuple[Fault, ...]:
    faults = []
    for _, size, value, count in doubted:
        if count is None:
            cause = f"counting the board of size {size} could take hours"
            warnings.warn(f"the total {value} is unchecked: {cause}", RuntimeWarning, stacklevel=2)
        else:
            words = f"the total {value} is wrong: the count for the board of size {size} is {count}"
            faults.append(Fault("wrong-total", words, ()))
    return tuple(faults)


def _check_one(answer: object, board: BoardLike | None, explain: bool) -> Verdict:
    found, doubted = _native.check(answer, board, explain)
    if found is None and any(count is None for *_, count in doubted):
        raise ValueError("the count cannot be checked: counting the board could take hours")
    verdict, totals = _verdict(found or ([], 0, 0)), _wrong_totals(doubted)
    faults, count = verdict.faults + totals, verdict.fault_count + len(totals)
    return Verdict(faults, count, verdict.attacking_pairs)


def check(
    answer: Answer | int, board: BoardLike | None = None, *, explain: bool = False
) -> Verdict:
    """Say whether an answer is a solution, and why not.

    Args:
        answer: The queens' columns; (row, column) pairs; a dictionary from rows to columns; a
            matrix of 0 and 1; rows such as ".Q.." or lists of characters; a NumPy array of any of
            these; the text of one board in any shape that the command reads; or a Board with the
            queens as its given ones. Numbers count from 0, except in a text. A list of answers
            is true if each is, and with `board` a number is an answer to "how many?".
        board: The puzzle that the answer must respect.
        explain: Say on standard error what became of each line of a text.

    >>> bool(check([1, 3, 0, 2])), bool(check({0: 1, 1: 3, 2: 0, 3: 2})), bool(check(92, 8))
    (True, True, True)
    >>> print(check([0, 3, 1, 2]))
    the queens at row 2, column 1 and at row 3, column 2 attack along a diagonal
    """
    if isinstance(answer, Integral) and board is not None:
        return _check_one(f"Total: {answer}", board, explain=False)
    value = plain(answer)
    if not isinstance(value, Several):
        return _check_one(value, board, explain)
    faults: list[Fault] = []
    count = pairs = 0
    for index, item in enumerate(value.answers):
        verdict = _check_one(item, board, explain)
        faults += (replace(fault, answer=index) for fault in verdict.faults[: _KEPT - len(faults)])
        count, pairs = count + verdict.fault_count, pairs + verdict.attacking_pairs
    return Verdict(tuple(faults), count, pairs)


def check_all(
    answers: Iterable[Answer] | str | bytes,
    board: BoardLike,
    *,
    show: int = 5,
    explain: bool = False,
) -> Report:
    """Say whether the answers are every solution of the board exactly once, in any order.

    They come as one text, or one by one as `check` takes them. The report names the first `show`
    missing solutions and repeated ones, and counts the rest. A total in the text is checked too.

    >>> report = check_all([[1, 3, 0, 2]], 4)
    >>> bool(report), report.missing
    (False, (Solution([2, 0, 3, 1]),))
    """
    census = _native.Census(board)
    found: Iterable[tuple[int, _VerdictFields]]
    if isinstance(answers, str | bytes):
        found, doubted = census.add_text(answers, explain)
    else:
        found, doubted = enumerate(census.add(one(answer)) for answer in answers), []
    wrong = {index: _verdict(faults) for index, faults in found if faults[1] > 0}
    distinct, missing, missing_count, repeats, repeated_count = census.finish(show)
    repeated = {solution: tuple(indices) for solution, indices in repeats}
    totals = _wrong_totals(doubted)
    return Report(wrong, distinct, tuple(missing), missing_count, repeated, repeated_count, totals)
