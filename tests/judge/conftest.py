import json
import os
import subprocess

import pytest


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The user's folder. The temporary one is the test's own, and must be empty at the end."""
    for name in ("user", "temporary"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "user")
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    yield tmp_path / "user"
    assert list((tmp_path / "temporary").iterdir()) == []


@pytest.fixture
def judge(folder):
    """Tests a source, in a file whose name a shell would spoil, and gives the JSON report."""

    def run(extension, source, *flags):
        file = folder / f"my $(solution); é.{extension}"
        file.write_bytes(source if isinstance(source, bytes) else source.encode())
        command = [os.environ["QUEENS"], "test", file.name, "--json", *flags]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert done.stdout, done.stderr
        report = json.loads(done.stdout)
        assert (done.returncode, done.stderr) == (0 if report["ok"] else 1, "")
        assert list(folder.iterdir()) == [file]
        file.unlink()
        return report

    return run
