"""Checks that the JSON files of both games share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from bestguess.common.errors import InputError, printable, quoted
from bestguess.common.storage import FilePath

MAX_DEPTH = 100


def field(record: Any, name: str, kind: Any) -> Any:
    """Return a field of a JSON object, or raise an error if it is missing or of another kind."""
    if not isinstance(record, dict):
        raise InputError(f"expected an object, not {quoted(record)}")
    value = record.get(name)
    unreal = isinstance(value, int | float) and not abs(value) < 1e308  # NaN too
    if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool) or unreal:
        raise InputError(f"{quoted(name)} is {'damaged' if name in record else 'missing'}")
    return value


def check_suffix(path: FilePath, what: str, *suffixes: str) -> None:
    """Refuse to write a file whose name promises another format. One with no suffix is JSON."""
    suffix = Path(path).suffix.lower()
    if suffix and suffix not in suffixes:
        raise InputError(
            f"cannot write {path}: {what} is saved as {' or '.join(suffixes)}, not {quoted(suffix)}"
        )


def list_name(given: str, stock: Iterable[str], holds: Callable[[str], bool]) -> str:
    """Return a file's name for its list, altered if it would falsely pass for a bundled one.

    `holds` says whether the file's words are those of the bundled list with some name.
    """
    name = printable(given)
    claimed = (name.lower().replace(",", " ").split() or [""])[0]
    honest = claimed not in stock or (name == claimed and holds(claimed))
    return name if honest else f"the file's own words (named {name})"


def check_header(record: Any, name: str, version: int, oldest: int | None = None) -> None:
    """Refuse a file in another format, or of a version outside `oldest` to `version`."""
    if not isinstance(record, dict) or record.get("format") != name:
        raise InputError(f"this is not a file in the format {name}")
    if not (oldest or version) <= field(record, "version", int) <= version:
        raise InputError(
            f"the file is version {record['version']}, and this bestguess reads version {version}"
        )
