"""Words in JSON, in a program's source, or handed over as Python values."""

import re
from collections.abc import Mapping
from typing import Any

from bestguess.common.errors import InputError, counted, examples, quoted
from bestguess.common.storage import parse_json
from bestguess.words.reading.columns import named_column, read_table
from bestguess.words.reading.records import SAMPLE, Entries, Record, Table, check_size, kind_of
from bestguess.words.reading.weights import checked_weight

_JSON = re.compile(r'\s*(\[\s*["\[\]{\d]|\{\s*["}])')
_STRING = r"""(?:"[^"\n]*+"|'[^'\n]*+'|`[^`\n]*+`)"""
_GAP = r"(?:\s|//[^\n]*)*+"
_ARRAY = rf"[\[({{]{_GAP}((?:{_STRING}{_GAP},?{_GAP})++)[\])}}]"
_ASSIGNED = re.compile(rf"(?:=|\bdefault|\breturn)\s*+(?:[\w. ]{{1,20}}\(\s*+)?{_ARRAY}")
_BARE = re.compile(rf"\s*+{_ARRAY}[\s;]*+")
_NAME = re.compile(r"([\w$]+)\s*(?::[^=\n]*)?$")


def read_structured(text: str, name: str, column: str | None) -> Entries | None:
    """None if the text is neither JSON nor source code."""
    is_json = bool(_JSON.match(text))
    if is_json:
        nested = max(text.count("{"), text.count("[")) - 1
        check_size(nested if nested > SAMPLE else text.count(",") - nested, name)
        check_size(text.count(",") + 1 if nested == 0 else 0, name)
    bare = _BARE.fullmatch(text)
    if bare and "\\" not in text:
        return Entries(_strings(bare[1], name))
    if is_json:
        return read_values(parse_json(text, name), name, column)
    arrays = list(_ASSIGNED.finditer(text)) if re.search("[\\[({]", text) else []
    if not arrays:
        return None
    found = (_NAME.search(text, max(a.start() - 80, 0), a.start()) for a in arrays)
    names = [match[1] if match else "" for match in found]
    chosen = named_column(names, column, name, "array") if column and len(arrays) > 1 else 0
    notice = f"{name}: read the array {quoted(names[chosen] or chosen + 1)} of source code"
    if len(arrays) > 1:
        notice += f"; --column picks another of its {len(arrays)} ({examples(names)})"
    return Entries(_strings(arrays[chosen][1], name), notices=(notice,))


def _strings(array: str, name: str) -> list[str]:
    check_size(array.count(","), name)
    strings = re.findall(f"//.*|({_STRING})", array)
    return [string[1:-1] for string in strings if string]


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
