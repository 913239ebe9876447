"""Testing your own solution: the smallest size that fails, how, and the likely cause."""

import functools
import json
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, SupportsIndex

from . import _native
from ._findings import Cause

# A solution that counts may have a helper with the other name, so it is looked for first.
_METHODS = {"count": "totalNQueens", "boards": "solveNQueens"}

_Path = str | os.PathLike[str]


@dataclass(frozen=True, repr=False)
class Judgement:
    """What `test` found. It is true if all was right, and is shown as the whole report."""

    ok: bool
    #: The seconds taken for each size that was right.
    times: dict[int, float]
    #: The smallest size that failed. None if all passed, or a file did not compile.
    failed_size: int | None
    #: "wrong-answer", "crash", "timeout", "too-much-output", "too-much-memory" or "compile-error".
    #: From `test_all` it may be "not-tested", which is no fault of the program.
    failure: str | None
    likely_cause: Cause | None
    text: str
    #: The mistakes that fit, if the answers cannot choose among them.
    possible_causes: tuple[Cause, ...] = ()
    #: The kind of failure for each size that failed.
    failures: dict[int, str] = field(default_factory=dict)
    #: The file that was tested, and the function of it that was called.
    path: str | None = None
    function: str | None = None

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        return self.text


def test(
    program: object,
    *,
    sizes: Iterable[SupportsIndex] = range(1, 10),
    expect: Literal["boards", "count", "one"] | None = None,
    timeout: float = 10,
    function: str | None = None,
    keep_going: bool = False,
) -> Judgement:
    """Run a program on each size, up to the first that it gets wrong unless `keep_going`.

    `program` is a class like LeetCode's `Solution`, an instance of one, or a function of n. These
    run in this process. It may also be the path of a .py, .js, .ts, .c, .cpp, .java, .go or .rs
    file, or a command as a list of words. Nothing is sandboxed.

    `expect` is found from the method's name or from the answers, but "one", for any one solution,
    must be asked for. `timeout` is for each size. `function` names what to call in a file or a
    class. If a file cannot be tested, that is a `ValueError` or an `OSError`.

    >>> result = test(lambda n: 1)
    >>> result.ok, result.failed_size
    (False, 2)
    """
    if isinstance(program, str | os.PathLike | Sequence):
        words = program if isinstance(program, str | os.PathLike) else [*map(os.fspath, program)]
        settings = (sizes, expect, timeout, function, keep_going)
        return _judgement(*_native.test_program(words, settings))
    # Imported only now, since ctypes would slow every import of the package.
    from ._calling import ask

    call, named = _function(program, expect, function)
    asking = functools.partial(ask, call, bool(named))
    return _judgement(
        *_native.test_function(asking, (sizes, expect or named, timeout, None, keep_going))
    )


def test_all(
    paths: _Path | Iterable[_Path],
    *,
    sizes: Iterable[SupportsIndex] = range(1, 10),
    expect: Literal["boards", "count", "one"] | None = None,
    timeout: float = 10,
    function: str | None = None,
    threads: SupportsIndex | None = None,
    output: _Path | None = None,
    format: Literal["text", "json", "csv", "junit"] = "csv",
) -> list[Judgement]:
    """Test files, and those in folders, side by side and at every size. Nothing is sandboxed.

    A file that cannot be tested has the failure "not-tested". `output` is a file to which the
    results are also written, as `queens test --format` prints them.
    """
    files = [paths] if isinstance(paths, str | os.PathLike) else [*paths]
    settings = (sizes, expect, timeout, function, True)
    target = None if output is None else (output, format)
    return [_judgement(*forms) for forms in _native.test_all(files, settings, threads, target)]


# Otherwise pytest would collect them from any module that imports them.
vars(test)["__test__"] = vars(test_all)["__test__"] = False


def _judgement(text: str, fields: str) -> Judgement:
    report = json.loads(fields)
    return Judgement(
        ok=report["ok"],
        times={passed["size"]: passed["seconds"] for passed in report["passed"]},
        failed_size=report["failed_size"],
        failure=report["failure"] and report["failure"]["kind"],
        likely_cause=report["likely_cause"] and Cause(**report["likely_cause"]),
        text=text,
        possible_causes=tuple(Cause(**cause) for cause in report["possible_causes"]),
        failures={failed["size"]: failed["kind"] for failed in report["failed"]},
        path=report["path"],
        function=report["function"],
    )


def _function(
    program: Any, expect: str | None, method: str | None
) -> tuple[Callable[[int], object], str | None]:
    """What to call, and the kind of answer that its name promises, if it has one of LeetCode's."""
    kinds = {name: kind for kind, name in _METHODS.items() if expect != "one"}
    usual = [name for name, kind in kinds.items() if expect in (kind, None)] or [_METHODS["boards"]]
    wanted = [method] if method else usual
    for name in wanted:
        if hasattr(program, name):
            # As on the judge, a class gets a new instance for each size.
            instance: Callable[[], Any] = program if isinstance(program, type) else lambda: program
            return lambda n: getattr(instance(), name)(n), kinds.get(name)  # noqa: B023 (no next turn)
    if method or isinstance(program, type) or not callable(program):
        raise TypeError(f"{program!r} is not a function, and has no method {' or '.join(wanted)}")
    return program, kinds.get(getattr(program, "__name__", ""))
