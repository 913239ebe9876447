"""The options that several suites share, and other programs' command lines."""

import argparse
import itertools
import os
import re
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

#: Far more sizes than could ever be timed; a longer range is a slip.
LONGEST_RANGE = 1000


def cpus() -> int:
    """How many CPUs this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def numbers(text: str) -> list[int]:
    """Read a list such as `8,12-16`."""
    found: list[int] = []
    for part in text.split(","):
        low, dash, high = part.partition("-")
        run = range(positive(low), positive(high if dash else low) + 1)
        if not 0 < len(run) <= LONGEST_RANGE:
            raise argparse.ArgumentTypeError(f"{part!r} is not a range such as 12-16")
        found.extend(run)
    return list(dict.fromkeys(found))


def add_list(
    parser: argparse.ArgumentParser,
    flag: str,
    default: str,
    about: str,
    read: Callable[[str], object] = lambda text: text.split(","),
) -> None:
    about += " (default: %(default)s)"
    parser.add_argument(flag, type=read, default=default, metavar="A,B", help=about)


def add_number(parser: argparse.ArgumentParser, flag: str, default: int, about: str) -> None:
    about += " (default: %(default)s)"
    parser.add_argument(flag, type=positive, default=default, metavar="K", help=about)


def add_sizes(parser: argparse.ArgumentParser, default: str) -> None:
    add_list(parser, "--sizes", default, "board sizes, such as 8,12-16", numbers)


def add_threads(parser: argparse.ArgumentParser, *default: int) -> None:
    add_list(parser, "--threads", ",".join(map(str, default)), "thread counts", numbers)


def add_common(parser: argparse.ArgumentParser) -> None:
    about = "the binary to time (default: build target/release/queens)"
    parser.add_argument("--queens", type=lambda path: Path(path).absolute(), help=about)
    about = "a build of the released commit, to time beside it"
    parser.add_argument("--released", type=lambda path: Path(path).absolute(), help=about)
    about = "where the figures go (default: target/bench/SUITE.json)"
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.json", help=about)
    add_number(parser, "--repeats", 3, "timed runs of each program")
    about = "once a program takes longer than this, leave it out of the larger sizes"
    parser.add_argument("--stop-after", type=float, metavar="SECONDS", help=about)


def add_engines(parser: argparse.ArgumentParser, *threads: int) -> None:
    add_list(parser, "--methods", "auto", "values of --method")
    add_list(parser, "--kernels", "auto", "values of --kernel, for the methods that have kernels")
    add_threads(parser, *threads)


@dataclass(frozen=True)
class Engine:
    """One way to run our own count or listing."""

    method: str
    kernel: str
    threads: int

    @property
    def name(self) -> str:
        return " ".join(["queens", *(s for s in (self.method, self.kernel) if s != "auto")])

    @property
    def flags(self) -> list[object]:
        return ["--method", self.method, "--kernel", self.kernel, "--threads", self.threads]


def engines(args: argparse.Namespace) -> Iterator[Engine]:
    for method in args.methods:
        kernels = args.kernels if method in ("auto", "halves", "lanes") else ["auto"]
        for kernel, threads in itertools.product(kernels, args.threads):
            yield Engine(method, kernel, threads)


@dataclass(frozen=True)
class Rival:
    """Another program: its name, and a command line with blanks such as `{n}`. No shell runs it."""

    name: str
    words: tuple[str, ...]

    def has(self, blank: str) -> bool:
        return any(f"{{{blank}}}" in word for word in self.words)

    def thread_counts(self, asked: list[int]) -> list[int]:
        return asked if self.has("threads") else [1]

    def command(self, files: tuple[Path, ...] = (), **values: object) -> list[str]:
        def fill(word: str) -> list[str]:
            if word == "{files}":
                return [str(file) for file in files]
            return [re.sub(r"\{(\w+)\}", lambda blank: str(values.get(blank[1], blank[0])), word)]

        return [filled for word in self.words for filled in fill(word)]


def add_rivals(parser: argparse.ArgumentParser, about: str, flag: str = "--rival") -> None:
    def rival(text: str) -> Rival:
        name, _, command = text.partition("=")
        words = tuple(shlex.split(command))
        if not name or not words:
            raise argparse.ArgumentTypeError("write a name, = and a command, as in 'mine=./q {n}'")
        return Rival(name, words)

    about += "; repeatable"
    parser.add_argument(
        flag, type=rival, action="append", default=[], metavar="NAME=COMMAND", help=about
    )
