"""Programs that give no answer are stopped, with their children, and reported with their errors."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

QUEENS = os.environ["QUEENS"]
SHELLS = {
    "py": "class Solution:\n    def totalNQueens(self, n):\n        BODY\n",
    "js": "const totalNQueens = (n) => {\n\n  BODY\n};",
    "cpp": "struct Solution {\n  int totalNQueens(int n) {\n    BODY\n  }\n};",
    "ts": "const totalNQueens = (n: number): number => {\n\n  BODY\n};",
    "c": "int totalNQueens(int n) {\n\n  BODY\n}",
    "go": "func totalNQueens(n int) int {\n\n  BODY\n}",
    "rs": "impl Solution {\n  pub fn total_n_queens(n: i32) -> i32 {\n    BODY\n  }\n}",
    "java": "public class Solution {\n  public int totalNQueens(int n) {\n    BODY\n  }\n}",
}
# One child stays in the process group and one leaves it. They write their numbers to a file.
PARENT = """
import subprocess, sys, time
children = [subprocess.Popen(["sleep", "60"], start_new_session=away) for away in {away}]
open({file!r}, "a").write("".join(f"{{child.pid}} " for child in children))
"""


@pytest.mark.parametrize(
    ("language", "body", "kind", "size", "words"),
    [
        ("py", "return 1 // (2 - n)", "crash", 2, 'é.py", line 3'),
        ("py", "return self.totalNQueens(n)", "crash", 1, "RecursionError"),
        ("py", "return int(input())", "crash", 1, "EOFError"),
        ("py", "sys.exit(0)", "crash", 1, "the program exited"),
        ("py", "print(1)", "wrong-answer", 1, "must return"),
        ("py", "while True: print(n); print(n, file=sys.stderr)", "timeout", 1, "in 1 s"),
        ("py", "return (", "compile-error", None, "SyntaxError"),
        ("js", "return totalNQueens(n);", "crash", 1, "Maximum call stack"),
        ("js", "while (n > 1) console.log(n); return 1;", "timeout", 2, "in 1 s"),
        ("js", "return (;", "compile-error", None, "é.js:3"),
        ("cpp", "return vector<int>(2, 1)[n];", "crash", 2, "Assertion"),
        ("cpp", "if (n == 1) return 1;", "compile-error", None, "é.cpp:4"),
        ("java", "return totalNQueens(n);", "crash", 1, "StackOverflowError"),
        ("java", "return m;", "compile-error", None, "é.java:3"),
        ("ts", "throw new Error(<string>'x');", "crash", 1, "é.ts:3"),
        ("c", "int* marks = calloc(2, 4); return marks[n] + 1;", "crash", 2, "é.c:3"),
        ("go", "return []int{1, 1}[n]", "crash", 2, "é.go:3"),
        ("rs", "vec![1, 1][n as usize]", "crash", 2, "é.rs:3"),
    ],
)
def test_a_file_is_reported_with_its_own_error(judge, language, body, kind, size, words):
    report = judge(language, SHELLS[language].replace("BODY", body), "--timeout", "1")
    failure = report["failure"]
    assert (failure["kind"], report["failed_size"], report["likely_cause"]) == (kind, size, None)
    assert words in failure["got"] + failure["output"]
    assert "driver" not in failure["output"].lower()


def test_a_file_that_fills_the_memory_is_stopped(judge):
    body = "kept = [b'Q' * 2**20 for _ in range(3000)]; return 1"
    report = judge("py", SHELLS["py"].replace("BODY", body), "--timeout", "60")
    assert report["failure"]["kind"] == "too-much-memory"


@pytest.mark.parametrize(
    ("language", "stubs", "status"),
    [
        ("java", [], 2),
        ("java", ["javac", "java"], 2),
        ("py", ["python3"], 0),
        ("py", ["python"], 2),
    ],
)
def test_a_tool_that_is_missing_or_only_fails_is_not_blamed_on_the_program(
    folder, language, stubs, status
):
    Path(f"a.{language}").write_text(SHELLS[language].replace("BODY", "return 1;"))
    for stub in stubs:
        Path(stub).write_text("#!/bin/sh\necho Get it from the store >&2; exit 1")
        Path(stub).chmod(0o755)
    if not Path("python").exists():
        Path("python").symlink_to(Path(sys.executable).resolve())
    command = [QUEENS, "test", f"a.{language}", "--sizes", "1"]
    done = subprocess.run(command, env={"PATH": str(folder)}, capture_output=True)
    assert (done.returncode, b"cannot find a" in done.stderr) == (status, status == 2), done


@pytest.mark.parametrize(
    ("command", "kind"),
    [
        (["cat"], None),
        (["echo", "{n}"], None),
        (["echo", "$((3 - 2))"], "wrong-answer"),
        (["yes"], "too-much-output"),
        (["sh", "-c", "kill -SEGV $$"], "crash"),
    ],
)
def test_a_command_gets_the_size_and_no_shell(folder, command, kind):
    command = [QUEENS, "test", "--json", "--sizes", "1", "--expect", "count", "--", *command]
    report = json.loads(subprocess.run(command, capture_output=True).stdout)
    assert (report["failure"] or {}).get("kind") == kind, report


def eventually(holds):
    deadline = time.monotonic() + 10
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_ended(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return True


@pytest.mark.parametrize("ending", ["answer", "timeout", "SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("as_file", [False, True])
def test_no_child_outlives_the_test(folder, ending, as_file):
    noted = folder / "children"
    source = PARENT.format(away=[False, ending != "answer"], file=str(noted))
    body = "return 1" if ending == "answer" else "time.sleep(60)"
    source += SHELLS["py"].replace("BODY", body)
    Path("a.py").write_text(source if as_file else f"{source}print(Solution().totalNQueens(1))")
    program = ["a.py"] if as_file else ["--", sys.executable, "a.py"]
    flags = ["--sizes", "1", "--timeout", "1" if ending == "timeout" else "30"]
    # A signal that the suite's own caller ignores would stay ignored.
    test = subprocess.Popen(["env", "--default-signal", QUEENS, "test", *flags, *program])
    eventually(lambda: noted.exists() and noted.read_text())
    status = {"answer": 0, "timeout": 1}.get(ending)
    if status is None:
        test.send_signal(signal.Signals[ending])
        status = -signal.Signals[ending]
    assert test.wait(20) == status
    eventually(lambda: all(map(has_ended, noted.read_text().split())))
