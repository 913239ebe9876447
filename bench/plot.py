"""Time against board size, on a logarithmic scale, as SVG.

The picture brings its own background, light or dark as the viewer prefers, so it can be read on
any page. Each program has its own marker and dashes as well as its own colour.
"""

import math
from dataclasses import dataclass
from html import escape

from .case import UsageError
from .results import Report

LEFT, RIGHT, TOP, BOTTOM, HEIGHT = 72, 640, 76, 420, 476
LEGEND_LEFT, LEGEND_STEP = RIGHT + 28, 26
#: A generous mean width of a letter of the legend, since the font is the viewer's.
LETTER_WIDTH = 7.5
#: The most sizes whose labels fit along the axis.
MOST_TICKS = 24

# The numbers of colours, dashes and markers share no factor, so combinations are slow to repeat.
LIGHT = ["#0b62c4", "#c2410c", "#0f7b5f", "#9333a8", "#8a6d00", "#57606a", "#c2255c"]
DARK = ["#6cb2ff", "#ff9a62", "#4fd1a5", "#d9a0f0", "#e3c14d", "#adb7c2", "#ff8fb3"]
DASHES = ["none", "8 4", "2 4", "10 4 2 4", "4 3"]
MARKERS = [
    "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z",
    "M-4-4h8v8h-8z",
    "M0-5.5l5.5 9.5h-11z",
    "M0-6l6 6-6 6-6-6z",
    "M0 5.5l5.5-9.5h-11z",
    "M-2-5.5h4v3.5h3.5v4h-3.5v3.5h-4v-3.5h-3.5v-4h3.5z",
]

#: A program's best time at each size.
Times = dict[int, float]


@dataclass(frozen=True)
class Axes:
    sizes: range
    #: The powers of ten of a second that have a line.
    decades: range

    def x(self, size: int) -> float:
        return LEFT + (RIGHT - LEFT) * (size - self.sizes[0] + 0.5) / len(self.sizes)

    def y(self, seconds: float) -> float:
        height = (math.log10(seconds) - self.decades[0]) / (len(self.decades) - 1)
        return BOTTOM - (BOTTOM - TOP) * height


def series(reports: list[Report]) -> dict[str, Times]:
    rows = [row for report in reports for row in report.rows if row.seconds]
    one_thread_count = len({row.threads for row in rows}) == 1
    found: dict[str, Times] = {}
    works: dict[int, str] = {}
    for row in rows:
        if row.size is None:
            continue
        if works.setdefault(row.size, row.work) != row.work:
            raise UsageError(f"one plot cannot hold both {works[row.size]} and {row.work}")
        name = row.program if one_thread_count else f"{row.program}, {_threads(row.threads)}"
        times = found.setdefault(name, {})
        times[row.size] = min(times.get(row.size, math.inf), *row.seconds)
    if not found:
        raise UsageError("the results hold no times by board size")
    return found


def svg(reports: list[Report], title: str | None) -> str:
    cpus = {report.machine.cpu for report in reports}
    if len(cpus) > 1:
        raise UsageError(f"the results come from different CPUs: {', '.join(sorted(cpus))}")
    programs = series(reports)
    sizes = [size for times in programs.values() for size in times]
    powers = [math.log10(time) for times in programs.values() for time in times.values()]
    axes = Axes(
        range(min(sizes), max(sizes) + 1),
        range(math.floor(min(powers)), math.floor(max(powers)) + 2),
    )
    title = escape(title or f"Time to {reports[0].suite}, by board size")
    threads = {row.threads for report in reports for row in report.rows if row.seconds}
    subtitle = cpus.pop() + (f", {_threads(threads.pop())}" if len(threads) == 1 else "")
    width = round(LEGEND_LEFT + 68 + LETTER_WIDTH * max(map(len, programs)))
    height = max(HEIGHT, TOP + LEGEND_STEP * (len(programs) + 1))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img">',
        f"<title>{title}</title>",
        f"<style>{_style()}</style>",
        f'<rect class="page" width="{width}" height="{height}" rx="8"/>',
        f'<text class="title" x="24" y="32">{title}</text>',
        f'<text class="quiet" x="24" y="53">{escape(subtitle)}. Lower is faster.</text>',
        *_grid(axes),
    ]
    # The legend runs as the lines do, from the slowest down.
    order = sorted(programs, key=lambda name: _slowness(programs[name]))
    for style, (name, times) in enumerate(programs.items()):
        points = [(axes.x(size), axes.y(times[size])) for size in sorted(times)]
        y = TOP + 10 + LEGEND_STEP * order.index(name)
        parts += [
            _line(style, points, points),
            _line(style, [(LEGEND_LEFT, y), (LEGEND_LEFT + 44, y)], [(LEGEND_LEFT + 22, y)]),
            f'<text x="{LEGEND_LEFT + 52}" y="{y + 4}">{escape(name)}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])


def _threads(count: int) -> str:
    return "1 thread" if count == 1 else f"{count} threads"


def _slowness(times: Times) -> tuple[int, float]:
    return max(times), -times[max(times)]


def _style() -> str:
    def theme(page: str, ink: str, quiet: str, rule: str, colours: list[str]) -> str:
        return (
            f".page{{fill:{page}}}text{{fill:{ink}}}.quiet{{fill:{quiet}}}.rule{{stroke:{rule}}}"
            f".mark{{stroke:{page}}}"
        ) + "".join(f".c{index}{{color:{colour}}}" for index, colour in enumerate(colours))

    return (
        "text{font:13px system-ui,sans-serif}.title{font-size:17px;font-weight:600}"
        + theme("#fff", "#1f2328", "#59636e", "#d8dee4", LIGHT)
        + "@media(prefers-color-scheme:dark){"
        + theme("#0d1117", "#e6edf3", "#9ba5b0", "#30363d", DARK)
        + "}"
    )


def _grid(axes: Axes) -> list[str]:
    def label(x: float, y: float, anchor: str, text: object) -> str:
        return f'<text class="quiet" x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{text}</text>'

    parts = [label((LEFT + RIGHT) / 2, BOTTOM + 42, "middle", "Board size n")]
    for power in axes.decades:
        y = axes.y(10.0**power)
        time = f"{10**power:,} s" if power >= 0 else f"{10.0 ** (power + 3):g} ms"
        parts.append(f'<path class="rule" d="M{LEFT} {y:.1f}H{RIGHT}"/>')
        parts.append(label(LEFT - 8, y + 4, "end", time))
    digits = max(2, len(str(axes.sizes[-1])))
    for size in axes.sizes[:: math.ceil(len(axes.sizes) * digits / (2 * MOST_TICKS))]:
        parts.append(f'<path class="rule" d="M{axes.x(size):.1f} {BOTTOM}v5"/>')
        parts.append(label(axes.x(size), BOTTOM + 20, "middle", size))
    return parts


def _line(style: int, points: list[tuple[float, float]], marked: list[tuple[float, float]]) -> str:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    marker, dashes = MARKERS[style % len(MARKERS)], DASHES[style % len(DASHES)]
    marks = "".join(
        f'<path class="mark" transform="translate({x:.1f} {y:.1f})" d="{marker}"/>'
        for x, y in marked
    )
    return (
        f'<g class="c{style % len(LIGHT)}" fill="currentColor"><polyline points="{path}" '
        f'fill="none" stroke="currentColor" stroke-width="2" stroke-dasharray="{dashes}"/>'
        f"{marks}</g>"
    )
