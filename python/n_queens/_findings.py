"""What a check finds, and how that prints."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from ._native import Solution

#: A report prints this many of each kind of mistake, and counts the rest.
_PRINTED = 3


@dataclass(frozen=True)
class Fault:
    """A reason why an answer is not a solution. Its rows and columns count from 0."""

    #: "attack", "doubled", "too-few", "wrong-size", "too-many-rows", "blocked", "given-absent" or
    #: "wrong-total"; and under other rules "wrapped-diagonal", "knight", "corner" or "region".
    kind: str
    message: str
    squares: tuple[tuple[int, int], ...]
    #: Which answer has it, from 0, if `check` was given several.
    answer: int | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.message if self.answer is None else f"answer {self.answer}: {self.message}"


@dataclass(frozen=True)
class Cause:
    """The one common mistake that would have produced some wrong answers."""

    #: "one-diagonal", "no-diagonals", "no-columns", "adjacent-rows", "shared-board", "kept-state",
    #: "mirror", "first-only", "unique-only", "short-loop", "never-undone", "undone-too-much",
    #: "no-base-case" or "wrong-distance".
    kind: str
    #: What to change.
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Verdict:
    """What `check` found. It is true for a solution."""

    #: The first few faults.
    faults: tuple[Fault, ...]
    #: How many there are in all.
    fault_count: int
    #: The pairs of queens on a common line, which textbooks call h.
    attacking_pairs: int = field(default=0, compare=False)
    #: The mistake that would give just this list of answers, or this count.
    likely_cause: Cause | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.fault_count == 0

    def __str__(self) -> str:
        more = self.fault_count - len(self.faults)
        lines = [*map(str, self.faults), *([f"and {more} more"] if more else [])]
        return "\n".join([*lines, *_told(self.likely_cause)]) or "a solution"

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
    #: The mistake that would give just these answers.
    likely_cause: Cause | None = field(default=None, compare=False)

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
        return "\n".join([*lines, *_told(self.likely_cause), _summary(self)])

    def __repr__(self) -> str:
        return f"<Report: {_summary(self)}>"


def _told(cause: Cause | None) -> list[str]:
    return [f"likely cause: {cause}"] if cause else []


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
