"""Results as the JSON that both `--json` and the web routes return."""

import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from bestguess.common.errors import for_page
from bestguess.common.notices import Noted


def to_json(result: object) -> Any:
    """Return a result as the plain dicts, lists, strings and numbers that `--json` prints.

    Args:
        result: Any result of the library. Fields that its `repr` hides are left out, and a number
            that is not finite becomes None.
    """
    return _convert(result, page=False)


def to_page_json(result: object) -> Any:
    """Return what `to_json` does, but with each notice as its code and its text."""
    return _convert(result, page=True)


def _convert(value: Any, page: bool) -> Any:
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if is_dataclass(value):
        return {name: _field(value, name, page) for name in shown_fields(value.__class__)}
    if isinstance(value, Mapping):
        return {str(key): _convert(item, page) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_convert(item, page) for item in value]
    raise TypeError(f"{type(value).__name__} is not a result")


def _field(result: Any, name: str, page: bool) -> Any:
    if page and name == "notices":
        notes = result.notes if isinstance(result, Noted) else result.notices
        return [for_page(note) for note in notes]
    return _convert(getattr(result, name), page)


@cache
def shown_fields(kind: Any) -> list[str]:
    """Return the names of a dataclass's public fields, with `notices` last."""
    names = [field.name for field in fields(kind) if field.repr]
    return sorted(names, key=lambda name: name == "notices")
