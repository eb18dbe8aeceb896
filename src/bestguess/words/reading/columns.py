"""Finding a table's words, and the weights, dates, categories and meanings that go with them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress, islice
from typing import Any

from bestguess.common.errors import InputError, examples, printable, quoted
from bestguess.words.reading.dates import SERIAL
from bestguess.words.reading.records import SAMPLE, WORD_ROLES, Kind, kind_of, role_of
from bestguess.words.spelling import Spelling


@dataclass(frozen=True)
class Table:
    """Records, held by column.

    Attributes:
        shape: What the file was read as, for a notice. A plain list has none.
        columns: Each field's values, with None or "" where a record has none.
        lines: The number of each row's line, where the rows are lines.
        skipped: The titles and the other lines that gave no row.
    """

    shape: str
    columns: Mapping[str, Sequence[Any]]
    lines: Sequence[int] = ()
    skipped: Sequence[str] = ()

    def sample(self, name: str) -> list[Any]:
        """Return a column's first values."""
        return list(islice((v for v in self.columns[name] if v is not None), SAMPLE))

    def kind(self, name: str) -> Kind:
        return column_kind(self.sample(name))

    def where(self, kept: Sequence[bool]) -> "Table":
        """Return the table with only some of its rows."""
        if all(kept):
            return self
        columns = {name: list(compress(cells, kept)) for name, cells in self.columns.items()}
        return replace(self, columns=columns, lines=list(compress(self.lines, kept)))

    def named(self, *roles: str) -> list[str]:
        """Return the columns that hold something, and whose names have one of these roles."""
        return [n for n in self.columns if role_of(n) in roles and any(self.columns[n])]


def column_kind(cells: Sequence[Any]) -> Kind:
    """Return the commonest kind of the cells. A number or a date needs only half of them."""
    counts = Counter(map(kind_of, cells))
    for kind in ("date", "number"):
        if 2 * counts[kind] >= max(len(cells), 1):
            return kind
    return max(counts, key=counts.__getitem__, default="empty")


def is_label(cells: Sequence[Any]) -> bool:
    """Return whether the cells repeat themselves, as categories do and words do not."""
    return len(cells) > 3 and 2 * len(set(map(str, cells))) <= len(cells)


def word_columns(table: Table, spelling: Spelling) -> list[str]:
    """Return the columns whose values could be the words."""

    def holds_words(name: str) -> bool:
        cells = [cell for cell in table.sample(name) if cell != ""]
        words = [c for c in cells if kind_of(c) in ("word", "phrase") and len(c) > 1]
        if spelling.symbols:
            words = [cell for cell in cells if spelling.is_word(str(cell))]
        return 2 * len(words) >= max(len(cells), 1)

    return list(filter(holds_words, table.columns))


def could_be_words(column: str) -> bool:
    """Return whether a column's name allows it to be the words. A list may have any name."""
    role = role_of(column)
    return role in (None, "name", *WORD_ROLES) or (column.endswith("[]") and role != "meaning")


def choose_words(table: Table, candidates: list[str], name: str, wanted: str, phrases: bool) -> str:
    """Return the one candidate that holds the words. Each test narrows them, if it leaves any."""
    sizes = {n: len({v for v in table.columns[n] if v and isinstance(v, str)}) for n in candidates}
    largest, unwanted = max(sizes.values()), "answer" if wanted == "guess" else "guess"
    tests: tuple[Callable[[str], bool], ...] = (
        lambda n: could_be_words(n),
        lambda n: sizes[n] > 1 or role_of(n) == wanted,
        lambda n: role_of(n) == wanted,
        lambda n: role_of(n) == "word",
        lambda n: role_of(n) != unwanted,
        lambda n: role_of(n) in WORD_ROLES,
        lambda n: 10 * sizes[n] >= largest and not is_label(table.sample(n)),
        lambda n: n.rpartition(".")[2] in ("key", "name"),
        lambda n: table.kind(n) == "word",
        lambda n: n == "1" and "2" in table.columns and table.kind("2") == "number",
        lambda n: not phrases and len({len(str(v)) for v in table.sample(n)}) == 1,
    )
    for test in tests:
        candidates = list(filter(test, candidates)) or candidates
    if len(candidates) > 1:
        both = " or ".join(describe(table, column) for column in candidates[:2])
        raise InputError(f"{name}: the words could be {both}", "column", "; choose with --column")
    return candidates[0]


def describe(table: Table, column: str) -> str:
    """Return a column's name and its first values, for a message."""
    values = (str(value) for value in table.sample(column) if value)
    return f"{quoted(column.removesuffix('[]'))} ({examples(values)})"


def named_column(table: Table, column: str, name: str) -> str:
    """Return the column that the user asks for: by its name, a part of its path, or its number."""
    asked = column.lower()
    paths = {field: printable(field).lower().removesuffix("[]") for field in table.columns}
    found = [field for field, path in paths.items() if f".{path}".endswith(f".{asked}")]
    within = [field for field, path in paths.items() if asked in path.split(".")]
    found += sorted(within, key=lambda field: role_of(field) not in (*WORD_ROLES, None))
    found += [field for number, field in enumerate(paths, 1) if str(number) == asked]
    if not found:
        choices = ", ".join(islice(paths.values(), 12))
        raise InputError(
            f"{name} has no column {quoted(column)}", "column", f"; --column takes {choices}"
        )
    return found[0]


def date_column(table: Table) -> str | None:
    """Return the column of dates. Bare numbers are dates only if they are a spreadsheet's."""
    found = [name for name in table.columns if table.kind(name) == "date"]
    for name in table.columns:
        serials = [cell for cell in table.sample(name) if SERIAL.fullmatch(str(cell))]
        is_serial = len(serials) == sum(map(bool, table.sample(name))) > 0
        if is_serial and (role_of(name) == "date" or (name == "1" and len(table.columns) > 1)):
            found.append(name)
    return max(found, key=lambda name: len(set(map(str, table.sample(name)))), default=None)


def weight_column(table: Table, words: str, is_dated: bool) -> str | None:
    """Return the column that is headed so, or else a number right after an undated word."""
    if words.endswith("[]"):  # a number beside a list describes the whole list
        return None
    beside = [n for n in table.columns if n == words or table.kind(n) != "empty"]
    for name in beside:
        is_named = role_of(name) == "weight" or (role_of(name) == "score" and not is_dated)
        if is_named and name != words:
            return name
    after = beside[beside.index(words) + 1 :]
    if is_dated or not after or role_of(after[0]) or table.kind(after[0]) != "number":
        return None
    figures = list(map(str, table.sample(after[0])))
    is_running = any(figures == [str(first + n) for n in range(len(figures))] for first in (0, 1))
    return None if is_running and len(figures) > 9 and table.lines else after[0]


def meaning_column(table: Table, words: str) -> str | None:
    """Return the column that is headed so, or else the value of a key, or else one of phrases."""
    unnamed = [n for n in table.columns if n != words and role_of(n) is None]
    values = [n for n in unnamed if n == words.removesuffix("key") + "value"]
    phrases = [n for n in unnamed if table.kind(n) in ("phrase", "text")]
    return next(iter(table.named("meaning") + values + phrases), None)
