"""Checking answers: whether each is a solution, and whether a listing is complete."""

import warnings
from collections.abc import Iterable
from dataclasses import replace
from numbers import Integral
from typing import TYPE_CHECKING

from . import _native
from ._answers import Several, one, plain
from ._arguments import Answer, PuzzleLike
from ._findings import Cause, Fault, Report, Verdict

if TYPE_CHECKING:
    from ._native import _TotalFields, _VerdictFields

#: A verdict on several answers keeps this many faults, as one on a single answer does.
_KEPT = 10


def _likely_cause(clues: _native.Clues | _native.Census) -> Cause | None:
    found = clues.likely_cause()
    return Cause(*found) if found else None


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


def _check_one(
    answer: object, board: PuzzleLike | None, rules: str | None, explain: bool, clues: _native.Clues
) -> Verdict:
    found, doubted = _native.check(answer, board, rules, explain, clues)
    if found is None and any(count is None for *_, count in doubted):
        raise ValueError("the count cannot be checked: counting the board could take hours")
    verdict, totals = _verdict(found or ([], 0, 0)), _wrong_totals(doubted)
    faults, count = verdict.faults + totals, verdict.fault_count + len(totals)
    return Verdict(faults, count, verdict.attacking_pairs)


def _check_several(
    several: Several,
    board: PuzzleLike | None,
    rules: str | None,
    explain: bool,
    clues: _native.Clues,
) -> Verdict:
    faults: list[Fault] = []
    count = pairs = 0
    for index, item in enumerate(several.answers):
        verdict = _check_one(item, board, rules, explain, clues)
        faults += (replace(fault, answer=index) for fault in verdict.faults[: _KEPT - len(faults)])
        count, pairs = count + verdict.fault_count, pairs + verdict.attacking_pairs
    return Verdict(tuple(faults), count, pairs)


def check(
    answer: Answer | int,
    board: PuzzleLike | None = None,
    *,
    rules: str | None = None,
    explain: bool = False,
) -> Verdict:
    """Say whether an answer is a solution, and why not.

    Args:
        answer: The queens' columns; (row, column) pairs; a dictionary from rows to columns; a
            matrix of 0 and 1; rows such as ".Q.." or lists of characters; a NumPy array of any of
            these; the text of one board in any shape that the command reads; or a Board with the
            queens as its given ones. Numbers count from 0, except in a text. A list of answers
            is true if each is, and with `board` a number is an answer to "how many?".
        board: The puzzle that the answer must respect. The solution of a Map brings that map.
        rules: As for `count`. Each fault names the rule that is broken.
        explain: Say on standard error what became of each line of a text.

    >>> bool(check([1, 3, 0, 2])), bool(check({0: 1, 1: 3, 2: 0, 3: 2})), bool(check(92, 8))
    (True, True, True)
    >>> print(check([0, 3, 1, 2]))
    the queens at row 2, column 1 and at row 3, column 2 attack along a diagonal
    >>> check(2113, 8).likely_cause.kind
    'one-diagonal'
    """
    clues = _native.Clues()
    if isinstance(answer, Integral) and board is not None:
        verdict = _check_one(f"Total: {answer}", board, rules, False, clues)
    elif isinstance(value := plain(answer), Several):
        verdict = _check_several(value, board, rules, explain, clues)
    else:
        verdict = _check_one(value, board, rules, explain, clues)
    return verdict if verdict else replace(verdict, likely_cause=_likely_cause(clues))


def check_all(
    answers: Iterable[Answer] | str | bytes,
    board: PuzzleLike,
    *,
    rules: str | None = None,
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
    census = _native.Census(board, rules)
    found: Iterable[tuple[int, _VerdictFields]]
    if isinstance(answers, str | bytes):
        found, doubted = census.add_text(answers, explain)
    else:
        found, doubted = enumerate(census.add(one(answer)) for answer in answers), []
    wrong = {index: _verdict(faults) for index, faults in found if faults[1] > 0}
    distinct, missing, missing_count, repeats, repeated_count = census.finish(show)
    repeated = {solution: tuple(indices) for solution, indices in repeats}
    totals = _wrong_totals(doubted)
    cause = _likely_cause(census)
    return Report(
        wrong, distinct, tuple(missing), missing_count, repeated, repeated_count, totals, cause
    )
