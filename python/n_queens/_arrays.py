"""Solutions in bulk as NumPy arrays. NumPy is imported only by the calls that give one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def solution_array(
    caller: str, pack: Callable[[], tuple[bytearray, int, int]]
) -> "NDArray[np.signedinteger[Any]]":
    """The array of what `pack` gives. Without NumPy it fails at once, and not after the search."""
    try:
        import numpy as np
    except ImportError as error:
        raise ImportError(f"{caller} needs NumPy: pip install numpy") from error
    columns, size, width = pack()
    return np.frombuffer(columns, dtype=f"i{width}").reshape(-1, size)
