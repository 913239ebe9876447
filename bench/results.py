"""The figures of a run, the machine that gave them, and the JSON file that keeps both."""

import json
import platform
import re
import subprocess
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from .case import UsageError
from .options import cpus

#: The CPU features that decide which kernel runs.
VECTOR_FEATURES = ["avx2", "avx512f", "avx512vbmi", "gfni", "asimd"]


@dataclass
class Row:
    work: str
    size: int | None
    program: str
    threads: int
    status: Literal["ok", "wrong", "cannot run", "not run"] = "ok"
    #: The wall time of each run.
    seconds: list[float] = field(default_factory=list)
    peak_bytes: int | None = None
    note: str = ""


@dataclass(frozen=True)
class Machine:
    cpu: str
    features: list[str]
    cpus: int
    system: str


@dataclass(frozen=True)
class Report:
    suite: str
    command: str
    version: str
    machine: Machine
    rows: list[Row]


def this_machine() -> Machine:
    info = Path("/proc/cpuinfo")
    text = info.read_text() if info.exists() else ""
    model = re.search(r"^model name\s*:\s*(.+)", text, re.MULTILINE)
    cpu = model[1] if model else platform.processor() or platform.machine()
    if platform.system() == "Darwin":
        cpu = subprocess.check_output(["sysctl", "-n", "machdep.cpu.brand_string"], text=True)
    features = [feature for feature in VECTOR_FEATURES if feature in text.split()]
    return Machine(cpu.strip(), features, cpus(), f"{platform.system()} {platform.machine()}")


def save(report: Report, path: Path) -> None:
    path.write_text(json.dumps(asdict(report), indent=1) + "\n", encoding="utf-8")


def load(path: Path) -> Report:
    try:
        fields = json.loads(path.read_text(encoding="utf-8"))
        machine, rows = Machine(**fields["machine"]), [Row(**row) for row in fields["rows"]]
        return Report(fields["suite"], fields["command"], fields["version"], machine, rows)
    except (ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{path} does not hold the benchmark's results: {error}") from error
