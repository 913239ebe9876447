"""Runs solution.py, or calls a function in it. ../session.rs describes the exchange."""

import builtins
import io
import itertools
import os
import symtable
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout, suppress

# LeetCode supplies these modules, and all the names in them. An earlier name hides a later one.
MODULES = (
    *("itertools", "collections", "math", "functools", "typing", "copy", "heapq", "bisect"),
    *("operator", "sys", "io", "json", "random", "string", "re", "datetime", "statistics"),
)
PYTHON_2 = {
    "xrange": range,
    "raw_input": input,
    "long": int,
    "unicode": str,
    "basestring": str,
    "unichr": chr,
    "izip": zip,
    "imap": map,
    "ifilter": filter,
    "cmp": lambda a, b: (a > b) - (a < b),
}
# An endless iterator is cut here. So many boards would pass the limit on an answer anyway.
MOST_ITEMS = 2**20
FOLDER = os.path.dirname(os.path.abspath(__file__))
SOLUTION = os.path.join(FOLDER, "solution.py")
# For what a file prints as it loads. It stays open, since the file may keep hold of it.
NOWHERE = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115


class NoInput(io.StringIO):
    """Ends a file's own code where it starts to read, however it does that."""

    def read(self, *_: object) -> str:
        raise EOFError("a function gets n as its argument, and has no input to read")

    readline = read  # type: ignore[assignment]


def with_print_calls(source: str) -> str:
    """Turns each `print` statement of Python 2, as the compiler finds it, into a call."""
    lines = source.split("\n")
    while True:
        try:
            compile("\n".join(lines), SOLUTION, "exec")
        except SyntaxError as error:
            index = (error.lineno or 1) - 1
            if "call to 'print'" in error.msg and "print(*[" not in lines[index]:
                start, _, values = lines[index].rstrip().partition("print")
                end = " " if values.endswith(",") else "\n"
                lines[index] = f"{start}print(*[{values}], end={end!r})"
                continue
            return source
        return "\n".join(f"{line}()" if line.lstrip() == "print" else line for line in lines)


def supply(source: str) -> None:
    """Provides the names that the source uses and never defines. To import them all is slow."""
    tables = [symtable.symtable(source, SOLUTION, "exec")]
    defined = {it.get_name() for it in tables[0].get_symbols() if it.is_local()}
    used: set[str] = set()
    for table in tables:
        tables += table.get_children()
        used.update(it.get_name() for it in table.get_symbols() if it.is_global())
    supplied = vars(builtins)
    supplied.update(PYTHON_2)
    vars(sys)["maxint"] = sys.maxsize
    supplied.update({name: __import__(name) for name in MODULES if name in used - defined})
    for name in MODULES:
        if lacking := used - defined - supplied.keys():
            names = vars(__import__(name))
            supplied.update({it: names[it] for it in lacking & {*names.get("__all__", names)}})


def takes_one(function: object, bound: int) -> bool:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    if code is None or code.co_filename != SOLUTION:
        return False
    most = code.co_argcount - bound
    return bool(most - len(getattr(function, "__defaults__", None) or ()) <= 1 <= most)


def functions(owner: object, path: str) -> Iterator[tuple[str, Callable[[int], object], bool]]:
    """Each function's name, a call of it, and whether it takes one argument."""
    for name in dir(owner):
        member = getattr(owner, name, None)
        if isinstance(member, type):
            if member.__module__ == "solution" and member.__qualname__ == path + name:
                yield from functions(member, f"{path}{name}.")
        elif callable(member) and not name.startswith("__"):
            is_static = not path or isinstance(vars(owner).get(name), staticmethod)

            def call(n: int, name: str = name, is_static: bool = is_static) -> object:
                # As on the judge, each size gets a new instance.
                instance = owner() if isinstance(owner, type) and not is_static else owner
                return getattr(instance, name)(n)

            yield path + name, call, takes_one(member, 0 if is_static else 1)


def plain(value: object) -> object:
    """Generators, sets and NumPy's values as lists and numbers."""
    if isinstance(value, Iterable):
        return list(itertools.islice(value, MOST_ITEMS))
    return value.__index__() if hasattr(value, "__index__") else repr(value)


def send(name: str, text: str) -> None:
    with open(f"{FOLDER}/part", "w", encoding="utf-8") as file:
        file.write(text)
    os.replace(f"{FOLDER}/part", f"{FOLDER}/{name}")


def main(source: str, wanted: str, *sizes: str) -> None:
    # A real module, since dataclasses and pickle look a class's module up by its name.
    module = type(sys)("__main__" if wanted == "-" else "solution")
    module.__file__, sys.modules[module.__name__] = SOLUTION, module
    code = compile(source, SOLUTION, "exec")
    sys.argv = [SOLUTION, *(sizes if wanted == "-" else ())]
    if wanted == "-":
        exec(code, vars(module))
        return
    sys.stdin = NoInput()
    # What was defined before the file began to run as a program can still be called.
    with redirect_stdout(NOWHERE), suppress(EOFError, SystemExit):
        exec(code, vars(module))
    found = {
        name: call
        for name, call, fits in functions(module, "")
        if fits or (name == wanted and "." in name)
    }
    send("ready", "\n".join(found))
    from json import dumps

    for size in sizes if wanted in found else ():
        started = time.perf_counter_ns()
        value = dumps(found[wanted](int(size)), default=plain, separators=(",", ":"))
        send(size, f"{time.perf_counter_ns() - started} {value}")


try:
    # A process that `multiprocessing` starts imports this file, and needs the names too.
    with open(SOLUTION, encoding="utf-8") as solution:
        text = solution.read()
    text = with_print_calls(text) if "print " in text or 'print"' in text else text
    supply(text)
    if __name__ == "__main__":
        # The modules beside the user's own file.
        sys.path.append(os.environ["QUEENS_FOLDER"])
        main(text, *sys.argv[1:])
except Exception as error:
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != SOLUTION:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
