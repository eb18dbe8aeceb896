"""Results as the JSON that both `--json` and the web routes return."""

import math
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any


def to_json(result: object) -> Any:
    """A result as plain dicts, lists and numbers. Fields hidden from `repr` are left out."""
    if isinstance(result, float):
        return float(result) if math.isfinite(result) else None
    if result is None or isinstance(result, str | int):
        return result
    if is_dataclass(result):
        return {f.name: to_json(getattr(result, f.name)) for f in fields(result) if f.repr}
    if isinstance(result, Mapping):
        return {str(key): to_json(value) for key, value in result.items()}
    if isinstance(result, tuple | list):
        return [to_json(item) for item in result]
    raise TypeError(f"{type(result).__name__} is not a result")
