"""A page that plays a search step by step, in a notebook or from a file."""

from dataclasses import dataclass, field
from html import escape

from . import _native
from ._arguments import BoardLike, FilePath
from ._files import extension, replacing

#: A frame cannot grow to fit its page. This one holds the board with its controls.
_FRAME_STYLE = "width: 100%; height: 720px; border: 0"


@dataclass(frozen=True)
class Trace:
    """What `trace` recorded. A notebook plays it by itself."""

    #: A whole page, which works offline.
    html: str = field(repr=False)
    #: How many steps were recorded.
    steps: int
    #: How many solutions they find. Min-conflicts stops at one, and may give up without any.
    solutions: int
    #: Whether the search goes on past the last step. The page says so too.
    is_cut: bool

    def save(self, path: FilePath) -> None:
        """Write the page to a file whose name ends in .html."""
        extension(path, ".html", ".htm")
        with replacing(path) as file:
            file.write(self.html.encode())

    def _repr_html_(self) -> str:
        # A sandboxed frame keeps the page's styles, names and keys to itself. The text inside it
        # shows only where a notebook has stripped the frame out.
        return (
            f'<iframe title="A search for queens, step by step" sandbox="allow-scripts" '
            f'style="{_FRAME_STYLE}" srcdoc="{escape(self.html)}">'
            "To play this search, run the cell again or trust the notebook.</iframe>"
        )


def trace(
    board: BoardLike,
    *,
    method: str = "bitmask",
    seed: int | None = None,
    steps: int | None = None,
    title: str | None = None,
) -> Trace:
    """Record a search, as a page that plays it step by step.

    Args:
        board: Up to size 32.
        method: "pairwise", "scan", "flags" or "bitmask" (plain backtracking); "forward" (forward
            checking); "mrv" (the same, the row with the fewest squares left first); or
            "min-conflicts" (repair of a full board).
        seed: Fixes the random choices of "min-conflicts". By default 0.
        steps: Cut the search after so many: by default 100,000, and at most 500,000.
        title: A heading.

    >>> trace(8, method="flags", steps=50)
    Trace(steps=50, solutions=0, is_cut=True)
    """
    return Trace(*_native.trace(board, method, seed, steps, title))
