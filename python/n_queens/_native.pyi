from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, ClassVar, SupportsIndex, TypeAlias, final, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray
from typing_extensions import Self

_Pair: TypeAlias = tuple[int, int]
_Colour: TypeAlias = tuple[int, int, int]
_Squares: TypeAlias = Iterable[Iterable[SupportsIndex] | str]
_Board: TypeAlias = Board | SupportsIndex
_Puzzle: TypeAlias = _Board | Map
_Rules: TypeAlias = str | None
_Labels: TypeAlias = Iterable[Iterable[SupportsIndex | str]]
_Packed: TypeAlias = tuple[bytearray, int, int]
_Path: TypeAlias = str | PathLike[str]
_Journals: TypeAlias = tuple[list[tuple[str, bytes]], list[_Path]]
_Progress: TypeAlias = Callable[[int, int], object] | None
_Write: TypeAlias = Callable[[bytes], object]
_JudgeSettings: TypeAlias = tuple[Iterable[SupportsIndex], str | None, float, str | None, bool]

__all__ = [
    "VERSION",
    "Board",
    "HeatMap",
    "Map",
    "MissingShardsError",
    "Reporter",
    "SearchSettings",
    "Solution",
    "Solutions",
    "Written",
    "count",
    "count_many",
    "count_shard",
    "count_symmetric",
    "estimate",
    "generate",
    "heatmap",
    "hints",
    "kernels",
    "leetcode_grids",
    "packed_columns",
    "packed_sample",
    "png",
    "ranks",
    "sample",
    "scene",
    "screenshot",
    "shard_board",
    "solutions",
    "solve",
    "stats",
    "survey",
    "svg",
    "test_all",
    "test_function",
    "test_program",
    "trace",
    "write_cnf",
    "write_solutions",
]

VERSION: str

@final
class Board:
    def __new__(
        cls, size: SupportsIndex, *, queens: _Squares | None = None, blocked: _Squares | None = None
    ) -> Self: ...
    @staticmethod
    def parse(
        text: str | bytes,
        *,
        mark: Mapping[str, str] | None = None,
        input_format: str | None = None,
        input_base: int | None = None,
        size: int | None = None,
        first: int | None = None,
        explain: bool = False,
    ) -> Board: ...
    @staticmethod
    def parse_all(
        text: str | bytes,
        *,
        mark: Mapping[str, str] | None = None,
        input_format: str | None = None,
        input_base: int | None = None,
        size: int | None = None,
        first: int | None = None,
        explain: bool = False,
    ) -> list[Board]: ...
    @property
    def size(self) -> int: ...
    @property
    def queens(self) -> tuple[_Pair, ...]: ...
    @property
    def blocked(self) -> tuple[_Pair, ...]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str: ...

@final
class Map:
    def __new__(
        cls,
        rows: str | bytes | _Labels | Map,
        *,
        queens: _Squares | None = None,
        blocked: _Squares | None = None,
    ) -> Self: ...
    @staticmethod
    def parse_all(
        text: str | bytes, *, mark: Mapping[str, str] | None = None, explain: bool = False
    ) -> list[Map]: ...
    @property
    def size(self) -> int: ...
    @property
    def regions(self) -> tuple[tuple[int, ...], ...]: ...
    @property
    def labels(self) -> tuple[str, ...]: ...
    @property
    def queens(self) -> tuple[_Pair, ...]: ...
    @property
    def blocked(self) -> tuple[_Pair, ...]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str: ...

@final
class HeatMap:
    def __new__(
        cls,
        rows: Iterable[Iterable[SupportsIndex]],
        board: _Puzzle | None = None,
        rules: _Rules = None,
    ) -> Self: ...
    @property
    def size(self) -> int: ...
    @property
    def solutions(self) -> int: ...
    @property
    def always(self) -> tuple[_Pair, ...]: ...
    @property
    def never(self) -> tuple[_Pair, ...]: ...
    def rows(self) -> list[list[int]]: ...
    def to_array(self) -> NDArray[np.int64]: ...
    def to_csv(self) -> str: ...
    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[Any]: ...
    def __getitem__(self, square: Iterable[SupportsIndex] | str, /) -> int: ...
    def __iter__(self) -> Iterator[list[int]]: ...
    def __eq__(self, other: object, /) -> bool: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]
    def _repr_svg_(self) -> str: ...

@final
class Solution(Sequence[int]):
    def __new__(cls, columns: Iterable[SupportsIndex], map: Map | None = None) -> Self: ...
    @property
    def size(self) -> int: ...
    @property
    def queens(self) -> tuple[_Pair, ...]: ...
    def rows(self) -> list[str]: ...
    def index(self, value: object, start: int = 0, stop: int = ..., /) -> int: ...
    def count(self, value: object, /) -> int: ...
    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> tuple[int, ...]: ...
    def __iter__(self) -> Iterator[int]: ...
    def __contains__(self, value: object, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __lt__(self, other: Solution, /) -> bool: ...
    def __le__(self, other: Solution, /) -> bool: ...
    def __gt__(self, other: Solution, /) -> bool: ...
    def __ge__(self, other: Solution, /) -> bool: ...
    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str: ...

@final
class Solutions:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Solution: ...

class MissingShardsError(ValueError):
    missing: list[int]
    shards: int

def kernels() -> list[str]: ...

# The rest is private, and wrapped by the package's other modules.

@final
class SearchSettings:
    def __new__(
        cls,
        threads: int | None,
        method: str,
        kernel: str,
        memory: int | str | None = None,
        numbering: str | None = None,
    ) -> Self: ...

@final
class Reporter:
    def __new__(cls) -> Self: ...
    @staticmethod
    def of_listing(board: _Puzzle, rules: _Rules, show: int) -> Reporter: ...
    def add(
        self, answer: object, board: _Puzzle | None, rules: _Rules, explain: bool
    ) -> str | None: ...
    def add_listed(self, answer: object) -> str | None: ...
    def read(self, text: str | bytes, explain: bool) -> list[str]: ...
    def finish(self) -> tuple[str, list[Solution], list[Solution]]: ...

@final
class Written:
    def __new__(cls, text: str, format: str | None) -> Self: ...

def scene(
    answers: Iterable[object],
    board: _Puzzle | None,
    rules: _Rules,
    title: str | None,
    coordinates: str,
    columns: int | None,
    width: int | None,
) -> dict[str, object]: ...
def svg(scene: dict[str, object]) -> str: ...
def png(scene: dict[str, object]) -> bytes: ...
def trace(
    board: _Board, method: str, seed: int | None, steps: int | None, title: str | None
) -> tuple[str, int, int, bool]: ...
def write_solutions(
    solutions: object, write: _Write, format: str | None, base: int, progress: _Progress
) -> int: ...
def write_cnf(board: _Puzzle, rules: _Rules, write: _Write) -> None: ...
def solutions(
    board: _Puzzle,
    rules: _Rules,
    settings: SearchSettings,
    unique: bool,
    skip: int,
    limit: int | None,
    progress: _Progress,
) -> Solutions: ...
def packed_columns(
    board: _Puzzle,
    rules: _Rules,
    settings: SearchSettings,
    unique: bool,
    skip: int,
    limit: int | None,
    progress: _Progress,
) -> _Packed: ...
def leetcode_grids(size: int, settings: SearchSettings) -> list[list[str]]: ...
def solve(
    board: _Puzzle, rules: _Rules, seed: int | None, timeout: float | None, progress: _Progress
) -> Solution | None: ...
def count(
    board: _Puzzle,
    rules: _Rules,
    settings: SearchSettings,
    unique: bool,
    journal: _Path | None,
    progress: _Progress,
) -> int: ...
def count_symmetric(
    board: _Puzzle, rules: _Rules, settings: SearchSettings, symmetry: str, progress: _Progress
) -> int: ...
def count_many(
    boards: Iterable[_Puzzle],
    rules: _Rules,
    settings: SearchSettings,
    unique: bool,
    progress: _Progress,
) -> list[int]: ...
def sample(
    board: _Puzzle,
    rules: _Rules,
    settings: SearchSettings,
    count: int,
    seed: int | None,
    progress: _Progress,
) -> list[Solution]: ...
def packed_sample(
    board: _Puzzle,
    rules: _Rules,
    settings: SearchSettings,
    count: int,
    seed: int | None,
    progress: _Progress,
) -> _Packed: ...
def ranks(
    answers: object,
    several: bool,
    board: _Puzzle | None,
    rules: _Rules,
    settings: SearchSettings,
    progress: _Progress,
) -> list[int]: ...
def heatmap(
    board: _Puzzle, rules: _Rules, settings: SearchSettings, progress: _Progress
) -> HeatMap: ...
def generate(
    size: int, count: int, seed: int | None, difficulty: str | None, progress: _Progress
) -> list[Map]: ...
def screenshot(file: bytes) -> tuple[Map, list[_Pair], list[_Pair], list[_Colour], list[str]]: ...
def hints(
    board: _Puzzle,
    rules: _Rules,
    queens: Sequence[_Squares],
    crosses: Sequence[_Squares],
    regions: tuple[Sequence[_Colour], Sequence[str]],
    to_the_end: bool,
    timeout: float | None,
) -> tuple[str, dict[str, object]]: ...
def stats(
    board: _Board, settings: SearchSettings, progress: _Progress
) -> tuple[str, int, int, int, list[_Pair]]: ...
def test_all(
    paths: list[_Path],
    settings: _JudgeSettings,
    threads: SupportsIndex | None,
    output: tuple[_Path, str] | None,
) -> list[tuple[str, str]]: ...
def test_function(
    ask: Callable[[int, float], tuple[str, str]], settings: _JudgeSettings
) -> tuple[str, str]: ...
def test_program(program: _Path | list[str], settings: _JudgeSettings) -> tuple[str, str]: ...
def shard_board(board: _Board, rules: str, index: int, shards: int) -> Board: ...
def count_shard(
    board: Board,
    rules: str,
    index: int,
    shards: int,
    settings: SearchSettings,
    journal: _Path | None,
    progress: _Progress,
) -> bytes: ...
def survey(
    journals: _Journals,
    compare: _Journals | None,
    settings: SearchSettings,
    unique: bool,
    audit: int,
    must_be_whole: bool,
) -> list[dict[str, Any]]: ...
def estimate(
    board: _Puzzle,
    rules: _Rules,
    settings: SearchSettings,
    seconds: float | None,
    seed: int | None,
    time_limit: float | None,
) -> dict[str, Any]: ...
