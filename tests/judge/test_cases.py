"""The examples of `cases.json`. Each gives the arguments, the exit status, and the words that the
output must hold (`says`) or must not (`unsaid`). With `may_refuse`, status 2 is right too."""

import json
import os
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CASES = json.loads((HERE / "cases.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_the_case_holds(folder, case):
    (folder / "programs").mkdir()
    for file in (HERE / "cases").iterdir():
        (folder / "programs" / file.stem).write_bytes(file.read_bytes())
    done = subprocess.run([os.environ["QUEENS"], *case["args"]], capture_output=True, text=True)
    said = (done.stdout + done.stderr).lower()
    assert done.returncode in (case["exit"], 2 if case.get("may_refuse") else None), said
    assert all(word in said for word in case.get("says", [])), said
    assert not any(word in said for word in case.get("unsaid", [])), said
