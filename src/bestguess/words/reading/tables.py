"""Plain lines as a table, where they have a header, figures, or one word in each row."""

import csv
import re
from collections.abc import Sequence
from itertools import islice, zip_longest

from bestguess.common.errors import InputError
from bestguess.words.reading.columns import Table, column_kind, is_label
from bestguess.words.reading.dates import DATE
from bestguess.words.reading.formats import csv_rows, field_names
from bestguess.words.reading.lines import (
    MOST_TITLES,
    Line,
    case_of,
    is_glossary,
    lines_of,
    split_meaning,
)
from bestguess.words.reading.records import SAMPLE, WORD_ROLES, kind_of, role_of

Row = Sequence[str]
# With no delimiter, a cell is a date, a number, a quotation or a word.
_CELL = re.compile(
    rf"(?P<figure>{DATE.pattern}(?!\w)|(?<=\s)\d{{1,3}}(?:\s\d{{3}})+(?:[.,]\d+)?$)"
    r"|(?P<mark>\d+[.)]\s+(?=[^\W\d])|[:=()–—]|(?<!\S)-(?!\S))"
    r"|(?:(?:day|wordle|puzzle|no\.) |(?=#))#?(?P<number>\d[\d,]*)(?=\W+\w)"
    r"""|"(?P<quoted>[^"]*)"|[^\s:=()–—]+""",
    re.I,
)
_NO_VALUE = re.compile(r"n/?a|nan|inf|null|none|unknown|\W+|\d.*", re.I)


def read_table(
    text: str, name: str, sample: list[Line], column: str | None, phrases: bool
) -> Table | None:
    """Return the lines as a table, or None if they are only a list."""
    texts = [_without_date_commas(line.text) for line in sample]
    if texts and texts[0].isdecimal() and re.search(r"(?m)^[^\W\d]+/\w", text):
        stems = [re.split(r"[/\t]", line.text)[0] for line in islice(lines_of(text), 1, None)]
        return Table("a Hunspell dictionary, so plurals are not made", {"word": stems})
    if is_glossary(sample):
        # For Wordle, words of one length after labels such as "Monday:" are the list.
        heads, meanings = ({len(split_meaning(text)[side]) for text in texts} for side in (0, 1))
        if column in (None, "1") and (phrases or len(meanings) > 1 or len(heads) < 3):
            return None
        column, phrases = column or "2", True
    delimiter = _delimiter(texts)
    first = [_split(text, delimiter, phrases) for text in texts]
    if (found := _start(first, column, bool(delimiter))) is None:
        return None
    top, header = found
    if top == len(sample):
        raise InputError(f"{name} has no usable word: line {sample[-1].number} is only a header")
    numbers, body, headings, _ = zip(*islice(lines_of(text), top, None), strict=True)
    if texts != [line.text for line in sample]:
        body = tuple(map(_without_date_commas, body))
    if delimiter:
        starts, rows = zip(*csv_rows(body, delimiter, name), strict=True)
    else:
        starts, rows = tuple(range(len(body))), tuple(_split(t, "", phrases) for t in body)
    # A stray long line must not widen every row.
    cells = list(islice(zip_longest(*rows, fillvalue=""), max(map(len, rows[:SAMPLE])) + 1))
    columns: dict[str, Row] = dict(zip(field_names(header, len(cells)), cells, strict=True))
    if any(headings):
        columns["group"] = [headings[start] for start in starts]
    shape = "a table with commas" if delimiter == "," else "a table"
    return Table(shape, columns, [numbers[start] for start in starts], texts[:top])


def _without_date_commas(line: str) -> str:
    return DATE.sub(lambda date: date[0].replace(",", ""), line)


def _delimiter(texts: list[str]) -> str:
    """Return the delimiter that half of the lines have. A comma within a weight is none."""
    texts = [re.sub(r"(?<=\w):? \d+(,\d+)+$", "", text) for text in texts]
    common = (mark for mark in "\t;|," if 2 * sum(mark in text for text in texts) >= len(texts))
    return next(common, "")


def _split(line: str, delimiter: str, phrases: bool) -> Row:
    """Return one line's cells. With `phrases`, words side by side are one cell."""
    if delimiter:
        quoted = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
        return [cell.strip() for cell in next(quoted)]
    word, _, number = line.partition(" ")
    if word.isalpha() and number.isdecimal():  # as large lists of frequencies have it
        return word, number
    if line.endswith(":"):  # a heading
        return [line]
    cells, in_phrase = list[str](), False
    for found in _CELL.finditer(line):
        is_word = phrases and not found.lastgroup and kind_of(found[0]) == "word"
        if is_word and in_phrase:
            cells[-1] += " " + found[0]
        elif found.lastgroup != "mark":
            cells.append(found[found.lastgroup or 0].rstrip(",;"))
        in_phrase = is_word
    return cells


def _start(rows: list[Row], column: str | None, is_delimited: bool) -> tuple[int, Row] | None:
    """Return how many lines stand above a table's rows, and its header. None means no table."""
    for top, row in enumerate(rows[:MOST_TITLES], 1):
        header = row if is_delimited else " ".join(row).split()
        could_be = is_delimited or column in header or all(map(role_of, header))
        if could_be and (top == 1 or len(header) > 1) and _is_header(header, rows[top:], column):
            return top, header
    columns = list(zip_longest(*rows, fillvalue=""))
    kinds = list(map(column_kind, columns))
    figures = [place for place, kind in enumerate(kinds) if kind in ("number", "date")]
    if figures and (len(rows) > 1 or kinds.count("word") < 2):
        top = 0
        while top < MOST_TITLES and _is_above_table(rows[top], rows[top + 1 :], figures):
            top += 1
        return top, rows[top - 1] if top and len(rows[top - 1]) == len(rows[top]) else []
    if len(kinds) - kinds.count("empty") < 2:
        return None
    # Otherwise each row must have one word, beside a meaning or a label such as "noun".
    words = sum(_holds_words(cells) for cells in columns)
    is_full = len(rows) > 1 and all(columns[0] + columns[1])
    return (0, []) if column or (words == 1 and is_full) else None


def _holds_words(cells: Row) -> bool:
    is_wordy = column_kind(cells) == "word" or any(re.fullmatch(r"\w+/[\w/]*", c) for c in cells)
    return is_wordy and not is_label(cells)


def _is_header(row: Row, below: list[Row], column: str | None) -> bool:
    """Return whether a row names the column of words, and some other column."""
    names = [cell.lower() for cell in row if cell and cell != "#"]
    roles = list(map(role_of, names))
    if not below:
        return all(roles) and "word" in roles
    if sum(map(bool, row)) < 2 or any(_NO_VALUE.fullmatch(name) for name in names):
        return False
    if sum(map(bool, below[0])) < 2 or _is_header(below[0], below[1:2], column):
        return False
    if (column or "").lower() in names:
        return True
    # GUESS and ENTRY are words too, so beside unknown names only the plainest heading counts.
    is_plain = not {"word", "words", "answer", "solution"}.isdisjoint(names)
    is_named = all(roles) or (is_plain and (roles.count(None) < 2 or len(set(map(len, row))) > 1))
    return is_named and not WORD_ROLES.isdisjoint(roles) and abs(len(row) - len(below[0])) < 2


def _is_above_table(row: Row, below: list[Row], figures: list[int]) -> bool:
    """Return whether a row is a title or a header, rather than a word with a bad weight."""
    if not below or any(kind_of(row[n]) in ("number", "date") for n in figures if n < len(row)):
        return False
    cells = [cell for cell in row if cell]
    if not 0 < len(cells) <= len(below[0]) or any(map(role_of, cells)) or kind_of(row[0]) != "word":
        return True
    shapes = {(len(other[0]), case_of(other[0])) for other in below if other}
    has_no_value = len(cells) == 2 and _NO_VALUE.fullmatch(cells[1])
    return not has_no_value and shapes != {(len(row[0]), case_of(row[0]))}
