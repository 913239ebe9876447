"""Pictures of boards, for a notebook or a file."""

from dataclasses import dataclass, field

from . import _native
from ._arguments import Answer, BoardLike, plain


@dataclass(frozen=True)
class Picture:
    """What `draw` made. A notebook shows it by itself."""

    #: An SVG document, which needs no font and can stand inline in HTML.
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def draw(
    *answers: Answer,
    board: BoardLike | None = None,
    title: str | None = None,
    coordinates: str = "numbers",
    columns: int | None = None,
    width: int | None = None,
) -> Picture:
    """Draw one board or a gallery of many, with a line for each attack.

    Args:
        answers: Boards, solutions, or anything else that `check` takes.
        board: Their puzzle, whose given queens and blocked squares are shown in each.
        title: A heading.
        coordinates: "numbers" (from 1), "chess" or "none".
        columns: How many boards stand side by side.
        width: The picture's width in pixels.

    >>> draw(*solutions(6), title="All four").svg.startswith("<svg")
    True
    """
    plain_answers = [plain(answer) for answer in answers]
    return Picture(_native.draw(plain_answers, board, title, coordinates, columns, width))
