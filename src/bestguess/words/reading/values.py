"""Words in JSON, in a program's source, or handed over as Python values."""

import re
from collections.abc import Mapping
from typing import Any

from bestguess.common.errors import InputError, counted, examples, quoted
from bestguess.common.storage import parse_json
from bestguess.words.reading.columns import named_column, read_table
from bestguess.words.reading.records import SAMPLE, Entries, Record, Table, check_size, kind_of
from bestguess.words.reading.source import literals
from bestguess.words.reading.weights import checked_weight

_JSON = re.compile(r'\s*(\[\s*["\[\]{\d]|\{\s*["}])')
_LOOSE_END = re.compile(r"(,\s*[\]}]|;)\s*$")  # which a program allows, and JSON does not


def read_structured(text: str, name: str, column: str | None) -> Entries | None:
    """None if the text is neither JSON nor source code."""
    if _JSON.match(text) and not _LOOSE_END.search(text[-200:]):
        nested = max(text.count("{"), text.count("[")) - 1
        check_size(nested if nested > SAMPLE else text.count(",") - nested, name)
        check_size(text.count(",") + 1 if nested == 0 else 0, name)
        return read_values(parse_json(text, name), name, column)
    check_size(text.count('",') + text.count("',"), name)
    arrays = [(key, value) for key, value in literals(text, name) if _holds_words(value)]
    if not arrays:
        return None
    inner = {id(item) for _, value in arrays if isinstance(value, list) for item in value}
    arrays = [(key, value) for key, value in arrays if id(value) not in inner]
    names, chosen = [key for key, _ in arrays], 0
    if column and len(arrays) > 1:
        chosen, column = named_column(names, column, name, "array"), None
    notice = f"{name}: read the array {quoted(names[chosen] or chosen + 1)} of source code"
    if len(arrays) > 1:
        notice += f"; --column picks another of its {len(arrays)} ({examples(names)})"
    entries = read_values(arrays[chosen][1], name, column)
    entries.notices = (notice, *entries.notices)
    return entries


def _holds_words(value: Any) -> bool:
    """Strings, records or weighted words. An object of arrays yields to the arrays."""
    if isinstance(value, dict):
        return len(value) > 1 and all(isinstance(weight, float) for weight in value.values())
    rows = (item.values() if isinstance(item, dict) else item for item in value)
    records = all(
        isinstance(item, dict) or (isinstance(item, list) and len(item) == 2) for item in value
    )
    if records:
        return all(any(isinstance(cell, str) for cell in row) for row in rows)
    return all(isinstance(item, str) for item in value)


def read_values(values: Any, name: str, column: str | None) -> Entries:
    if isinstance(values, Mapping):
        return _read_mapping(values, name, column)
    check_size(len(values), name)
    if values and all(isinstance(item, Mapping) for item in values):
        header = list(dict.fromkeys(key for item in values[:SAMPLE] for key in item))
        rows = [[item.get(key) for key in header] for item in values]
        return _read_rows(rows, list(map(str, header)), name, column)
    if values and all(isinstance(item, list | tuple) for item in values):
        if all(len(item) == 2 and _is_weight(item[1]) for item in values):
            words = _words([word for word, _ in values], name)
            return Entries(words, [checked_weight(x, f"{name}, at {quoted(w)}") for w, x in values])
        return _read_rows(values, [], name, column)
    return Entries(_words(values, name))


def _is_weight(value: object) -> bool:
    return not isinstance(value, str | Mapping) or kind_of(str(value)) == "number"


def _read_mapping(values: Mapping[Any, Any], name: str, column: str | None) -> Entries:
    """Words with their weights or meanings, or else keys that each hold some words."""
    groups = {str(k): v for k, v in values.items() if isinstance(v, list | tuple | Mapping)}
    if not groups:
        return read_values(list(values.items()), name, column)
    if column in groups:
        groups, column = {str(column): groups[str(column)]}, None
    if len(groups) > 1:
        # Beside a list, an object such as "meta" describes it.
        groups = {k: v for k, v in groups.items() if not isinstance(v, Mapping)} or groups
    parts = {key: read_values(group, name, column) for key, group in groups.items()}
    entries = Entries([], [] if all(part.weights for part in parts.values()) else None)
    for key, part in parts.items():
        entries.words += part.words
        entries.categories += part.categories if any(part.categories) else [key] * len(part.words)
        entries.dates += part.dates if all(part.dates for part in parts.values()) else []
        entries.notices += part.notices
        if entries.weights is not None:
            entries.weights += part.weights or []
    notice = f"{name}: read the words under {counted(len(parts), 'key')} ({examples(parts)})"
    entries.notices += (notice + "; --column picks one" * (len(parts) > 1),)
    return entries


def _read_rows(rows: list[Any], header: list[str], name: str, column: str | None) -> Entries:
    records = [
        Record(number, ["" if cell is None else str(cell).strip() for cell in row])
        for number, row in enumerate(rows, 1)
    ]
    return read_table(Table("records", header, records[:SAMPLE], records, "entry"), name, column)


def _words(values: list[Any], name: str) -> list[str]:
    for number, word in enumerate(values, 1):
        if not isinstance(word, str):
            raise InputError(f"{name}, entry {number}: {quoted(word)} is not a word")
    return values
