"""Calls a learner's function in this process: in limited time, without its prints or any input."""

import contextlib
import ctypes
import io
import itertools
import json
import operator
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from typing import Any

# A function that catches every exception is interrupted again after so many seconds.
_AGAIN = 0.05
# An endless iterator is cut here. So many boards would pass the limit on an answer anyway.
_MOST_ITEMS = 2**20


class _OutOfTime(BaseException):
    """Not an `Exception`, so that `except Exception` lets it pass."""


class _Discard(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def ask(function: Callable[[int], object], strict: bool, n: int, seconds: float) -> tuple[str, str]:
    """The kind of reply and its text. `strict` takes only what LeetCode takes."""
    try:
        with _quiet():
            return _within(seconds, lambda: _encode(function(n), strict))
    except _OutOfTime:
        return "timeout", ""
    except (Exception, SystemExit) as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals.get("__package__") == __package__:
            frames = frames.tb_next
        return "crash", "".join(traceback.format_exception(type(error), error, frames))


def _encode(value: object, strict: bool) -> tuple[str, str]:
    text = json.dumps(value, default=repr if strict else _plain, separators=(",", ":"))
    return "text" if not strict and text[0] == "[" else "value", text


def _plain(value: Any) -> object:
    """Generators, sets, solutions and NumPy's values as lists and numbers."""
    if isinstance(value, Iterable):
        return list(itertools.islice(value, _MOST_ITEMS))
    return operator.index(value) if hasattr(value, "__index__") else repr(value)


@contextlib.contextmanager
def _quiet() -> Iterator[None]:
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), _Discard(), _Discard()
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def _within(seconds: float, call: Callable[[], tuple[str, str]]) -> tuple[str, str]:
    """Unlike an alarm signal, an exception sent to the thread works on any thread and system."""
    caller = ctypes.c_ulong(threading.get_ident())
    # `PyDLL` keeps the GIL, so nothing comes between the look at `running` and the sending.
    send, exception = ctypes.pythonapi.PyThreadState_SetAsyncExc, ctypes.py_object(_OutOfTime)
    running, finished = True, threading.Event()

    def watch() -> None:
        patience = min(seconds, threading.TIMEOUT_MAX)
        while not finished.wait(patience) and running:
            send(caller, exception)
            patience = _AGAIN

    try:
        threading.Thread(target=watch, daemon=True).start()
        return call()
    finally:
        running = False
        finished.set()
