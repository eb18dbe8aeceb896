"""Checks shared by both games' JSON trees."""

from typing import Any

from bestguess.common.errors import InputError, quoted

MAX_DEPTH = 100


def field(record: Any, name: str, kind: Any) -> Any:
    if not isinstance(record, dict):
        raise InputError(f"expected an object, not {quoted(record)}")
    value = record.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise InputError(f"{quoted(name)} is {'damaged' if name in record else 'missing'}")
    return value


def check_header(record: Any, name: str, version: int) -> None:
    if not isinstance(record, dict) or record.get("format") != name:
        raise InputError(f"this is not a file in the format {name}")
    if field(record, "version", int) != version:
        raise InputError(
            f"the file is version {record['version']}, and this bestguess reads version {version}"
        )
