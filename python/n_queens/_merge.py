"""The checked sum of a count's shards, and how far an unfinished count has come."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeAlias

from . import _native
from ._arguments import FilePath
from ._native import Board, SearchSettings
from ._shards import ShardCount

_Parts: TypeAlias = Iterable[ShardCount | FilePath] | FilePath


@dataclass(frozen=True, kw_only=True)
class Standing:
    """What `survey` found in the parts of a count."""

    board: Board
    rules: str
    numbering: str
    #: The share of the work that is done, from 0 to 1.
    share: float
    #: The checked total, or None while work is left.
    count: int | None
    #: The shards that have work left, and how many there are in all. A finished count has neither.
    missing: tuple[int, ...] = ()
    shards: int | None = None
    #: The records that the audit recounted, and the cells that it held against plain backtracking.
    audited_records: int
    audited_cells: int
    #: Further records with the value 0 that it recounted.
    audited_zeros: int
    #: The commands or calls that counted the records, and their versions of queens.
    runs: int
    versions: tuple[str, ...]
    #: When the first of them began, and when the last record was written.
    started: datetime | None
    ended: datetime | None
    #: Their CPU time in all, and for each model of CPU.
    cpu_seconds: float
    cpu_models: dict[str, float] = field(hash=False)
    #: The records of an earlier release, which say none of this.
    undated_records: int
    #: The share of the work that separate runs counted twice. A copy does not count.
    share_twice: float
    #: The share on which their records line up, and were found to agree.
    share_confirmed: float
    #: The total of all solutions has the remainder modulo this that symmetry demands.
    modulus: int | None = None
    #: An independent estimate of that total, where there is one, and whether it is far from it.
    estimate: int | None = None
    estimate_margin: int | None = None
    doubtful: bool = False
    #: With `compare`: the other count, and the share of the work on which separate runs agree.
    compared: "Standing | None" = None
    share_compared: float | None = None


def _journals(parts: _Parts) -> tuple[list[tuple[str, bytes]], list[FilePath]]:
    results: list[tuple[str, bytes]] = []
    paths: list[FilePath] = []
    for part in [parts] if isinstance(parts, str | os.PathLike) else parts:
        if isinstance(part, ShardCount):
            results.append((f"shard {part.shard.index}/{part.shard.shards}", part.journal))
        elif isinstance(part, str | os.PathLike):
            paths.append(part)
        else:
            raise TypeError(f"the parts must be counted shards or paths, not {type(part).__name__}")
    return results, paths


def merge(
    parts: _Parts,
    *,
    compare: _Parts | None = None,
    unique: bool = False,
    audit: int = 0,
    threads: int | None = None,
    memory: int | str | None = None,
) -> int:
    """Add up a board's shards, in any order. Work that was done twice counts once.

    Args:
        parts: Counted shards, journals, or folders of journals.
        compare: The parts of a second whole count, in any numbering, which must agree.
        unique: Give the number of solutions up to rotation and reflection.
        audit: Recount so many random records, by another method or on another kernel where
            there is one.
        threads: For the recounting, as for `count`.
        memory: Likewise.

    Raises:
        MissingShardsError: Some shards are absent or unfinished. It names them.
        ValueError: The parts disagree, are of different counts, or fail the audit, or their total
            cannot be right.
    """
    settings = SearchSettings(threads, "auto", "auto", memory)
    other = None if compare is None else _journals(compare)
    count: int = _native.survey(_journals(parts), other, settings, unique, audit, True)[0]["count"]
    return count


def survey(
    parts: _Parts,
    *,
    compare: _Parts | None = None,
    unique: bool = False,
    audit: int = 0,
    threads: int | None = None,
    memory: int | str | None = None,
) -> Standing:
    """Say how a count stands. It is `merge` with all its checks, but unfinished work is no error.

    >>> standing = survey(map(Shard.count, shards(14, 4)[:3]))
    >>> standing.count, standing.missing, 0.5 < standing.share < 1
    (None, (3,), True)
    """
    settings = SearchSettings(threads, "auto", "auto", memory)
    other = None if compare is None else _journals(compare)
    first, *second = _native.survey(_journals(parts), other, settings, unique, audit, False)
    return Standing(**first, compared=Standing(**second[0]) if second else None)
