"""The suites about long counts: journals, unique counts, memory caps, shards and estimates."""

import argparse
import itertools
import json
import math
import re
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .. import answers, options, process
from ..case import Bench, Case, Group, Sample, Suite, WrongAnswerError

#: The exit status of `queens merge` when the journals agree but some shards are lacking.
INCOMPLETE = 3
#: A count from a sample that is off by more than this factor is a fault, not bad luck.
WILDEST_ESTIMATE = 2


def _whole_count_options(sizes: str, parser: argparse.ArgumentParser) -> None:
    options.add_sizes(parser, sizes)
    options.add_threads(parser, options.cpus())


def journal_groups(bench: Bench) -> Iterator[Group]:
    """Count with a journal and with --unique, beside the plain count."""

    def journalled(count: list[str], expected: int) -> Sample:
        return answers.run_count([*count, f"--journal={bench.fresh('journal')}"], expected)

    for n, threads in itertools.product(bench.args.sizes, bench.args.threads):
        count = bench.queens("count", n, "--threads", threads)
        total, unique = answers.total(n), int(answers.published("unique", n))
        runs = {
            "queens": partial(answers.run_count, count, total),
            "queens --journal": partial(journalled, count, total),
            "queens --unique": partial(answers.run_count, [*count, "--unique"], unique),
        }
        yield Group(f"count {n}", n, [Case(name, threads, run) for name, run in runs.items()])


def _caps(text: str) -> dict[str, int | None]:
    def size(cap: str) -> int:
        if not re.fullmatch(r"\d+[KMG]", cap):
            raise argparse.ArgumentTypeError(f"{cap!r} is not none, or a size such as 192M or 8G")
        return int(cap[:-1]) << 10 * (1 + "KMG".index(cap[-1]))

    return {cap: None if cap == "none" else size(cap) for cap in text.split(",")}


def sample_options(parser: argparse.ArgumentParser) -> None:
    options.add_sizes(parser, "22")
    options.add_engines(parser, options.cpus())
    options.add_number(parser, "--shards", 100, "count the middle one of so many shards")
    options.add_list(parser, "--caps", "none,192M", "values of --memory", _caps)
    about = "a program that counts one part in {shards} for {n}, and prints the total scaled up"
    options.add_rivals(parser, about)


def sample_groups(bench: Bench) -> Iterator[Group]:
    """Count one shard of a large board, under each memory cap, beside other programs' samples.

    A shard has no published value. Instead all the runs' journals must agree when merged, so give
    at least two caps, kernels, thread counts or repeats.
    """
    args = bench.args
    for n in args.sizes:
        journals: list[Path] = []
        cases = [
            Case(
                engine.name + (f" --memory {cap}" if limit else ""),
                engine.threads,
                partial(_count_sample, bench, n, engine, cap, journals),
            )
            for engine in options.engines(args)
            for cap, limit in args.caps.items()
        ]
        for rival in args.rival:
            for threads in rival.thread_counts(args.threads):
                command = rival.command(n=n, threads=threads, shards=args.shards)
                cases.append(Case(rival.name, threads, partial(_rival_sample, command, n)))
        yield Group(f"1/{args.shards} of count {n}", n, cases)


def _count_sample(
    bench: Bench, n: int, engine: options.Engine, cap: str, journals: list[Path]
) -> Sample:
    shards, limit = bench.args.shards, bench.args.caps[cap]
    journal = bench.fresh(f"journal-{len(journals)}")
    flags = [f"--shard={shards // 2}/{shards}", "--journal", journal, *engine.flags]
    sample = process.run(
        bench.queens("count", n, *flags, *(["--memory", cap] if limit else []))
    ).sample
    process.run(bench.queens("merge", journal, *journals), statuses=(0, INCOMPLETE))
    if limit and sample.peak_bytes and sample.peak_bytes > limit:
        raise WrongAnswerError(f"it used {sample.peak_bytes:,} bytes, which is over the cap")
    journals.append(journal)
    return Sample.total([sample], "" if len(journals) > 1 else "no earlier run to agree with")


def _rival_sample(command: list[str], n: int) -> Sample:
    finished = process.run(command)
    note = _judge_estimate(max(answers.numbers_in(finished.text), default=0), n)
    return Sample.total([finished.sample], note)


def _judge_estimate(count: int, n: int) -> str:
    total = answers.total(n)
    if not total / WILDEST_ESTIMATE <= count <= total * WILDEST_ESTIMATE:
        raise WrongAnswerError(f"the estimate {count} is far from {total}")
    return f"count off by {(count - total) / max(total, 1):+.2%}"


def shards_options(parser: argparse.ArgumentParser) -> None:
    _whole_count_options("20", parser)
    options.add_number(parser, "--shards", 64, "how many shards")


def shards_groups(bench: Bench) -> Iterator[Group]:
    """Count a board shard by shard and merge, to see how evenly the work is shared."""
    shards = bench.args.shards

    def run(n: int, threads: int, best: list[float]) -> Sample:
        journals = [bench.fresh(f"shard-{index}") for index in range(shards)]
        count = bench.queens("count", n, "--threads", threads)
        samples = [
            process.run([*count, f"--shard={index}/{shards}", f"--journal={journal}"]).sample
            for index, journal in enumerate(journals)
        ]
        answers.run_count(bench.queens("merge", *journals), answers.total(n))
        # Each shard is judged by its best run, or the slowest would only measure the noise.
        best[:] = [min(time, sample.seconds) for time, sample in zip(best, samples, strict=True)]
        excess = max(best) / statistics.mean(best) - 1
        return Sample.total(samples, f"the slowest shard takes {excess:.1%} over the mean")

    for n in bench.args.sizes:
        cases = [
            Case("queens", threads, partial(run, n, threads, [math.inf] * shards))
            for threads in bench.args.threads
        ]
        yield Group(f"count {n} in {shards} shards", n, cases)


def estimate_groups(bench: Bench) -> Iterator[Group]:
    """Estimate a count and its time, then make the count to see how near the estimate came."""
    for n, threads in itertools.product(bench.args.sizes, bench.args.threads):
        yield Group(f"estimate {n}", n, _estimate_and_count(bench, n, threads))


def _estimate_and_count(bench: Bench, n: int, threads: int) -> list[Case]:
    predicted: list[float] = []

    def estimate() -> Sample:
        finished = process.run(bench.queens("estimate", n, "--threads", threads, "--json"))
        report = json.loads(finished.text)
        predicted.append(report["seconds"])
        return Sample.total([finished.sample], _judge_estimate(int(report["count"]), n))

    def count() -> Sample:
        sample = answers.run_count(bench.queens("count", n, "--threads", threads), answers.total(n))
        errors = [f"{seconds / sample.seconds - 1:+.0%}" for seconds in predicted]
        return Sample.total([sample], f"predicted time off by {', '.join(errors) or 'unknown'}")

    return [Case("queens estimate", threads, estimate), Case("queens count", threads, count)]


JOURNAL = Suite(partial(_whole_count_options, "20"), journal_groups)
SAMPLE = Suite(sample_options, sample_groups)
SHARDS = Suite(shards_options, shards_groups)
ESTIMATE = Suite(partial(_whole_count_options, "20,21"), estimate_groups)
