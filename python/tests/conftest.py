import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def queens():
    """Runs the command, and gives the bytes that it prints."""
    binary = os.environ.get("QUEENS", Path(__file__).parents[2] / "target/release/queens")

    def run(*words, input=b""):
        command = [binary, *map(str, words)]
        return subprocess.run(command, input=input, capture_output=True, check=True).stdout

    return run
