"""Reading users' files, and writing them so that nothing is lost."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from platformdirs import user_data_path

from bestguess.common.errors import InputError, quoted, reason
from bestguess.common.notices import Notes, Notice
from bestguess.common.options import FilePath as FilePath

MAX_FILE_BYTES = 100_000_000
# The library's options that may name a file.
_FILE_OPTIONS = ("answers", "guesses", "past", "dictionary", "frequencies")
_PACKAGE = Path(os.path.realpath(__file__)).parents[1]


def read_bytes(path: FilePath) -> bytes:
    """Return the content of a user's file, unless it is over the limit."""
    try:
        with open(path, "rb") as file:
            too_big = os.fstat(file.fileno()).st_size > MAX_FILE_BYTES
            data = b"" if too_big else file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {reason(error)}") from None
    if too_big or len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over the limit of 100 MB")
    return data


def read_text(path: FilePath) -> str:
    """Return a file as text with plain newlines, whichever way it was saved."""
    return decode(read_bytes(path), str(path))


def decode(data: bytes, name: str) -> str:
    """Return bytes as text, where the encoding does not matter enough for a notice."""
    return decode_with_notes(data, name)[0]


def decode_with_notes(data: bytes, name: str, encoding: str | None = None) -> tuple[str, Notes]:
    """Return bytes as text with plain newlines, and a notice if an old encoding was detected."""
    notes: Notes = ()
    if encoding is None:
        from chardet import detect

        encoding = detect(data, max_bytes=len(data) + 1)["encoding"]
        if encoding is None:
            raise InputError(f"{name} is not a text file", remedy="; if it is, name its --encoding")
        if not encoding.lower().startswith(("utf", "ascii")):
            remedy = "; if its letters look wrong, name its --encoding"
            notes = (Notice(f"{name}: read in the encoding {encoding}", "encoding", remedy),)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise InputError(f"{name} is not a text file in the encoding {encoding}") from None
    except (LookupError, ValueError):
        raise InputError(f"{quoted(encoding)} is no encoding, such as utf-8 or cp1251") from None
    if "\0" in text:
        raise InputError(f"{name} is not a text file in the encoding {encoding}")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"), notes


def parse_json(text: str, name: object) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{name}, {place}: damaged or cut-off JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise InputError(f"{name}: the JSON nests too deep or holds too long a number") from None


class Unsaved(InputError):
    """A file could not be written, but the work is done: here is its `result`."""

    result: Any = None


@contextmanager
def keeping(result: object) -> Iterator[None]:
    """Write a finished result's files in this block, so that a failure does not lose it."""
    try:
        yield
    except InputError as error:
        unsaved = Unsaved(str(error))
        unsaved.result = result
        raise unsaved from None


@contextmanager
def writing(path: FilePath) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write {path}: {reason(error)}") from None


def player_file() -> Path:
    return Path(os.environ.get("BESTGUESS_HOME") or user_data_path("bestguess")) / "player.sqlite"


def files_in(options: Mapping[str, object], **more: object) -> dict[str, object]:
    """Of a library call's options, those that are paths. A list there is of words."""
    given = {name: options.get(name) for name in _FILE_OPTIONS} | more
    return {name: path for name, path in given.items() if isinstance(path, str | os.PathLike)}


def check_output(path: FilePath | None, files: Mapping[str, object] | None = None) -> None:
    """Fail before long work, not after it, and never replace what is read or kept.

    That is the other `files` of the same work, the player's, ours, and any Python program: a
    strategy may import more of those than it names.
    """
    if path is None:
        return
    with writing(path):
        target, journal = Path(os.path.realpath(path)), os.path.realpath(player_file())
        kept = {"journal": [journal + ending for ending in ("", "-journal", "-wal", "-shm")]}
        for name, given in (kept | dict(files or {})).items():
            for other in given if isinstance(given, list | tuple) else [given]:
                if isinstance(other, str | os.PathLike) and _same_file(target, Path(other)):
                    raise ValueError(f"it is also the {name.replace('_', '-')} file")
        if target.is_relative_to(_PACKAGE) or (target.suffix == ".py" and target.exists()):
            raise ValueError("it is part of a program")
        if target.is_dir():
            raise ValueError("it is a folder")
        if target.exists() and not os.access(target, os.W_OK):
            raise ValueError("permission denied")
        if not _is_stream(path):
            if not target.parent.is_dir():
                raise ValueError("there is no folder of that name")
            with _draft(target):
                pass


@contextmanager
def _draft(target: Path) -> Iterator[BinaryIO]:
    """A new file beside the target. On Windows, `tempfile` spins in a protected folder."""
    path = target.parent / f".bestguess-{os.urandom(6).hex()}.tmp"
    try:
        with open(path, "xb") as file:
            yield file
    finally:
        with suppress(OSError):
            path.unlink()


def _same_file(target: Path, other: Path) -> bool:
    if os.path.exists(target) and os.path.exists(other):
        return target.is_file() and target.samefile(other)
    return target == Path(os.path.realpath(other))


def _is_stream(path: FilePath) -> bool:
    """A pipe or a device, which must not be replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


@contextmanager
def locked(path: FilePath) -> Iterator[None]:
    """Keep other runs from a file. The system lifts the lock if this process is killed."""
    from filelock import FileLock, Timeout

    target = Path(os.path.realpath(path))
    lock = FileLock(target.parent / f".{target.name}.lock", blocking=False)
    with writing(path):
        try:
            lock.acquire()
        except Timeout:
            raise ValueError("another run is using it") from None
    try:
        yield
    finally:
        lock.release()


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """After a kill at any moment, the file holds its old content or all of the new."""
    data = content.encode() if isinstance(content, str) else content
    with writing(path):
        if _is_stream(path):
            Path(path).write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        with _draft(target) as file:
            with suppress(OSError):  # a new file, or a disk without modes
                shutil.copymode(target, file.name)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            file.close()  # Windows renames no open file
            os.replace(file.name, target)
