"""Users' word lists, in every form that editors and spreadsheets save them."""

import csv
import math
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bestguess.errors import InputError, counted, examples, printable, quoted
from bestguess.storage import FilePath, parse_json, read_text
from bestguess.words.reading.weights import NUMBER, checked_weight, parse_weights
from bestguess.words.spelling import Spelling, is_word

WordSource = FilePath | Iterable[str] | Mapping[str, float]
MAX_WORDS = 2_000_000
_SEPARATORS = re.compile(r"[\s,;]+")
# Comment lines, code fences around pasted lists, and the separator line of spreadsheets.
_WRAPPING = re.compile(r"(?m)^(?:#|//|```|sep=.$).*")
_HEADINGS, _SUMS = ("word", "words"), ("total", "sum")


@dataclass(frozen=True)
class WordList:
    """Distinct words in the order given, each with its weight (1 where the list has none)."""

    name: str
    weights: Mapping[str, float]
    weighted: bool = False
    notices: tuple[str, ...] = ()

    def commonest_length(self) -> int:
        return Counter(map(len, sorted(self.weights, key=len))).most_common()[0][0]

    def of_length(self, length: int) -> "WordList":
        kept = {word: weight for word, weight in self.weights.items() if len(word) == length}
        if not kept:
            raise InputError(f"{self.name} has no word of {counted(length, 'letter')}")
        others = [word for word in self.weights if len(word) != length]
        notices = _left_out(self.name, others, f"not {length} letters long")
        return WordList(self.name, kept, self.weighted, self.notices + notices)


class _Entries(NamedTuple):
    words: list[str]
    weights: list[float] | None = None
    notices: tuple[str, ...] = ()


def read_words(
    source: WordSource, spelling: Spelling, usable: Callable[[str], bool] = is_word
) -> WordList:
    """Read a file, a sequence of words, or a mapping from words to weights."""
    if isinstance(source, str | os.PathLike):
        name, text = printable(os.fspath(source)), _WRAPPING.sub("", read_text(source))
        if re.match(r'\s*(\[\s*["\[\]{\d]|\{\s*["}])', text):
            entries = _from_values(parse_json(text, name), name)
        else:
            entries = _from_text(text, name)
    else:
        name = "your list"
        entries = _from_values(source if isinstance(source, Mapping) else list(source), name)
    if len(entries.words) > MAX_WORDS:
        raise InputError(f"{name} is over the limit of {MAX_WORDS:,} words")
    return _collect(entries, name, spelling, usable)


def _collect(
    entries: _Entries, name: str, spelling: Spelling, usable: Callable[[str], bool]
) -> WordList:
    words = spelling.normalise("\n".join(entries.words)).split("\n") if entries.words else []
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
    return WordList(name, weights, entries.weights is not None, notices)


def _left_out(name: str, entries: list[str], why: str) -> tuple[str, ...]:
    if not entries:
        return ()
    number = counted(len(entries), "entry", "entries")
    return (f"{name}: left out {number} {why} ({examples(entries)})",)


def _from_values(values: object, name: str) -> _Entries:
    items = list(values.items()) if isinstance(values, Mapping) else values
    assert isinstance(items, list)
    paired = bool(items) and all(isinstance(i, list | tuple) and len(i) == 2 for i in items)
    words = [item[0] for item in items] if paired else items
    for number, word in enumerate(words, 1):
        if not isinstance(word, str):
            raise InputError(f"{name}, entry {number}: {quoted(word)} is not a word")
    words = [" ".join(word.split()) for word in words]
    if not paired:
        return _Entries(words)
    return _Entries(words, [checked_weight(x, f"{name}, at {quoted(w)}") for w, x in items])


def _from_text(text: str, name: str) -> _Entries:
    if "#" in text:
        text = re.sub(r"(?m)(^|[\s,;])#.*$", r"\1", text)
    plain = text.split()
    if len(plain) > 2 * MAX_WORDS + 100:
        raise InputError(f"{name} is over the limit of {MAX_WORDS:,} words")
    if "".join(plain).isalpha() and " " not in text and "\t" not in text:
        # One word a line, as large dictionaries have it, needs no parsing.
        if len(plain) > 1 and plain[0].lower() in _HEADINGS:
            return _Entries(plain[1:], None, _title_notice(name, plain[0]))
        return _Entries(plain)
    texts = text.split("\n")
    lines = [(n, cells) for n, line in enumerate(texts, 1) if (cells := _cells(line))]
    notices: tuple[str, ...] = ()
    for _ in range(_title_lines([cells for _, cells in lines[:200]])):
        notices += _title_notice(name, texts[lines.pop(0)[0] - 1].strip())
    if not _weighted([cells for _, cells in lines]):
        if lines and all(len(cells) == 2 and NUMBER.fullmatch(cells[0]) for _, cells in lines):
            notices += (f"{name}: the numbers are not weights, since a weight follows its word",)
        return _Entries([w for _, cells in lines for w in _tokens(cells)], None, notices)
    for number, cells in lines:
        _check_columns(cells, texts[number - 1], f"{name}, line {number}")
    weights = parse_weights([(number, cells[1]) for number, cells in lines], name)
    words = [cells[0] for _, cells in lines]
    if (
        len(words) > 2
        and words[-1].lower() in _SUMS
        and math.isclose(sum(weights[:-1]), weights[-1])
    ):
        return _Entries(
            words[:-1], weights[:-1], (*notices, f"{name}: took the last line for a total")
        )
    return _Entries(words, weights, notices)


def _title_notice(name: str, title: str) -> tuple[str, ...]:
    return (f"{name}: took the line {quoted(title)} for a title or header",)


def _cells(line: str) -> list[str]:
    line = line.strip().lstrip(",;")
    if line.isalpha():
        return [line]
    first = re.match(r'("[^"]*"|[^\s,;]+)(\s*[,;]|\s+)?', line)
    gap = (first.group(2) or "") if first else ""
    delimiter = gap.strip() or ("\t" if "\t" in line else " ")
    if delimiter == " " and first and NUMBER.fullmatch(rest := line[first.end() :]):
        return [first.group(1).strip('"'), rest]
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells if cell.strip(" \t,;")]


def _tokens(cells: list[str]) -> list[str]:
    tokens = (token for cell in cells for token in _SEPARATORS.split(cell) if token)
    return [re.sub(r"""^(['"])(.+)\1$""", r"\2", token) for token in tokens]


def _has_weight(cells: list[str]) -> bool:
    if len(cells) < 2 or not NUMBER.fullmatch(cells[1]):
        return False
    # In "ant, nan, cat" or "crane, 12345, slate, moist", the second entry is no weight.
    return len(cells) == 2 or not (cells[1].isalpha() or all(map(is_word, cells[2:])))


def _weighted(lines: list[list[str]]) -> bool:
    with_third = [cells for cells in lines if len(cells) > 2 and cells[1][0].isdigit()]
    if len(lines) > 1 and len(with_third) == len(lines):
        return True
    return 2 * sum(map(_has_weight, lines)) >= len(lines) > 0


def _title_lines(lines: list[list[str]]) -> int:
    """A table of weights may have a title above its header."""
    for count in (3, 2):
        titles, rest = lines[:count], lines[count:]
        if (
            len(rest) > 1
            and _has_weight(rest[0])
            and _weighted(rest)
            and not any(map(_has_weight, titles))
        ):
            return count if len(titles[-1]) > 1 else int(_has_title(lines))
    return int(_has_title(lines))


def _has_title(lines: list[list[str]]) -> bool:
    if len(lines) < 2:
        return False
    first, rest = lines[0], lines[1:]
    if _weighted(rest):
        return not _weighted([first, first])
    title, body = _tokens(first), [_tokens(cells) for cells in rest]
    if len(title) == 1:
        return title[0].lower() in _HEADINGS or title[0].endswith(":")
    if all(len(tokens) == 1 for tokens in body[:-1] or body) and len(body) > 1:
        return True
    lengths = {len(token) for tokens in body for token in tokens}
    if len(lengths) == 1:
        return 2 * sum(len(token) not in lengths for token in title) >= len(title) or (
            not title[-1][-1].isalpha()
        )
    # Spaces above lines that are all parted by commas.
    return len(first) != len(title) or (title[0].istitle() and body[0][0].islower())


def _check_columns(cells: list[str], line: str, place: str) -> None:
    if len(cells) < 2:
        raise InputError(f"{place}: {quoted(cells[0])} has no weight, but other lines have one")
    if len(cells) > 2 and re.match(r'\s*"?[^\s,;]+\s*,\s*-?\d+,\d', line):
        raise InputError(
            f"{place}: {quoted(line.strip())} could hold a decimal comma, grouped digits or a "
            "third column; put the weight in quotes, or write it as 1234.5"
        )
