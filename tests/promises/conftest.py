"""The release and today's build, as .ci/suites/promises lays them out."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest

RELEASED = Path(os.environ["RELEASED"])


class Command:
    def __init__(self, path):
        self.path = path

    def __call__(self, line):
        words = shlex.split(line)
        return subprocess.run([self.path, *words], input="", capture_output=True, text=True)

    def prints(self, line):
        """What a run that must succeed prints."""
        run = self(line)
        assert run.returncode == 0, f"{self.path} {line}: {run.stderr}"
        return run.stdout


@pytest.fixture
def source():
    return RELEASED / "source"


@pytest.fixture
def reference():
    return RELEASED / "built" / "doc"


@pytest.fixture
def old():
    return Command(RELEASED / "built" / "debug" / "queens")


@pytest.fixture
def new():
    return Command(os.environ["QUEENS"])


@pytest.fixture(autouse=True)
def folder(source, tmp_path, monkeypatch):
    """Each test runs in a folder of its own, with the release's example boards."""
    (tmp_path / "boards").symlink_to(source / "crates/queens-cli/tests/cases/boards")
    monkeypatch.chdir(tmp_path)
