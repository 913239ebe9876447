"""Calls the solution in solution.py for each size. ../solution.rs describes the exchange."""

import importlib
import json
import os
import sys
import time
from typing import Any

# LeetCode supplies these modules, and all the names in them. A later name hides an earlier one.
MODULES = (
    *("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"),
    "typing",
)
# A solution that counts may have a helper with the other name, so it is looked for first.
METHODS = {"count": "totalNQueens", "boards": "solveNQueens"}
FOLDER = os.getcwd()  # noqa: PTH109 (importing pathlib takes longer than most solutions do)


def send(name: str, text: str) -> None:
    with open(f"{FOLDER}/part", "w", encoding="utf-8") as file:  # noqa: PTH123
        file.write(text)
    os.replace(f"{FOLDER}/part", f"{FOLDER}/{name}")  # noqa: PTH105


def load() -> Any:
    """The class `Solution`, or None."""
    with open("solution.py", encoding="utf-8") as file:  # noqa: PTH123
        code = compile(file.read(), "solution.py", "exec")
    # A real module, since dataclasses and pickle look a class's module up by its name.
    solution = sys.modules["solution"] = type(sys)("solution")
    modules = {name: importlib.import_module(name) for name in MODULES}
    for module in modules.values():
        public = getattr(module, "__all__", [name for name in vars(module) if name[0] != "_"])
        vars(solution).update({name: getattr(module, name) for name in public})
    vars(solution).update(modules)
    exec(code, vars(solution))
    return getattr(solution, "Solution", None)


def main(expect: str, *sizes: str) -> None:
    solution = load()
    wanted = {kind: name for kind, name in METHODS.items() if expect in (kind, "either")}
    kind = next((kind for kind, name in wanted.items() if hasattr(solution, name)), None)
    if kind is None:
        sys.exit(f"there is no class Solution with a method {' or '.join(wanted.values())}")
    send("ready", kind)
    for size in sizes:
        started = time.perf_counter_ns()
        value = getattr(solution(), METHODS[kind])(int(size))
        taken = time.perf_counter_ns() - started
        send(size, f"{taken} {json.dumps(value, default=repr, separators=(',', ':'))}")


try:
    main(*sys.argv[1:])
except Exception as error:
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
