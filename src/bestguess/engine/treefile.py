"""Checks shared by both games' JSON trees."""

from collections.abc import Callable, Iterable
from typing import Any

from bestguess.common.errors import InputError, printable, quoted

MAX_DEPTH = 100


def field(record: Any, name: str, kind: Any) -> Any:
    if not isinstance(record, dict):
        raise InputError(f"expected an object, not {quoted(record)}")
    value = record.get(name)
    unreal = isinstance(value, int | float) and not abs(value) < 1e308  # NaN too
    if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool) or unreal:
        raise InputError(f"{quoted(name)} is {'damaged' if name in record else 'missing'}")
    return value


def list_name(given: str, stock: Iterable[str], holds: Callable[[str], bool]) -> str:
    """A file's name for its list is only text, so it must not pass for a bundled list's."""
    name = printable(given)
    claimed = (name.lower().replace(",", " ").split() or [""])[0]
    honest = claimed not in stock or (name == claimed and holds(claimed))
    return name if honest else f"the file's own words (named {name})"


def check_header(record: Any, name: str, version: int, oldest: int | None = None) -> None:
    if not isinstance(record, dict) or record.get("format") != name:
        raise InputError(f"this is not a file in the format {name}")
    if not (oldest or version) <= field(record, "version", int) <= version:
        raise InputError(
            f"the file is version {record['version']}, and this bestguess reads version {version}"
        )
