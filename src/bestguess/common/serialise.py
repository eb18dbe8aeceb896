"""Results as the JSON that both `--json` and the web routes return."""

import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, cast


def to_json(result: object) -> Any:
    """A result as plain dicts, lists and numbers. Fields hidden from `repr` are left out."""
    if isinstance(result, float):
        return float(result) if math.isfinite(result) else None
    if result is None or isinstance(result, str | int):
        return result
    if is_dataclass(result):
        return {
            name: to_json(getattr(result, name)) for name in shown_fields(cast(Any, type(result)))
        }
    if isinstance(result, Mapping):
        return {str(key): to_json(value) for key, value in result.items()}
    if isinstance(result, tuple | list):
        return [to_json(item) for item in result]
    raise TypeError(f"{type(result).__name__} is not a result")


@cache
def shown_fields(kind: Any) -> list[str]:
    """Return the names of a dataclass's public fields, with `notices` last."""
    names = [field.name for field in fields(kind) if field.repr]
    return sorted(names, key=lambda name: name == "notices")
