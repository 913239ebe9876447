"""A folder of programs, in each format."""

import csv
import json
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

RIGHT = (Path(__file__).parent / "programs" / "recursive.py.txt").read_text()
CLASS = {
    "=1+1.py": RIGHT,
    'a <b> & "c",\x01.py': "def totalNQueens(n): raise Exception('</failure>\\0]]>')",
    "flood.py": "n = input()\nwhile True: print(n * 9999)",
    "late/loop.py": "def totalNQueens(n):\n while n == 4: pass\n return [1, 0, 0, 2, 10][n - 1]",
    "notes.rb": "",
    "z.py": RIGHT.replace("abs(c - x) != up", "c - x != up"),
}
KINDS = [None, "crash", "too-much-output", "timeout", "not-tested", "wrong-answer"]


def run(*arguments, **options):
    command = [os.environ["QUEENS"], "test", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


@pytest.fixture
def grade(folder):
    for name, source in {**CLASS, "late/.hidden.py": "", "late/README.md": ""}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(source)

    def output(format, threads):
        paths = [name.split("/")[0] for name in CLASS]
        flags = ["--sizes", "1..5", "--timeout", "1", "--format", format, "--threads", threads]
        done = run(*paths, *flags)
        assert done.returncode == 2
        return done.stdout

    return output


def test_json_has_a_line_for_each_program_in_order(grade):
    reports = [*map(json.loads, grade("json", "7").splitlines())]
    assert [report["path"] for report in reports] == [*CLASS]
    assert [(report["failure"] or {}).get("kind") for report in reports] == KINDS
    assert [passed["size"] for passed in reports[3]["passed"]] == [1, 2, 3, 5]


def test_csv_has_no_formula(grade):
    rows = [*csv.DictReader(grade("csv", "3").splitlines())]
    assert [row["path"] for row in rows] == ["./=1+1.py", *[*CLASS][1:]]
    assert [row["failure"] or None for row in rows] == KINDS
    assert [*rows[-1].values()][1:-1] == ["1", "5", "2", "wrong-answer", "one-diagonal"]


def test_junit_is_well_formed(grade):
    suites = ElementTree.fromstring(grade("junit", "2"))
    tallies = [[int(suite.get(key)) for key in ("tests", "failures", "errors")] for suite in suites]
    assert tallies == [[5, 0, 0], [5, 5, 0], [5, 5, 0], [5, 1, 0], [1, 0, 1], [5, 4, 0]]
    assert suites[1].get("name") == 'a <b> & "c",\ufffd.py'
    assert "</failure>]]>" in suites[1].find("testcase/failure").text


def test_text_ends_with_the_tally(grade):
    assert grade("text", "1").endswith("one-diagonal\n1 right, 4 wrong, 1 not tested\n")


def test_waiting_for_a_cpu_does_not_count_against_a_program(folder):
    source = (
        "def totalNQueens(n):\n"
        " end = time.process_time() + 0.3\n"
        " while time.process_time() < end: pass\n"
        " return 1"
    )
    for number in range(6):
        Path(f"{number}.py").write_text(f"import time\n{source}")
    one_cpu = {"preexec_fn": lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])}
    done = run(".", "--sizes", "1", "--timeout", "0.8", "--threads", "6", **one_cpu)
    assert done.returncode == 0, done.stdout
