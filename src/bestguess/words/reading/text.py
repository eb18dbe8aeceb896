"""A text file: its titles and header, and whether the rest is a table or just words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from bestguess.common.errors import InputError, quoted
from bestguess.words.reading import lines
from bestguess.words.reading.columns import read_table
from bestguess.words.reading.records import (
    SAMPLE,
    Entries,
    Record,
    Table,
    check_size,
    column_kinds,
    is_label,
    kind_of,
    role_of,
)

_MOST_TITLES = 3
_PHRASE_WORDS = 4
_MARKED_UP = re.compile(
    r"(?<![\w*`])([*_`]{1,3})([^\W_][\w '-]{0,40}?)\1(?!\w)|\[([\w '-]{1,40})\]\([^)\n]{0,200}\)"
    r"|<(\w{1,6})>([\w '-]{1,40})</\4>"
)
_NO_VALUE = re.compile(r"n/?a|nan|inf|null|none|unknown|\W+|\d.*", re.I)


def read_lines(text: str, name: str, column: str | None, phrases: bool) -> Entries:
    if any(mark in text for mark in "*`_[<"):
        text = _MARKED_UP.sub(lambda found: found[2] or found[3] or found[5], text)
    splitter = lines.choose_splitter(text, phrases)
    sample = list(islice(lines.records_of(text, splitter), SAMPLE))
    top = 1 if splitter is lines.HUNSPELL else _rows_above_table(sample, column, splitter)
    if top is None:
        return _read_loose(text, name, phrases)
    check_size(lines.count_lines(text) - top, name)
    glossed = splitter in (lines.HUNSPELL, lines.HEADWORDS)
    above = sample[top - 1].cells if top and not glossed else ()
    header = above if sum(map(bool, above)) > 1 else ()
    if not sample[top:]:
        raise InputError(f"{name} has no usable word: line {sample[-1].number} is only a header")
    records = islice(lines.records_of(text, splitter), top, None)
    table = Table(splitter.shape, header, sample[top:], records, headwords=glossed)
    entries = read_table(replace(table, commas=splitter is lines.COMMAS), name, column)
    if splitter is lines.HUNSPELL:
        entries.notices += (f"{name}: forms such as plurals are not made from its flags",)
    else:
        entries.notices = _dropped(name, sample[:top]) + entries.notices
    return entries


def _dropped(name: str, titles: Sequence[Record]) -> tuple[str, ...]:
    shown = (quoted(" ".join(title.cells).strip()) for title in titles)
    return tuple(f"{name}: took the line {title} for a title or header" for title in shown)


def _rows_above_table(
    sample: list[Record], column: str | None, splitter: lines.Splitter
) -> int | None:
    """How many titles and headers stand above a table, or None if there is no table."""
    if splitter is lines.HEADWORDS:
        return int(len(sample) > 1 and sample[0].cells[1:] == [""])
    for top, record in enumerate(sample[: _MOST_TITLES + 1], 1):
        if _is_header(record, column, sample[top:]):
            return top
    for top in range(min(_MOST_TITLES, len(sample) - 1) + 1):
        kinds = column_kinds(sample[top:])
        figures = [n for n, kind in enumerate(kinds) if kind in ("number", "date")]
        if figures and (len(sample) > 1 or kinds.count("word") < 2):
            return _titles_above_figures(sample, figures)
    kinds = column_kinds(sample)
    if len(kinds) - kinds.count("empty") < 2:
        return None
    alike = len(sample) > 1 and len({len(record.cells) for record in sample}) == 1
    others = [
        k in ("phrase", "text") or is_label(sample, n) for n, k in enumerate(kinds) if k != "empty"
    ]
    return 0 if column is not None or (alike and others.count(False) == 1) else None


def _is_header(record: Record, column: str | None, below: Sequence[Record]) -> bool:
    """A row that names the column of words, and some other column."""
    cells = [cell.lower() for cell in record.cells if cell]
    if len(cells) < 2 or any(
        kind_of(c) in ("number", "date") or _NO_VALUE.fullmatch(c) for c in cells
    ):
        return not below and cells in (["word"], ["words"]) and record.number == 1
    roles = list(map(role_of, cells))
    if not below:
        return all(roles) and "word" in roles
    alike = sum(map(bool, below[0].cells)) > 1 and not _is_header(below[0], column, below[1:3])
    named = "word" in roles and (roles.count(None) < 2 or "number" in column_kinds(below))
    fits = abs(len(record.cells) - len(below[0].cells)) < 2
    return alike and (
        (column or "").lower() in cells or (named and fits and _is_plain(cells, roles))
    )


def _is_plain(cells: list[str], roles: Sequence[str | None]) -> bool:
    """GUESS and ENTRY are also words, so beside unknown names only the plainest heading counts."""
    return all(roles) or not {"word", "words", "answer", "solution"}.isdisjoint(cells)


def _titles_above_figures(sample: list[Record], figures: list[int]) -> int:
    """The first rows without figures are titles, but for one that is a word with a bad weight."""
    has_figure = [any(kind_of(r.cell(n)) in ("number", "date") for n in figures) for r in sample]
    top = min(has_figure.index(True), _MOST_TITLES)
    for number, record in enumerate(sample[:top]):
        cells = [cell for cell in record.cells if cell]
        words = [next((c for c in r.cells if kind_of(c) == "word"), "") for r in sample[top:]]
        like_the_rest = all(len(w) == len(cells[0]) and _case(w) == _case(cells[0]) for w in words)
        valueless = len(cells) == 2 and _NO_VALUE.fullmatch(cells[1])
        headings = [role_of(cell) for cell in cells]
        is_data = (valueless and not headings[0]) or (like_the_rest and not any(headings))
        if is_data and kind_of(cells[0]) == "word" and len(cells) <= len(sample[top].cells):
            return number
    return top


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()


def _read_loose(text: str, name: str, phrases: bool) -> Entries:
    """Every word is an entry, or with `phrases`, all that stands between commas or line ends."""
    sample = list(islice(lines.numbered(text), SAMPLE))
    titles = []
    if _has_title([line[:2000] for _, line, _ in sample], phrases):
        number, title, _ = sample.pop(0)
        *before, _, after = text.split("\n", number)
        text, titles = "\n".join([*before, after]), [Record(number, [title])]
    check_size(
        sum(1 for _ in re.finditer(r"[^\W\d][^,;\n]*" if phrases else r"\w[^\s,;]*", text)), name
    )
    entries = Entries([], notices=_dropped(name, titles))
    if text.replace("\n", "").isalpha():  # one word a line, as large dictionaries have it
        entries.words = text.split()
        return entries
    rows = [(_pieces(line), section) for _, line, section in lines.numbered(text)]
    longest = max((len(piece.split()) for pieces, _ in rows for piece in pieces), default=0)
    whole = phrases and sum(len(pieces) for pieces, _ in rows) > 1 and longest <= _PHRASE_WORDS
    for pieces, section in rows:
        words = pieces if whole else " ".join(pieces).split()
        entries.words += [re.sub(r"""^(['"])(.+)\1$""", r"\2", word) for word in words]
        entries.categories += [section] * len(words)
    if whole and longest > 1:
        entries.notices += (f"{name}: kept phrases whole; --split-lines parts them into words",)
    return entries


def _pieces(line: str) -> list[str]:
    pieces = re.findall(r'"[^"]+"|[^\s,;|][^,;|\t]*', line.replace('""', ""))
    return [piece.strip().strip('"') for piece in pieces]


def _has_title(texts: list[str], phrases: bool) -> bool:
    """Whether the first line is shaped unlike the rest."""
    if len(texts) < 2:
        return False
    title, *body = (" ".join(_pieces(text)).split() or [""] for text in texts)
    stands_out = title[0].istitle() and not body[0][0].istitle()
    if len(title) == 1:
        heading = title[0].lower() in ("word", "words") or (stands_out and role_of(title[0]))
        return bool(heading) or title[0].endswith(":")
    if phrases and kind_of(" ".join(title)) == "phrase":
        plain = not any(word.istitle() for words in body for word in words)
        return (stands_out and plain) or role_of(" ".join(title)) == "word"
    if all(len(words) == 1 for words in body[:-1] or body) and len(body) > 1:
        return True
    lengths = {len(word) for words in body for word in words}
    if len(lengths) == 1:
        odd = sum(len(word) not in lengths for word in title)
        return 2 * odd >= len(title) or not title[-1][-1].isalpha()
    spaced = len(_pieces(texts[0])) == 1 and all(
        len(_pieces(text)) > 1 for text in texts[1:-1] or texts[1:]
    )
    return spaced or (stands_out and body[0][0].islower())
