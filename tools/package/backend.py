"""The build backend: maturin's, with the `queens` command added to each wheel.

maturin builds either a Python module or a program, so it is asked for a wheel of each, and the
program is moved into the first. The command is then the same binary that cargo installs: Python
takes no part in starting it, in its signals or in its arguments.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import maturin
from maturin import (
    build_sdist,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

Settings = Mapping[str, Any] | None

COMMAND = ["--manifest-path", "crates/queens-cli/Cargo.toml", "--bindings", "bin"]

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    return _with_command(maturin.build_wheel, wheel_directory, config_settings, metadata_directory)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    build = maturin.build_editable
    return _with_command(build, wheel_directory, config_settings, metadata_directory)


def _with_command(
    build_module: Callable[[str, Settings, str | None], str],
    out: str,
    settings: Settings,
    metadata: str | None,
) -> str:
    for_command = {"maturin.build-args": [*maturin.get_maturin_pep517_args(settings), *COMMAND]}
    with TemporaryDirectory() as scratch:
        command = _unpack(Path(scratch, maturin.build_wheel(scratch, for_command)), "command")
        module = _unpack(Path(scratch, build_module(scratch, settings, metadata)), "module")
        [data] = command.glob("*.data")
        data.rename(module / data.name)
        _wheel("pack", module, "--dest-dir", module.parent)
        [wheel] = module.parent.glob("*.whl")
        Path(out, wheel.name).write_bytes(wheel.read_bytes())
        return wheel.name


def _unpack(wheel: Path, name: str) -> Path:
    """Unpacks a wheel beside itself, under `name`, and returns the folder that holds its files."""
    _wheel("unpack", wheel, "--dest", wheel.with_name(name))
    [folder] = wheel.with_name(name).iterdir()
    return folder


def _wheel(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "wheel", *arguments], check=True)
