"""A run's figures as a Markdown table."""

import itertools
import re

from .results import Report, Row

HEAD = """\
| Work | Program | Threads | Best time | Spread | Against the first | Peak memory | Notes |
|---|---|--:|--:|--:|--:|--:|---|"""


def rounded(value: float) -> str:
    """Three significant digits, without an exponent."""
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    return f"{rounded(seconds * 1000)} ms" if seconds < 0.9995 else f"{rounded(seconds)} s"


def markdown(report: Report) -> str:
    lines = [HEAD]
    for _, group in itertools.groupby(report.rows, lambda row: row.work):
        rows = list(group)
        first = next((min(row.seconds) for row in rows if row.seconds), 0.0)
        lines.extend(f"| {' | '.join(map(_plain, _cells(row, first)))} |" for row in rows)
    machine = report.machine
    features = f" ({', '.join(machine.features)})" if machine.features else ""
    runs = max((len(row.seconds) for row in report.rows), default=0)
    lines.append(
        f"\n{report.version} on {machine.cpu}{features}, {machine.cpus} CPUs, {machine.system}. "
        f"Runs of each: {runs}. The spread is how much longer the slowest took than the best."
    )
    return "\n".join(lines)


def _cells(row: Row, first: float) -> list[str]:
    start = [row.work, row.program, str(row.threads)]
    if not row.seconds:
        return [*start, "WRONG" if row.status == "wrong" else row.status, "", "", "", row.note]
    best = min(row.seconds)
    spread = f"{max(row.seconds) / best - 1:.0%}" if len(row.seconds) > 1 else ""
    memory = f"{rounded(row.peak_bytes / 2**20)} MiB" if row.peak_bytes else ""
    return [*start, duration(best), spread, f"{rounded(best / first)}×", memory, row.note]


def _plain(text: str) -> str:
    """Keep names and messages from being read as markup."""
    return re.sub(r"[\\|<*`\[]", r"\\\g<0>", " ".join(text.split()))
