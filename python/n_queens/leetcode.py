"""The two classic exercises, with the signatures and the outputs that the judge expects."""

import operator

from ._count import count
from ._native import SearchSettings, leetcode_grids

__all__ = ["Solution"]


class Solution:
    """LeetCode 51 and 52. Calls share no state.

    >>> leetcode.Solution().solveNQueens(4)
    [['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]
    >>> leetcode.Solution().totalNQueens(4)
    2
    """

    def solveNQueens(self, n: int) -> list[list[str]]:
        """Every solution as rows of Q and ., in lexicographic order; none for n <= 0.

        All of n=16 takes some 3 GB this way, so take larger boards from `n_queens.solutions`.
        """
        settings = SearchSettings(None, "auto", "auto")
        return leetcode_grids(n, settings) if operator.index(n) > 0 else []

    def totalNQueens(self, n: int) -> int:
        """The number of solutions, which is 0 for n <= 0."""
        return count(n) if operator.index(n) > 0 else 0
