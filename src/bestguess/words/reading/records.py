"""Records: the named values that every format is turned into, at whatever depth they lie."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, Literal

from bestguess.common.errors import InputError
from bestguess.words.reading.dates import DATE
from bestguess.words.reading.weights import NUMBER
from bestguess.words.spelling import is_word

MAX_WORDS = 2_000_000
SAMPLE = 200  # this many values decide what a whole field holds
_WIDEST_ROW = 12  # a longer list within a list holds values of one kind, and is no row
# A field's name is its path, as in "games.player.name". "words[]" is an item of the list "words".
Record = dict[str, Any]
Kind = Literal["word", "phrase", "number", "date", "text", "empty"]
# What the words in a field's name say that it holds.
_NAMES = {
    "answer": "answer solution target secret lösung respuesta réponse resposta",
    "word": "word wordlist term lemma token phrase entry vocabulary spelling wort wörter mot "
    "palabra palavra parola parole woord kelime слово",
    "guess": "guess allowed accepted attempt try tries turn move board row",
    "weight": "weight count freq frequency frequencies prob probability prior occurrence "
    "gewicht anzahl häufigkeit poids fréquence peso frecuencia frequência frequenza sıklık частота",
    "category": "category categories group topic theme",
    "meaning": "meaning definition def desc clue hint description translation sentence example",
    "date": "date day datum fecha timestamp ts",
    "puzzle": "puzzle wordle offset launch",
    "number": "number no nr num game",
    "score": "score result",
    "won": "won win solved success status outcome",
    "mode": "mode hard hardmode difficulty",
    "player": "player author from sender speaker user username nickname profile who model",
    "name": "name",
    "text": "text content message body msg share",
    "other": "id index rank ref length note title version editor type meta language pos",
}
WORD_ROLES = {"answer", "word", "guess"}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}


def check_size(entries: int, name: str) -> None:
    if entries > MAX_WORDS:
        raise InputError(f"{name} is over the limit of {MAX_WORDS:,} words")


@lru_cache(maxsize=4096)
def role_of(name: str) -> str | None:
    """Return what a field's name says, by its last known word: `wordCount` is a weight."""
    last = re.sub("(?<=[a-z])(?=[A-Z])", " ", name.rstrip(".").rpartition(".")[2]).lower()
    for word in reversed(re.findall(r"[^\W\d_]+", last)):
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in _ROLES:
                return _ROLES[form]
    return None


def kind_of(value: object) -> Kind:
    if not isinstance(value, str):
        return "empty" if value is None else "number" if type(value) in (int, float) else "text"
    if all(map(is_word, re.split(",? |['’-]", value.rstrip(".?!") if " " in value else value))):
        return "phrase" if " " in value else "word"
    if DATE.fullmatch(value):
        return "date"
    return "number" if NUMBER.fullmatch(value) else "text" if value else "empty"


def records_in(
    value: Any,
    is_whole: Callable[[Record], bool] = lambda _: False,
    path: str = "",
    outer: Record | None = None,
    has_fields: bool = False,
) -> Iterator[tuple[str, Record]]:
    """Yield each record in nested lists and objects, after the path at which it lies.

    A record also has the fields of the objects that hold it.

    Args:
        value: What a parser returned.
        is_whole: Tells a record whose lists are its own values, and hold no further records.
        path: Where `value` lies.
        outer: The fields of the objects that hold `value`.
        has_fields: Whether the keys of `value` are known to be the names of fields.
    """
    outer = outer or {}
    if isinstance(value, list | tuple):
        for item in _rows_as_objects(value):
            yield from records_in(item, is_whole, path, outer, True)
    elif not isinstance(value, Mapping):
        yield path, outer | {f"{path}[]" if path else "word": value}
    elif not has_fields and (keyed := _keyed(value)):
        are_records = _are_alike(keyed)
        key_name, value_name = (f"{path}.{name}".lstrip(".") for name in ("key", "value"))
        for key, item in keyed.items():
            if are_records and isinstance(item, Mapping):
                record = {"key": key, **item}
            elif isinstance(item, int | float):
                yield path, {**outer, key_name: key, value_name: item}
                continue
            else:
                record = {"group" if _is_nested(item) else "key": key, "value": item}
            yield from records_in(record, is_whole, path, outer, True)
    else:
        fields = dict(_flattened(value, path))
        nested = {name: item for name, item in fields.items() if _is_nested(item)}
        if not nested or is_whole(fields):
            yield path, outer | fields
            return
        outer = outer | {name: item for name, item in fields.items() if name not in nested}
        for name, item in nested.items():
            yield from records_in(item, is_whole, name, outer)


def _rows_as_objects(items: Sequence[Any]) -> Iterable[Any]:
    """Return a list's items. Short inner lists of one length are rows, perhaps under a header."""
    widths = {len(item) if isinstance(item, list | tuple) else 0 for item in items[:SAMPLE]}
    if len(widths) != 1 or not 0 < len(first := items[0] if max(widths) else ()) <= _WIDEST_ROW:
        return items
    if any(map(_is_nested, first)) or (len(first) > 3 and {*map(kind_of, first)} == {"word"}):
        return items
    has_header = all(role_of(str(cell)) for cell in first)
    names = first if has_header else range(1, _WIDEST_ROW + 1)
    return (
        dict(zip(names, row, strict=False)) if isinstance(row, list | tuple) else row
        for row in items[has_header:]
    )


def _is_nested(value: object) -> bool:
    if isinstance(value, list | tuple):
        return not all(isinstance(item, int | float) for item in value)
    return isinstance(value, Mapping) and bool(value)


def _is_word_list(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, str) for item in value)


def _flattened(record: Mapping[Any, Any], path: str) -> Iterator[tuple[str, Any]]:
    """Yield a record's fields by their paths, with those of the plain objects within it."""
    for key, value in record.items():
        name = f"{path}.{key}" if path else str(key)
        if isinstance(value, str) and value.startswith('{"'):  # as a browser's storage keeps it
            with suppress(ValueError):
                value = json.loads(value)
        if isinstance(value, dict) and not _keyed(value):
            yield from _flattened(value, name)
        else:
            yield name, value


def _are_alike(objects: Mapping[Any, Any]) -> bool:
    """Return whether the values are records, which have the same fields."""
    sample = list(islice(objects.values(), SAMPLE))
    if not all(isinstance(item, Mapping) for item in sample):
        return False
    if len(sample) == 1:
        return any(role_of(str(key)) for key in sample[0])
    return 2 * len(set(sample[0]).intersection(*sample)) >= len(sample[0]) > 0


def _keyed(value: Mapping[Any, Any]) -> Mapping[Any, Any] | None:
    """Return the part of an object whose keys are data, such as words, days or categories."""
    if any(map(_is_nested, islice(value.values(), SAMPLE))):  # "title" or "meta" describes those
        value = {
            k: v for k, v in value.items() if isinstance(v, list) or role_of(str(k)) != "other"
        }
    sample = dict(islice(value.items(), SAMPLE))
    if all(kind_of(key) in ("date", "number") for key in sample):
        return value
    if all(type(item) in (int, float) for item in sample.values()):
        return value
    names = [key for key in map(str, sample) if role_of(key) or re.search("_|[a-z][A-Z]", key)]
    if len(sample) > 1 and all(map(_is_word_list, sample.values())):  # HARD may be a category
        names = [key for key in names if role_of(key) in (*WORD_ROLES, "meaning")]
    if 2 * len(names) >= len(sample) or _is_word_list(sample.get("words")):
        return None
    items = sample.values()
    are_groups = all(
        isinstance(v, list | tuple) or (isinstance(v, dict) and _keyed(v)) for v in items
    )
    return value if are_groups or _are_alike(sample) or not any(map(_is_nested, items)) else None
