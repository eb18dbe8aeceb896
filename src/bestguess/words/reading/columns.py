"""Picking a table's words, and the weights, dates and categories that go with them."""

import math
from collections.abc import Sequence

from bestguess.common.errors import InputError, printable, quoted
from bestguess.words.reading.records import Entries, Kind, Table, column_kinds, is_label, role_of
from bestguess.words.reading.weights import parse_weights

_SUMS = ("total", "sum")


def named_column(names: Sequence[str], column: str, name: str, noun: str = "column") -> int:
    """The place of what `--column` asks for, by name or by number."""
    known = [printable(heading).lower() for heading in names]
    if column.lower() in known:
        return known.index(column.lower())
    if column in map(str, range(1, len(names) + 1)):
        return int(column) - 1
    choices = ", ".join(heading or str(n) for n, heading in enumerate(known[:12], 1))
    raise InputError(f"{name} has no {noun} {quoted(column)}; --column takes {choices}")


def read_table(table: Table, name: str, column: str | None) -> Entries:
    kinds = column_kinds(table.sample)
    header = [*table.header, *[""] * len(kinds)][: len(kinds)]
    word = word_column(table, kinds, name, column)
    weight = _weight_column(header, kinds, word)
    date = kinds.index("date") if "date" in kinds else None
    category = next((n for n, h in enumerate(header) if role_of(h) == "category"), None)
    entries, cells = Entries([]), []
    for record in table.records:
        if not record.cell(word):
            continue
        entries.words.append(record.cell(word))
        entries.categories.append(record.cell(category) or record.category)
        place = f"{name}, {table.unit} {record.number}"
        if date is not None:
            entries.dates.append((place, record.cell(date)))
        if weight is not None:
            cells.append((record.number, record.cell(weight)))
            if not record.cell(weight):
                raise InputError(
                    f"{place}: {quoted(record.cell(word))} has no weight, but others do"
                )
            spills = len(record.cells) > len(table.header) and record.cell(weight + 1).isdecimal()
            if table.commas and spills and record.cell(weight).lstrip("-").isdecimal():
                raise InputError(
                    f"{place}: {quoted(','.join(record.cells))} could hold a decimal comma, "
                    "grouped digits or another column; add a header, or write the weight as 1234.5"
                )
    read = {"words": word, "weights": weight, "dates": date, "categories": category}
    named = ", ".join(
        f"{k} from column {_title(header, n)}" for k, n in read.items() if n is not None
    )
    entries.notices = (f"{name}: read as {table.shape}, with {named}",)
    if weight is None and "number" in kinds and not table.header and date is None:
        entries.notices += (
            f"{name}: the numbers are not weights, since a weight follows its word",
        )
    if weight is not None:
        entries.weights = parse_weights(cells, f"{name}, {table.unit}")
        _drop_total(entries, entries.weights, name)
    return entries


def _title(header: Sequence[str], column: int) -> str:
    return quoted(header[column]) if column < len(header) and header[column] else str(column + 1)


def word_column(table: Table, kinds: Sequence[Kind], name: str, column: str | None) -> int:
    """Each test narrows the choice, unless it would leave none."""
    header = [*table.header, *[""] * len(kinds)][: len(kinds)]
    if table.headwords or len(kinds) < 2:
        return 0
    if column is not None:
        return named_column(header, column, name)
    columns = [n for n, kind in enumerate(kinds) if kind in ("word", "phrase")]
    tests = (
        lambda n: role_of(header[n]) == "word",
        lambda n: role_of(header[n]) is None,
        lambda n: not is_label(table.sample, n),
        lambda n: not any(header) and n == 0 and kinds[1] == "number",
        lambda n: kinds[n] == "word",
    )
    for test in tests:
        columns = list(filter(test, columns)) or columns
    if len(columns) > 1:
        first, second = (_title(header, n) for n in columns[:2])
        raise InputError(
            f"{name}: the words could be in column {first} or {second}; choose with --column"
        )
    return columns[0] if columns else next((n for n, k in enumerate(kinds) if k != "empty"), 0)


def _weight_column(header: Sequence[str], kinds: Sequence[Kind], word: int) -> int | None:
    """The one that is headed so; else a number right after the word, unless it numbers days."""
    for column, heading in enumerate(header):
        if role_of(heading) == "weight" and column != word and kinds[column] != "empty":
            return column
    after = next((n for n in range(word + 1, len(kinds)) if kinds[n] != "empty"), word)
    follows = after != word and kinds[after] == "number" and role_of(header[after]) != "other"
    return after if follows and "date" not in kinds else None


def _drop_total(entries: Entries, weights: list[float], name: str) -> None:
    summed = len(weights) > 2 and entries.words[-1].lower() in _SUMS
    if summed and math.isclose(sum(weights[:-1]), weights[-1]):
        del entries.words[-1], weights[-1], entries.categories[-1], entries.dates[-1:]
        entries.notices += (f"{name}: took the last line for a total",)
