"""Right solutions in each language, and each kind of mistake made in them by a small edit."""

from pathlib import Path

import pytest

# The files end in .txt because a pasted solution, without its imports, passes no linter.
PROGRAMS = {file.stem: file.read_text() for file in (Path(__file__).parent / "programs").iterdir()}

UNIQUE = """turn = lambda q: [q.index(c) for c in range(n)][::-1]
        def images(q):
            for _ in range(4):
                q = turn(q)
                yield from (tuple(q), tuple(q[::-1]))
        return len({min(images(q)) for q in boards})"""
LEAST = """const turn = (q) => q.map((_, c) => n - 1 - q.indexOf(c));
  const turns = (q) => [q, turn(q), turn(turn(q)), turn(turn(turn(q)))];
  const isLeast = (q) => turns(q).every((t) => `${q}` <= `${t}` && `${q}` <= `${[...t].reverse()}`);
  return found.filter(isLeast).map(rows);"""

MISTAKES = [
    ("one-diagonal", 2, "flags.py", ', ("sum", r + c)', ""),
    ("one-diagonal", 2, "pairs.js", "Math.abs(c - column)", "c - column"),
    ("one-diagonal", 2, "masks.cpp", "columns | left | right", "columns | left"),
    ("no-diagonals", 2, "flags.py", ', ("sum", r + c), ("difference", r - c)', ""),
    ("no-diagonals", 2, "recursive.py", "abs(c - x) != up", "abs(c - x) != -up"),
    ("no-columns", 2, "flags.py", '("column", c), ', ""),
    ("no-columns", 2, "pairs.js", "c === column || ", ""),
    ("no-columns", 2, "recursive.py", " if c not in queens", ""),
    ("adjacent-rows", 5, "recursive.py", "queens[::-1]", "queens[-1:]"),
    ("adjacent-rows", 5, "pairs.js", "=== row - r", "=== 1 && row - r === 1"),
    ("shared-board", 1, "flags.py", '["".join(row) for row in board]', "board"),
    ("shared-board", 1, "pairs.js", "queens.slice()", "queens"),
    ("shared-board", 1, "scan.java", "new ArrayList<>(board)", "board"),
    (
        "kept-state",
        2,
        "scan.java",
        "    List<List<String>> found",
        "static List<List<String>> found",
    ),
    ("kept-state", 2, "masks.cpp", "int total = 0", "static inline int total = 0"),
    ("kept-state", 2, "pairs.js", "const found = []", "const found = (globalThis.kept ??= [])"),
    ("mirror", 1, "recursive.py", "len(boards)", "2 * sum(q[0] < n // 2 for q in boards)"),
    ("mirror", 1, "recursive.py", "len(boards)", "2 * sum(q[0] < n / 2 for q in boards)"),
    ("mirror", 4, "pairs.js", "column < n;", "column < (row ? n : n / 2);"),
    ("first-only", 4, "flags.py", "if any(", "if found or any("),
    ("first-only", 4, "pairs.js", "found.map", "found.slice(0, 1).map"),
    ("unique-only", 4, "recursive.py", "return len(boards)", UNIQUE),
    ("unique-only", 4, "pairs.js", "return found.map(rows);", LEAST),
]


def edited(judge, name, old="", new="", *flags):
    assert old in PROGRAMS[name]
    return judge(name.split(".")[1], PROGRAMS[name].replace(old, new), *flags)


@pytest.mark.parametrize("name", sorted(PROGRAMS))
def test_a_right_solution_passes_without_a_cause(judge, name):
    report = edited(judge, name)
    assert (report["ok"], report["failed_size"], report["likely_cause"]) == (True, None, None)
    assert [passed["size"] for passed in report["passed"]] == [*range(1, 10)]
    assert report["expect"] == ("count" if "total" in report["function"] else "boards")


@pytest.mark.parametrize(
    ("kind", "size", "name", "old", "new"), MISTAKES, ids=[f"{m[0]} {m[2]}" for m in MISTAKES]
)
def test_a_mistake_is_named(judge, kind, size, name, old, new):
    report = edited(judge, name, old, new)
    assert (report["failed_size"], (report["likely_cause"] or {}).get("kind")) == (size, kind), (
        report
    )


def test_an_unknown_mistake_gets_no_cause(judge):
    report = edited(judge, "recursive.py", "len(boards)", "len(boards) + (n == 7)")
    assert (report["failed_size"], report["likely_cause"]) == (7, None)
    assert (report["failure"]["expected"], report["failure"]["got"]) == ("40", "41")


def test_expect_chooses_the_function(judge):
    report = edited(judge, "recursive.py", "", "", "--expect", "boards")
    assert "missing 1 required positional argument" in report["failure"]["output"]
    assert edited(judge, "pairs.js", "", "", "--expect", "boards")["function"] == "solveNQueens"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_read(judge, encoding):
    assert judge("py", PROGRAMS["recursive.py"].replace("\n", "\r\n").encode(encoding))["ok"]
