"""Writing to a path or an open file. A path gets all of the result, or is left as it was."""

import contextlib
import io
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, Protocol, TypeAlias, cast

from ._arguments import FilePath


class OpenFile(Protocol):
    """A file that is open for writing, as text or as bytes."""

    def write(self, data: Any, /) -> object: ...


Destination: TypeAlias = FilePath | OpenFile


def extension(path: FilePath, *known: str) -> str:
    """Which of the known extensions the path has, in any letter case."""
    given = Path(path).suffix.lower()
    if given not in known:
        raise ValueError(f"cannot write {path}: the name must end in {' or '.join(known)}")
    return given


@contextlib.contextmanager
def replacing(path: FilePath) -> Iterator[BinaryIO]:
    """A new file beside the old one, which takes its place if nothing goes wrong."""
    path, permissions = Path(path), None
    if path.exists() and not path.is_file():
        # A pipe or a device, which must stay one.
        with path.open("wb") as stream:
            yield stream
        return
    # A rename would replace even a read-only file, so the old one is opened to see if it may be.
    with contextlib.suppress(FileNotFoundError), path.open("r+b"):
        permissions = path.stat().st_mode
    # A link stays a link, and its target is replaced.
    target = path.resolve()
    # Unlike those of `tempfile`, this file gets the permissions of any new one.
    draft = target.with_name(f".queens-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            yield file
        if permissions is not None:
            draft.chmod(permissions)
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def byte_writer(file: Destination) -> Iterator[Callable[[bytes], object]]:
    """A function that writes all of a chunk of ASCII. An open file stays open."""
    if isinstance(file, str | os.PathLike):
        with replacing(file) as opened:
            yield opened.write
    elif not hasattr(file, "write"):
        raise TypeError(f"the file must be a path or an open file, not {type(file).__name__}")
    elif isinstance(file, io.RawIOBase):
        # An unbuffered file may take only a part of each chunk.
        buffered = io.BufferedWriter(cast(Any, file))
        try:
            yield buffered.write
        finally:
            buffered.detach()
    elif hasattr(file, "encoding"):
        yield lambda chunk: file.write(chunk.decode("ascii"))
    else:
        yield file.write
