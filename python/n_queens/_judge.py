"""Testing your own solution: the smallest size that fails, how, and the likely cause."""

import functools
import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from . import _native
from ._findings import Cause

# A solution that counts may have a helper with the other name, so it is looked for first.
_METHODS = {"count": "totalNQueens", "boards": "solveNQueens"}


@dataclass(frozen=True, repr=False)
class Judgement:
    """What `test` found. It is true if all was right, and is shown as the whole report."""

    ok: bool
    #: The seconds taken for each size that was right.
    times: dict[int, float]
    #: The smallest size that failed. None if all passed, or a file did not compile.
    failed_size: int | None
    #: "wrong-answer", "crash", "timeout", "too-much-output", "too-much-memory" or "compile-error".
    failure: str | None
    likely_cause: Cause | None
    text: str

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return self.text


def test(
    program: object,
    *,
    sizes: range = range(1, 10),
    expect: Literal["boards", "count"] | None = None,
    timeout: float = 10,
) -> Judgement:
    """Run a program on each size, up to the first that it gets wrong.

    `program` is a class like LeetCode's `Solution`, an instance of one, or a function of n that
    returns the count or all the boards. These run in this process. It may also be the path of a
    .py, .js, .cpp or .java solution, or a command as a list of words. Nothing is sandboxed.

    `expect` is found from the method's name or from the answers. `timeout` is for each size.

    >>> result = test(lambda n: 1)
    >>> result.ok, result.failed_size
    (False, 2)
    """
    if not isinstance(sizes, range):
        raise TypeError(f"sizes must be a range, such as range(1, 10), not {type(sizes).__name__}")
    if not sizes or sizes.step != 1:
        raise ValueError(f"sizes must rise in steps of 1, and not be empty: {sizes} does not")
    if expect not in (None, *_METHODS):
        raise ValueError(f"expect must be 'boards' or 'count', not {expect!r}")
    if isinstance(program, str | os.PathLike | Sequence):
        words = program if isinstance(program, str | os.PathLike) else [*map(os.fspath, program)]
        text, fields = _native.test_program(words, (sizes[0], sizes[-1], expect, timeout))
    else:
        # Imported only now, since ctypes would slow every import of the package.
        from ._calling import ask

        function, named = _function(program, expect)
        settings = (sizes[0], sizes[-1], expect or named, timeout)
        text, fields = _native.test_function(
            functools.partial(ask, function, bool(named)), settings
        )
    report = json.loads(fields)
    return Judgement(
        ok=report["ok"],
        times={passed["size"]: passed["seconds"] for passed in report["passed"]},
        failed_size=report["failed_size"],
        failure=report["failure"] and report["failure"]["kind"],
        likely_cause=report["likely_cause"] and Cause(**report["likely_cause"]),
        text=text,
    )


# Otherwise pytest would collect it from any module that imports it.
vars(test)["__test__"] = False


def _function(program: Any, expect: str | None) -> tuple[Callable[[int], object], str | None]:
    """What to call, and the kind of answer that its name promises, if it has one of LeetCode's."""
    wanted = {kind: name for kind, name in _METHODS.items() if expect in (kind, None)}
    for kind, name in wanted.items():
        if hasattr(program, name):
            # As on the judge, a class gets a new instance for each size.
            instance: Callable[[], Any] = program if isinstance(program, type) else lambda: program
            return lambda n: getattr(instance(), name)(n), kind  # noqa: B023 (the loop ends here)
    if isinstance(program, type) or not callable(program):
        methods = " or ".join(wanted.values())
        raise TypeError(f"{program!r} is not a function, and has no method {methods}")
    kinds = {name: kind for kind, name in _METHODS.items()}
    return program, kinds.get(getattr(program, "__name__", ""))
