"""What every shape of file is turned into: rows of cells, and what kind each cell is."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, NamedTuple

from bestguess.common.errors import InputError
from bestguess.words.reading.dates import DATE
from bestguess.words.reading.weights import NUMBER
from bestguess.words.spelling import is_word

MAX_WORDS = 2_000_000
SAMPLE = 200  # rows that decide how a whole file is read
Kind = Literal["word", "phrase", "number", "date", "text", "empty"]
Role = Literal["word", "weight", "category", "other"]
# What a heading says that its column holds, in the languages that have rules of their own.
_HEADINGS: dict[Role, str] = {
    "word": "word answer solution guess term lemma token phrase entry wort wörter mot palabra "
    "palavra parola parole kelime слово",
    "weight": "weight count freq frequency frequencies prob probability prior occurrence score "
    "gewicht anzahl häufigkeit poids fréquence peso frecuencia frequência frequenza sıklık частота",
    "category": "category group topic theme",
    "other": "date day no nr num number id index rank ref puzzle wordle game length clue hint "
    "definition meaning note",
}
_ROLES = {name: role for role, names in _HEADINGS.items() for name in names.split()}


class Record(NamedTuple):
    number: int  # of its line, or its place in an array
    cells: Sequence[str]
    category: str = ""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    """`sample` is the first records, and `records` all of them, to be read once."""

    shape: str
    header: Sequence[str]
    sample: Sequence[Record]
    records: Iterable[Record]
    unit: str = "line"
    commas: bool = False  # between cells, so a decimal comma would split a number
    headwords: bool = False  # the first cell is the word, whatever follows it


@dataclass
class Entries:
    """Words as written, each with the weight, category and date at the same place, if any."""

    words: list[str]
    weights: list[float] | None = None
    categories: list[str] = field(default_factory=list)
    dates: list[tuple[str, str]] = field(default_factory=list)  # each place and text
    notices: tuple[str, ...] = ()


def check_size(entries: int, name: str) -> None:
    if entries > MAX_WORDS:
        raise InputError(f"{name} is over the limit of {MAX_WORDS:,} words")


def kind_of(cell: str) -> Kind:
    parts = re.split("[ '’-]", cell)
    if all(map(is_word, parts)):
        return "phrase" if " " in cell else "word"
    if DATE.fullmatch(cell):
        return "date"
    return "number" if NUMBER.fullmatch(cell) else "text" if cell else "empty"


def column_kinds(records: Sequence[Record]) -> list[Kind]:
    """The commonest kind of each column. A number or a date needs only half of it."""
    kinds: list[Kind] = []
    for cells in zip_longest(*(record.cells for record in records), fillvalue=""):
        counts = Counter(map(kind_of, cells))
        figures = [kind for kind in counts if kind in ("number", "date")]
        halves = [kind for kind in figures if 2 * counts[kind] >= len(cells)]
        kinds.append(halves[0] if halves else counts.most_common()[0][0])
    return kinds


def role_of(heading: str) -> Role | None:
    """By its last known word, so that "word count" is a weight."""
    names = re.findall(r"[^\W\d_]+", heading.lower())
    roles = [_ROLES.get(name) or _ROLES.get(name.removesuffix("s")) for name in reversed(names)]
    return next(filter(None, roles), None)


def is_label(records: Sequence[Record], column: int) -> bool:
    """Whether a column repeats itself as parts of speech or categories do, and words do not."""
    return len(records) > 3 and 2 * len({r.cell(column) for r in records}) <= len(records)
