"""Users' word lists, in every form that people, editors and spreadsheets keep them."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import compress, islice
from typing import Any

from bestguess.common.errors import InputError, counted, examples, printable, quoted
from bestguess.common.notices import Noted, Notes, Notice
from bestguess.common.options import WordSource as WordSource
from bestguess.words.reading import columns
from bestguess.words.reading.columns import Table
from bestguess.words.reading.dates import date_reader
from bestguess.words.reading.formats import Document, field_names, open_document
from bestguess.words.reading.lines import read_list, sample_of
from bestguess.words.reading.records import MAX_WORDS, check_size, kind_of, records_in
from bestguess.words.reading.source import literals
from bestguess.words.reading.tables import read_table
from bestguess.words.reading.weights import parse_weights
from bestguess.words.spelling import Spelling, is_word

Column = str | int | None
_MOST_fieldS = 200


@dataclass(frozen=True)
class WordList(Noted):
    """The distinct words of a list, in the order given.

    Attributes:
        name: How messages refer to the list.
        weights: Each word's weight, which is 1 where the list gives none.
        weighted: Whether the list gives weights.
        categories: The words of each category.
        meanings: The meaning of each word that has one.
        dated: Each row's word, its place and its date as written, where the list has dates.
    """

    name: str
    weights: Mapping[str, float]
    weighted: bool = False
    categories: Mapping[str, list[str]] = field(default_factory=dict, kw_only=True)
    meanings: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    dated: Sequence[tuple[str, str, str]] = field(default=(), kw_only=True)

    def commonest_length(self) -> int:
        return Counter(map(len, sorted(self.weights, key=len))).most_common()[0][0]

    def of_length(self, length: int) -> "WordList":
        """Return the words of one length, with a notice of the others."""
        kept = {word: weight for word, weight in self.weights.items() if len(word) == length}
        if not kept:
            raise InputError(f"{self.name} has no word of {counted(length, 'letter')}")
        others = [word for word in self.weights if len(word) != length]
        notes = _left_out(self.name, others, f"not {length} letters long")
        return replace(self, weights=kept, notes=self.notes + notes)

    def days(self) -> list[tuple[date, str]]:
        """Return each date with its word. A bad date is an error only here."""
        kept = [entry for entry in self.dated if entry[0] in self.weights]
        read, days = date_reader(text for _, _, text in kept), []
        for word, place, text in kept:
            try:
                days.append((read(text), word))
            except InputError as error:
                raise error.at(place) from None
        return list(dict.fromkeys(days))


def read_words(
    source: WordSource | Document | bytes,
    spelling: Spelling,
    column: Column = None,
    usable: Callable[[str], bool] = is_word,
    phrases: bool = False,
    *,
    encoding: str | None = None,
    wanted: str = "answer",
) -> WordList:
    """Read a word list. Whatever could be a word is used, or is counted in a notice.

    Args:
        source: A file, a sequence of words, or a mapping from words to weights.
        spelling: The rules for case, accents and symbols.
        column: The name or number of the field that holds the words.
        usable: Tells the entries that the game can use.
        phrases: Whether an entry may have several words.
        encoding: The file's encoding, which is otherwise detected.
        wanted: `answer` or `guess`, for a file that has lists of both.
    """
    document = open_document(source, encoding)
    name, column = document.name, None if column is None else str(column)
    usable = spelling.is_word if spelling.symbols else usable
    try:
        table = _table(document, spelling, column, phrases)
    except RecursionError:
        raise InputError(f"{name} nests too deep") from None
    notes = document.notes + _left_out(name, table.skipped, "as a title or header", "line")
    table, chosen, choice = _find_words(table, name, column, spelling, wanted, phrases)
    missed = _rows_without(table, chosen)
    table = table.where([cell is not None and cell != "" for cell in table.columns[chosen]])
    words = _normalised(table.columns[chosen], name, spelling)
    is_usable = list(map(usable, words))
    unusable = [word for word, is_kept in zip(words, is_usable, strict=True) if not is_kept]
    table, words = table.where(is_usable), list(compress(words, is_usable))
    if not words:
        found = f"its first entry is {quoted(unusable[0])}" if unusable else "it holds no entries"
        raise InputError(f"{name} has no usable word from line 1 to its end: {found}")
    # An entry such as "crane:moist" shows that the lines were not parted as they were meant.
    lost = [*table.skipped, *missed, *(e for e in unusable if re.search(r"\w\w[^\w'-]+\w\w", e))]
    if len(lost) > 4 and 2 * len(lost) > len(words) and column is None and document.text:
        raise InputError(
            f"{name}: reading {counted(len(words), 'word')} ({examples(words)}) would leave out "
            f"{counted(len(lost), 'entry', 'entries')} ({examples(lost)})",
            "column",
            "; if that is right, name the --column of the words",
        )
    notes += choice + _left_out(name, unusable, "not made of letters")
    notes += _left_out(name, missed, f"outside column {quoted(chosen)}")
    if phrases and not table.shape and "meaning" in table.columns and " " in "".join(words):
        notes += (Notice(f"{name}: kept phrases whole", "read-as", "; --split-lines parts them"),)
    return _word_list(table, chosen, words, name, notes)


def _table(document: Document, spelling: Spelling, column: str | None, phrases: bool) -> Table:
    name, text, data, shape = document.name, document.text, document.data, document.shape
    if data is None:
        check_size(text.count('",') + text.count("',"), name)
        if variables := literals(text, name):
            text, shape = "", "source code"
            data = variables[0][1] if len(variables) == 1 else _by_name(variables)
    if data is None:
        lines = list(filter(None, map(str.strip, text.split("\n")))) if spelling.symbols else []
        # With symbols, no mark can be taken for a separator or a number for a weight.
        if 2 * sum(map(spelling.is_word, lines)) > len(lines):
            return Table("", {"word": lines})
        if re.search(r"(?m)^[ \t]*(?:const|let|var) \w+ *=", text):
            raise InputError(f"{name} is source code, but holds no list of words")
        if text.count("\n") > MAX_WORDS:
            check_size(len(re.findall(r"(?m)^[^\w\n]*+(?=\w)", text)), name)
        sample = sample_of(text)
        table = read_table(text, name, sample, column, phrases)
        return table or read_list(text, name, sample, phrases)
    skipped = [line for line in text.split("\n") if re.match(r"\s*\w", line)]
    if isinstance(data, list | tuple) and all(isinstance(item, str) for item in data):
        return Table("", {"word": data}, skipped=skipped)
    has_fields = shape == "source code" and len(variables) > 1
    records = [r for _, r in islice(records_in(data, has_fields=has_fields), MAX_WORDS + 1)]
    names = dict.fromkeys(name for record in records for name in record)
    if len(names) > _MOST_fieldS:
        raise InputError(f"{name} is no list of words: its records have {len(names):,} fields")
    cells = {name: [record.get(name) for record in records] for name in names}
    return Table(shape or "records", cells or {"word": []}, skipped=skipped)


def _by_name(variables: list[tuple[str, Any]]) -> dict[str, Any]:
    """Return a program's values by name. A name that is used again gets a number."""
    names = field_names([name.rpartition(".")[2] for name, _ in variables], len(variables))
    return {name: value for name, (_, value) in zip(names, variables, strict=True)}


def _find_words(
    table: Table, name: str, column: str | None, spelling: Spelling, wanted: str, phrases: bool
) -> tuple[Table, str, Notes]:
    """Return the rows that are asked for, the column of their words, and a notice of its rivals."""
    for group in table.named("category") if column else ():
        if any(rows := [str(cell).lower() == str(column).lower() for cell in table.columns[group]]):
            table, column = table.where(rows), None
    if not table.shape or len(table.columns) == 1:
        return table, next(iter(table.columns)), ()
    if column is not None:
        return table, columns.named_column(table, column, name), ()
    candidates = columns.word_columns(table, spelling) or list(table.columns)[:1]
    chosen = columns.choose_words(table, candidates, name, wanted, phrases)
    rivals = [n for n in candidates if n != chosen and columns.could_be_words(n)]
    others = "; ".join(columns.describe(table, rival) for rival in rivals[:3])
    notice = Notice(f"{name}: left out {others}", "column", "; --column picks another")
    return table, chosen, (notice,) if rivals else ()


def _normalised(cells: Sequence[Any], name: str, spelling: Spelling) -> list[str]:
    """Return cells in the game's spelling. A value such as True must not pass for a word."""
    check_size(len(cells), name)
    texts = (
        str(cell) if type(cell) is int or isinstance(cell, str) else f"<{cell}>" for cell in cells
    )
    tidy = "\n".join(text if text.isalpha() else " ".join(text.split()) for text in texts)
    return spelling.normalise(tidy).split("\n") if cells else []


def _word_list(table: Table, chosen: str, words: list[str], name: str, notes: Notes) -> WordList:
    """Return the words of a table's rows, with what its other columns say of them."""

    def beside(column: str | None) -> Iterator[tuple[str, Any]]:
        return zip(words, table.columns[column] if column else (), strict=False)

    def place(row: int) -> str:
        return (
            f"{name}, line {table.lines[row]}"
            if table.lines
            else f"{name}, at {quoted(words[row])}"
        )

    dates, groups = columns.date_column(table), next(iter(table.named("category")), None)
    weights = columns.weight_column(table, chosen, bool(dates))
    meant = beside(columns.meaning_column(table, chosen))
    meanings = {word: text for word, text in meant if text and isinstance(text, str)}
    categories: dict[str, list[str]] = {}
    for word, group in beside(groups):
        if group:
            categories.setdefault(printable(str(group)).lower(), []).append(word)
    is_obvious = table.shape == "records" and len(table.columns) <= 2  # a mapping, from Python
    if table.shape and not is_obvious:
        read = {"words": chosen, "weights": weights, "dates": dates, "categories": groups}
        said = ", ".join(f"{what} from column {quoted(n)}" for what, n in read.items() if n)
        if not (weights or dates) and "1" in table.columns and table.kind("1") == "number":
            said += "; the numbers are not weights, since a weight follows its word"
        notes += (Notice(f"{name}: read as {table.shape}, with {said}", "read-as"),)
    elif meanings:
        said = f"{name}: read as words with their meanings ({examples(meanings.values())})"
        notes += (Notice(said, "read-as"),)
    dated = [(word, place(row), str(day or "")) for row, (word, day) in enumerate(beside(dates))]
    listed = WordList(
        name,
        dict.fromkeys(words, 1.0),
        categories=categories,
        meanings=meanings,
        dated=dated,
        notes=notes,
    )
    if weights is None:
        return listed
    following = table.columns.get(str(list(table.columns).index(weights) + 2), ())
    for row, cell in enumerate(following if table.shape == "a table with commas" else ()):
        if cell.isdecimal() and table.columns[weights][row].isdecimal():
            cause = "its weight could hold a decimal comma, grouped digits or another column"
            raise InputError(f"{place(row)}: {cause}; add a header, or write it as 1234.5")
    return _weighted(listed, words, parse_weights(table.columns[weights], place))


def _rows_without(table: Table, column: str) -> list[str]:
    """Return the lines that have nothing in the column of words, but have a word elsewhere."""
    empty = (
        [row for row, cell in enumerate(table.columns[column]) if not cell] if table.lines else []
    )
    rows = ([cells[row] for cells in table.columns.values()] for row in empty)
    return [
        " ".join(filter(None, row)) for row in rows if {"word", "phrase"} & {*map(kind_of, row)}
    ]


def _weighted(listed: WordList, words: list[str], weights: list[float]) -> WordList:
    """Return the list with its weights. A word that is listed twice keeps the greater."""
    name, notes = listed.name, listed.notes
    is_total = len(words) > 2 and words[-1] in ("total", "sum")
    if is_total and math.isclose(sum(weights[:-1]), weights[-1]):
        words, weights, notes = words[:-1], weights[:-1], (*notes, f"{name}: left out the total")
    greatest = dict.fromkeys(words, 0.0)
    for word, weight in zip(words, weights, strict=True):
        greatest[word] = max(greatest[word], weight)
    if not any(greatest.values()):
        raise InputError(f"{name}: every weight from line 1 on is zero")
    lesser = [word for word, weight in zip(words, weights, strict=True) if weight < greatest[word]]
    notes += _left_out(name, lesser, "listed again with a greater weight")
    return replace(listed, weights=greatest, weighted=True, notes=notes)


def _left_out(name: str, entries: Sequence[str], why: str, noun: str = "entry") -> Notes:
    number = counted(len(entries), noun, "entries" if noun == "entry" else "")
    return (f"{name}: left out {number} {why} ({examples(entries)})",) if entries else ()
