"""The files of the package, and those of its native module, import each other one way."""

import ast
import graphlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def rust_imports(source):
    """The first name after each `crate::` or `super::`, and each name in braces there."""
    paths = re.findall(r"\b(?:crate|super)::(\w+|\{[^;]*)", re.sub(r"//.*", "", source))
    return {name for path in paths for name in re.findall(r"(?:^|[{,]\s*)(\w+)", path)}


def python_imports(source, modules):
    """The package's modules that a source imports anywhere. Any other name is from `__init__`."""
    paths = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            paths += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = ["n_queens"] * (node.level > 0) + [node.module] * bool(node.module)
            paths += [".".join([*start, alias.name]) for alias in node.names]
    names = [[*path.split("."), ""][1] for path in paths if path.split(".")[0] == "n_queens"]
    return {name if name in modules else "__init__" for name in names}


def sources(folder, pattern):
    return {file.stem: file.read_text() for file in (ROOT / folder).rglob(pattern)}


def refuse_circles(imports):
    graphlib.TopologicalSorter(imports).prepare()


def test_the_python_files_form_no_circle():
    files = sources("python/n_queens", "*.pyi") | sources("python/n_queens", "*.py")
    imports = {name: python_imports(source, files) for name, source in files.items()}
    assert imports["_draw"] >= {"_native", "_arguments"}
    refuse_circles(imports)


def test_the_rust_files_form_no_circle_and_keep_to_their_groups():
    files = sources("crates/queens-py/src", "*.rs")
    imports = {name: rust_imports(source) & files.keys() for name, source in files.items()}
    assert imports["check"] >= {"board", "placement"}
    refuse_circles(imports)
    groups = [re.findall(r"^mod (\w+);", part, re.M) for part in files["lib"].split("\n\n")]
    level = {name: index for index, group in enumerate(groups) for name in group}
    assert level.keys() == files.keys() - {"lib"}
    assert [(a, b) for a in level for b in imports[a] if level[b] > level[a]] == []


@pytest.mark.parametrize(
    "imported",
    [
        rust_imports("use crate::a::X;"),
        rust_imports("use crate::{b::{self, Y},\n    a};"),
        rust_imports("fn f() { super::a::g() }"),
        python_imports("from . import a", {"a"}),
        python_imports("def f():\n    from .a import X", {"a"}),
        python_imports("import n_queens.a", {"a"}),
        python_imports("from n_queens import count", {"a"}),
    ],
)
def test_a_circle_is_found_however_it_is_written(imported):
    with pytest.raises(graphlib.CycleError):
        refuse_circles({"__init__": {"a"}, "a": {"z"}, "z": imported})
