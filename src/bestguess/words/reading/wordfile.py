"""Users' word lists, in every form that people, editors and spreadsheets keep them."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from bestguess.common.errors import InputError, counted, examples, printable, quoted
from bestguess.common.storage import FilePath, read_text
from bestguess.words.reading.dates import parse_dates
from bestguess.words.reading.records import Entries, check_size
from bestguess.words.reading.text import read_lines
from bestguess.words.reading.values import read_structured, read_values
from bestguess.words.spelling import Spelling, is_word

WordSource = FilePath | Iterable[str] | Mapping[str, float]
Column = str | int | None
_HASH = r"""#(?![,;\t"\d]|[A-Z/\d]+[!?]|N/A)"""  # but not a cell such as #1570 or #N/A
# Comment lines, code fences around pasted lists, and the rules and separator lines of tables.
_WRAPPING = re.compile(rf'(?m)^(?:"?{_HASH}|//|```|sep=.$|[|: ]*---[-|: ]*$).*')
_COMMENT = re.compile(rf"(?m)(?<=[ \t,;]){_HASH}.*$")


@dataclass(frozen=True)
class WordList:
    """Distinct words in the order given, each with its weight (1 where the list has none)."""

    name: str
    weights: Mapping[str, float]
    weighted: bool = False
    notices: tuple[str, ...] = ()
    categories: Mapping[str, list[str]] = field(default_factory=dict)
    dated: tuple[
        tuple[str, str, str], ...
    ] = ()  # each word, with its place and its date as written

    def commonest_length(self) -> int:
        return Counter(map(len, sorted(self.weights, key=len))).most_common()[0][0]

    def of_length(self, length: int) -> "WordList":
        kept = {word: weight for word, weight in self.weights.items() if len(word) == length}
        if not kept:
            raise InputError(f"{self.name} has no word of {counted(length, 'letter')}")
        others = [word for word in self.weights if len(word) != length]
        notices = _left_out(self.name, others, f"not {length} letters long")
        return replace(self, weights=kept, notices=self.notices + notices)

    def days(self) -> list[tuple[date, str]]:
        """Each date with its word. Dates are read only here, so a bad one spoils no plain list."""
        kept = [entry for entry in self.dated if entry[0] in self.weights]
        dates = parse_dates([(place, text) for _, place, text in kept])
        return [(day, word) for day, (word, _, _) in zip(dates, kept, strict=True)]


def read_words(
    source: WordSource,
    spelling: Spelling,
    column: Column = None,
    usable: Callable[[str], bool] = is_word,
    phrases: bool = False,
) -> WordList:
    """Read a file, a sequence of words, or a mapping from words to weights."""
    column = None if column is None else str(column)
    if spelling.symbols:
        return _read_plainly(source, spelling)
    if isinstance(source, str | os.PathLike):
        name, text = printable(os.fspath(source)), read_text(source)
        if any(mark in text for mark in ("#", "//", "```", "sep=", "---")):
            text = _COMMENT.sub("", _WRAPPING.sub("", text))
        entries = read_structured(text, name, column) or read_lines(text, name, column, phrases)
    else:
        name = "your list"
        entries = read_values(_plain(source), name, column)
    check_size(len(entries.words), name)
    return _collect(entries, name, spelling, usable)


def _read_plainly(source: WordSource, spelling: Spelling) -> WordList:
    """With symbols, no mark can be taken for a separator or a number for a weight."""
    name, weights = "your list", None
    if isinstance(source, str | os.PathLike):
        name, source = (
            printable(os.fspath(source)),
            filter(str.strip, read_text(source).splitlines()),
        )
    words = [str(entry).strip() for entry in source]
    if isinstance(source, Mapping):
        weights = read_values(
            {f"w{n}": w for n, w in enumerate(source.values())}, name, None
        ).weights
    check_size(len(words), name)
    return _collect(Entries(words, weights), name, spelling, spelling.is_word)


def _plain(source: Any) -> Any:
    """A pandas Series of numbers has the words in its index, and a DataFrame is a table."""
    if hasattr(source, "columns"):
        return source.to_dict("records")
    if hasattr(source, "items") and not isinstance(source, Mapping):
        return list(source if all(isinstance(v, str) for v in source) else source.items())
    return source if isinstance(source, Mapping) else list(source)


def _collect(
    entries: Entries, name: str, spelling: Spelling, usable: Callable[[str], bool]
) -> WordList:
    tidy = "\n".join(word if word.isalpha() else " ".join(word.split()) for word in entries.words)
    words = spelling.normalise(tidy).split("\n") if entries.words else []
    unusable = [word for word in words if not usable(word)]
    notices = entries.notices + _left_out(name, unusable, "not made of letters")
    weights = dict.fromkeys(words, 0.0 if entries.weights else 1.0)
    if entries.weights:
        for word, weight in zip(words, entries.weights, strict=True):
            weights[word] = max(weights[word], weight)
        lesser = [w for w, x in zip(words, entries.weights, strict=True) if x < weights[w]]
        notices += _left_out(name, lesser, "listed again with a greater weight")
    for word in unusable:
        weights.pop(word, None)
    if not weights:
        found = f"its first entry is {quoted(words[0])}" if words else "it holds no entries"
        raise InputError(f"{name} has no usable word from line 1 to its end: {found}")
    if not any(weights.values()):
        raise InputError(f"{name}: every weight from line 1 on is zero")
    categories: dict[str, list[str]] = {}
    for word, category in zip(words, entries.categories, strict=False):
        if category and word in weights:
            categories.setdefault(printable(category).lower(), []).append(word)
    dated = tuple((word, *cell) for word, cell in zip(words, entries.dates, strict=False))
    return WordList(name, weights, entries.weights is not None, notices, categories, dated)


def _left_out(name: str, entries: list[str], why: str) -> tuple[str, ...]:
    if not entries:
        return ()
    number = counted(len(entries), "entry", "entries")
    return (f"{name}: left out {number} {why} ({examples(entries)})",)
