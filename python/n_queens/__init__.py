"""Count, list, solve, check and draw n-queens boards, fast.

Rows and columns count from 0 at the top left. Wherever a board is wanted, a size stands for the
open board. Long calls release the GIL and stop on Ctrl-C.

>>> count(8)
92
>>> board = Board(8, queens=[(4, 1), (3, 3)])
>>> len(list(solutions(board)))
2
>>> len(solve(1_000_000))
1000000
"""

from collections.abc import Sequence as _Sequence

from . import leetcode
from ._ask import heatmap, rank, rank_many, sample, sample_array
from ._check import check, check_all
from ._count import count, count_many
from ._draw import Picture, draw
from ._estimate import Estimate, estimate
from ._findings import Cause, Fault, Report, Verdict
from ._generate import generate, generate_many
from ._hint import Hints, Step, explain, hint
from ._judge import Judgement, test, test_all
from ._merge import Standing, merge, survey
from ._native import VERSION as _VERSION
from ._native import Board, HeatMap, Map, MissingShardsError, Solution, Solutions, kernels
from ._screenshot import Screenshot, read_screenshot
from ._search import solutions, solutions_array, solve
from ._shards import Shard, ShardCount, shards
from ._stats import Stats, stats
from ._trace import Trace, trace
from ._write import to_cnf, to_text, write_cnf, write_text

__version__: str = _VERSION
__all__ = [
    "Board",
    "Cause",
    "Estimate",
    "Fault",
    "HeatMap",
    "Hints",
    "Judgement",
    "Map",
    "MissingShardsError",
    "Picture",
    "Report",
    "Screenshot",
    "Shard",
    "ShardCount",
    "Solution",
    "Solutions",
    "Standing",
    "Stats",
    "Step",
    "Trace",
    "Verdict",
    "check",
    "check_all",
    "count",
    "count_many",
    "draw",
    "estimate",
    "explain",
    "generate",
    "generate_many",
    "heatmap",
    "hint",
    "kernels",
    "leetcode",
    "merge",
    "rank",
    "rank_many",
    "read_screenshot",
    "sample",
    "sample_array",
    "shards",
    "solutions",
    "solutions_array",
    "solve",
    "stats",
    "survey",
    "test",
    "test_all",
    "to_cnf",
    "to_text",
    "trace",
    "write_cnf",
    "write_text",
]

_Sequence.register(Solution)

# A pickle names the module of its class, and only this one is public.
for _class in (
    Cause,
    Estimate,
    Fault,
    Hints,
    Judgement,
    Picture,
    Report,
    Screenshot,
    Shard,
    ShardCount,
    Standing,
    Stats,
    Step,
    Trace,
    Verdict,
):
    _class.__module__ = __name__
