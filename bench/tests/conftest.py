import json
import os
from pathlib import Path

import pytest

from bench import ROOT
from bench.__main__ import main

QUEENS = Path(os.environ.get("QUEENS", ROOT / "target" / "release" / "queens"))


@pytest.fixture
def script(tmp_path):
    """Makes a shell script, in which $Q is the real command."""

    def make(name, body):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\nQ='{QUEENS}'\n{body}\n")
        path.chmod(0o755)
        return path

    return make


@pytest.fixture
def bench(tmp_path):
    """Runs a suite once, and gives its exit status and its rows."""
    assert QUEENS.exists(), "run cargo build --release first"

    def run(words, *more, queens=QUEENS):
        suite, *flags = words.split()
        output = tmp_path / "results.json"
        fixed = ["--queens", queens, "--output", output, "--repeats", 1]
        status = main([suite, *map(str, [*fixed, *flags, *more])])
        return status, json.loads(output.read_text())["rows"] if output.exists() else None

    return run
