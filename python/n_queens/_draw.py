"""Pictures of boards, for a notebook or a file."""

from dataclasses import dataclass, field

from . import _native
from ._answers import each
from ._arguments import Answer, FilePath, PuzzleLike
from ._files import extension, replacing
from ._hint import Hints
from ._native import Board, HeatMap, Map


@dataclass(frozen=True)
class Picture:
    """What `draw` made. A notebook shows it by itself."""

    #: An SVG document, which needs no font and can stand inline in HTML.
    svg: str = field(repr=False)
    _scene: dict[str, object] | None = field(default=None, repr=False, compare=False)

    def to_png(self) -> bytes:
        """The picture as a PNG file: twice the size of the SVG, unless `draw` had a `width`."""
        if self._scene is None:
            raise ValueError("this picture has only its SVG: draw it again for a PNG")
        return _native.png(self._scene)

    def save(self, path: FilePath) -> None:
        """Write the picture to a file whose name ends in .svg or .png."""
        is_png = extension(path, ".svg", ".png") == ".png"
        contents = self.to_png() if is_png else self.svg.encode()
        with replacing(path) as file:
            file.write(contents)

    def _repr_svg_(self) -> str:
        return self.svg


def draw(
    *answers: Answer | HeatMap | Hints,
    board: PuzzleLike | None = None,
    rules: str | None = None,
    solved: bool = False,
    title: str | None = None,
    coordinates: str = "numbers",
    columns: int | None = None,
    width: int | None = None,
) -> Picture:
    """Draw one board or a gallery of many, with a line for each attack.

    Args:
        answers: Boards, maps, heat maps, solutions, or anything else that `check` takes. Or hints,
            which get a board for each step.
        board: Their puzzle, whose given queens, blocked squares and regions are shown in each.
        rules: As for `count`. They decide which queens attack.
        solved: Show each `Board` or `Map` with its solution, as an answer sheet.
        title: A heading.
        coordinates: "numbers" (from 1), "chess" or "none".
        columns: How many boards stand side by side.
        width: The picture's width in pixels.

    >>> draw(*solutions(6), title="All four").svg.startswith("<svg")
    True
    """
    games = [answer._game for answer in answers if isinstance(answer, Hints)]
    plain = [one for answer in answers if not isinstance(answer, Hints) for one in each(answer)]
    if games and (plain or board is not None or rules is not None):
        raise ValueError("hints are drawn by themselves, with no other answer, board or rules")
    if solved and (
        games or board is not None or not all(isinstance(it, Board | Map) for it in plain)
    ):
        raise ValueError("with solved=True each answer must be a Board or a Map, and board None")
    scene = _native.scene(plain, board, rules, title, coordinates, columns, width)
    scene.update(solved=solved, games=games)
    return Picture(_native.svg(scene), scene)
