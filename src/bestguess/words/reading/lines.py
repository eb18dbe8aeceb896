"""Plain lines become a table: a real one, or a list of words with their meanings and categories."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import NamedTuple

from bestguess.common.errors import InputError
from bestguess.words.reading.columns import WORD_ROLES, Table, column_kind, is_label
from bestguess.words.reading.dates import DATE
from bestguess.words.reading.formats import csv_rows, field_names, without_markup
from bestguess.words.reading.records import MAX_WORDS, SAMPLE, check_size, kind_of, role_of

_MOST_TITLES = 4
_LONGEST_PHRASE = 4
_HASH = r"""#(?![,;\t"\d]|[A-Z/\d]+[!?]|N/A)"""  # but not a cell such as #1570 or #N/A
_COMMENT = re.compile(rf'^(?:"?{_HASH}|//|sep=.$).*|(?<=[ \t,;]){_HASH}.*')
_HEADING = re.compile(r"\s*(?:\[([^\[\],]+)\]|##+ (.+))[\s,;]*")
_BULLET = re.compile(
    r"\s*(?:(?:[-*+>]|\(?(?:[a-zA-Z]|[ivx]+)[.)]|o(?=\t))\s+(?:\[[ x]\] )?"
    r"|(?:\(?\d{1,3}[.)]|[^\w\s\0-\x7f“‘«¿¡]+)\s*(?=[^\d\s]))"
)
# A word and its meaning part at a colon, a dash or a bracket, or where the capitals end.
_MARKED = re.compile(r"([^:=,;\t(]+?)(?:[:=–—]|\s-+\s|(?=\()|(?<=[a-z])/(?=[A-Z]+$))(.*)")
_CAPITALS = re.compile(r"([A-ZÀ-Þ]{2,})\s++(?![A-ZÀ-Þ ]*[-:=–—(])(.*[a-z].*)")
# Entries part at punctuation, at a wide gap, and at a number such as "2." within the line.
_BETWEEN_ENTRIES = re.compile(r"""[,;|\t/•·]|^\[|\]$|(?<=\S)\s+\d+[.)]\s|\s\s|\s-\s|"\s+(?=")""")
# With no delimiter, a cell is a date, a number, a quotation or a word.
_CELL = re.compile(
    rf"(?P<figure>{DATE.pattern}(?!\w)|(?<=\s)\d{{1,3}}(?:\s\d{{3}})+(?:[.,]\d+)?$)"
    r"|(?P<numbering>\d+[.)]\s+(?=[^\W\d]))"
    r"|(?:(?:day|wordle|puzzle|no\.) |(?=#))#?(?P<number>\d[\d,]*)(?=\W+\w)"
    r"""|"(?P<quoted>[^"]*)"|(?P<mark>[:=()–—]|(?<!\S)-(?!\S))|[^\s:=()–—]+""",
    re.I,
)
_NO_VALUE = re.compile(r"n/?a|nan|inf|null|none|unknown|\W+|\d.*", re.I)


class _Line(NamedTuple):
    number: int
    text: str
    heading: str
    has_bullet: bool


def read_lines(text: str, name: str, column: str | None, phrases: bool) -> Table:
    """Return the lines as a table. `phrases` allows an entry of several words."""
    if text.count("\n") > MAX_WORDS:
        check_size(len(re.findall(r"(?m)^[^\w\n]*+(?=\w)", text)), name)
    sample = [line._replace(text=line.text[:2000]) for line in islice(_lines(text), SAMPLE)]
    texts = [line.text for line in sample]
    if texts and texts[0].isdecimal() and re.search(r"(?m)^[^\W\d]+/\w", text):
        stems = [re.split(r"[/\t]", line.text)[0] for line in islice(_lines(text), 1, None)]
        return Table("a Hunspell dictionary, so plurals are not made", {"word": stems})
    heads, meanings = zip(*map(_split_meaning, texts), strict=True) if texts else ((), ())
    is_glossary = 2 * sum(map(bool, meanings)) >= len(texts)
    is_glossary = (
        is_glossary and not _has_figures(filter(None, meanings)) and not _has_figures(heads)
    )
    # For Wordle, words of one length after labels such as "Monday:" are the list.
    are_labels = not phrases and len({*map(len, meanings)}) == 1 < len({*map(len, heads)}) - 1
    if is_glossary and column in (None, "1") and not are_labels:
        return _read_list(text, name, sample, phrases, is_glossary)
    column = column or ("2" if is_glossary else None)
    delimiter = _delimiter(texts)
    if delimiter:
        rows = [[c.strip() for c in _sample_cells(t, delimiter)] for t in texts]
    else:
        rows = [_cells(t, phrases or is_glossary) for t in texts]
    if (found := _table_start(rows, column, bool(delimiter))) is None:
        return _read_list(text, name, sample, phrases, is_glossary=False)
    top, header = found
    if top == len(sample):
        raise InputError(f"{name} has no usable word: line {sample[-1].number} is only a header")
    lines = list(islice(_lines(text), top, None))
    if delimiter:
        unquoted = any(", " in found[0] for found in DATE.finditer("\n".join(texts)))
        body = (_without_date_commas(line.text) if unquoted else line.text for line in lines)
        starts, rows = map(list, zip(*csv_rows(body, delimiter, name), strict=True))
        lines = [lines[start] for start in starts]
    else:
        rows = [_cells(line.text, phrases or is_glossary) for line in lines]
    # A stray long line must not widen every row.
    width = max(map(len, rows[:SAMPLE])) + 1
    cells = list(islice(zip_longest(*rows, fillvalue=""), width))
    columns: dict[str, Sequence[str]] = dict(
        zip(field_names(header, len(cells)), cells, strict=True)
    )
    if any(line.heading for line in lines):
        columns["group"] = [line.heading for line in lines]
    shape = "a table with commas" if delimiter == "," else "a table"
    return Table(shape, columns, [line.number for line in lines], texts[:top])


def _lines(text: str) -> Iterator[_Line]:
    """Yield each line that holds something, without its bullet, its markup or a comment."""
    heading = ""
    for number, found in enumerate(re.finditer("(?m)^.+|^", text), 1):
        line = found[0]
        if line.isalpha():
            yield _Line(number, line, heading, False)
        elif titled := _HEADING.fullmatch(line):
            heading = (titled[1] or titled[2]).strip()
        else:
            if "#" in line or line.startswith(("//", "sep=")):
                line = _COMMENT.sub("", line)
            bullet = _BULLET.match(line)
            line = without_markup(line[bullet.end() :] if bullet else line).strip(" \u00a0")
            if line.strip(' \t,;"-=_*|'):
                yield _Line(number, line, heading, bool(bullet))


def _split_meaning(line: str, capitals: bool = True) -> tuple[str, str]:
    """Return a line's headword and what is said of it. Words of one length are only a list."""
    entry = re.sub(r"^#?\d{1,3}[\s:–-]+(?=[^\W\d])", "", line)  # after its number
    found = _MARKED.fullmatch(entry) or (capitals and _CAPITALS.fullmatch(entry))
    if not found:
        return line, ""
    words, gaps = re.findall(r"\w+", line), set(re.split(r"\w+", line)[1:-1])
    if len(words) > 2 and len(set(map(len, words))) == len(gaps) == 1:
        return line, ""
    return found[1].strip(), re.sub(r"^\(([^()]*)\)$", r"\1", found[2].strip())


def _has_figures(texts: Iterable[str]) -> bool:
    """Return whether half of the texts are numbers, or hold a date."""
    found = [bool(DATE.search(text)) or kind_of(text) == "number" for text in texts]
    return 2 * sum(found) >= len(found)


def _delimiter(texts: Sequence[str]) -> str:
    """Return the delimiter that half of the lines have. A comma within a figure is none."""
    texts = [re.sub(r"(?<=\w):? \d+(,\d+)+$", "", _without_date_commas(text)) for text in texts]
    common = (mark for mark in "\t;|," if 2 * sum(mark in text for text in texts) >= len(texts))
    return next(common, "")


def _without_date_commas(line: str) -> str:
    return DATE.sub(lambda date: date[0].replace(",", ""), line)


def _sample_cells(line: str, delimiter: str) -> list[str]:
    return next(
        csv.reader([_without_date_commas(line)], delimiter=delimiter, skipinitialspace=True)
    )


def _cells(line: str, phrases: bool) -> list[str]:
    """Split a line that has no delimiter. With `phrases`, words side by side are one cell."""
    if line.endswith(":"):  # a heading
        return [line]
    cells, in_phrase = list[str](), False
    for found in _CELL.finditer(line):
        is_word = phrases and not found.lastgroup and kind_of(found[0]) == "word"
        if is_word and in_phrase:
            cells[-1] += " " + found[0]
        elif found.lastgroup not in ("mark", "numbering"):
            cells.append(found[found.lastgroup or 0].rstrip(",;"))
        in_phrase = is_word
    return cells


def _table_start(
    rows: list[list[str]], column: str | None, delimited: bool
) -> tuple[int, list[str]] | None:
    """Return how many lines stand above a table's rows, and its header. None means no table."""
    for top, row in enumerate(rows[:_MOST_TITLES], 1):
        header = row if delimited else " ".join(row).split()
        is_title = not delimited and None in map(role_of, header) and column not in header
        is_title = is_title or (top > 1 and len(row) == 1 and top == len(rows))
        if not is_title and _is_header(header, rows[top:], column):
            return top, header
    columns = list(zip_longest(*rows, fillvalue=""))
    kinds = list(map(column_kind, columns))
    figures = [place for place, kind in enumerate(kinds) if kind in ("number", "date")]
    if figures and (len(rows) > 1 or kinds.count("word") < 2):
        top = 0
        while top < _MOST_TITLES and _is_above_table(rows[top], rows[top + 1 :], figures):
            top += 1
        return top, rows[top - 1] if top and len(rows[top - 1]) == len(rows[top]) else []
    filled = [(kind, cells) for kind, cells in zip(kinds, columns, strict=True) if kind != "empty"]
    plain = [
        (kind == "word" or "/" in "".join(cells)) and not is_label(cells) for kind, cells in filled
    ]
    has_one_word_a_row = (
        len(rows) > 1 and sum(plain) == 1 and all(map(all, zip(*columns[:2], strict=True)))
    )
    return (0, []) if len(filled) > 1 and (column or has_one_word_a_row) else None


def _is_header(row: list[str], below: list[list[str]], column: str | None) -> bool:
    """Return whether a row names the column of words, and some other column."""
    names = [cell.lower() for cell in row if cell and cell != "#"]
    roles = list(map(role_of, names))
    if not below:
        return all(roles) and "word" in roles
    if sum(map(bool, row)) < 2 or any(_NO_VALUE.fullmatch(name) for name in names):
        return False
    if sum(map(bool, below[0])) < 2 or _is_header(below[0], below[1:2], column):
        return False
    # GUESS and ENTRY are words too, so beside unknown names only the plainest heading counts.
    is_plain = not {"word", "words", "answer", "solution"}.isdisjoint(names)
    fits = abs(len(row) - len(below[0])) < 2
    is_named = all(roles) or (is_plain and (roles.count(None) < 2 or len(set(map(len, row))) > 1))
    return (column or "").lower() in names or (fits and is_named and bool(WORD_ROLES & {*roles}))


def _is_above_table(row: list[str], below: list[list[str]], figures: list[int]) -> bool:
    """Return whether a row is a title or a header, rather than a word with a bad weight."""
    if not below or any(kind_of(row[n]) in ("number", "date") for n in figures if n < len(row)):
        return False
    cells = [cell for cell in row if cell]
    if len(cells) > len(below[0]) or any(map(role_of, cells)) or kind_of(row[0]) != "word":
        return True
    shapes = {(len(other[0]), _case(other[0])) for other in below if other}
    has_no_value = len(cells) == 2 and _NO_VALUE.fullmatch(cells[1])
    return not has_no_value and shapes != {(len(row[0]), _case(row[0]))}


def _case(word: str) -> tuple[bool, bool]:
    return word[:1].isupper(), word[1:2].isupper()


def _pieces(text: str) -> list[str]:
    pieces = (
        piece.strip().strip('"“”').removesuffix(".") for piece in _BETWEEN_ENTRIES.split(text)
    )
    return [p[1:-1] if p[0] == p[-1] == "'" else p for p in pieces if p.strip("'")]


def _read_list(
    text: str, name: str, sample: list[_Line], phrases: bool, is_glossary: bool
) -> Table:
    """Return a table of every entry, with the lines that are unlike the others set apart."""
    heads = [_pieces(_split_meaning(line.text, is_glossary)[0]) for line in sample]
    words = [" ".join(pieces).split() for pieces in heads]
    long = sum(len(piece.split()) > _LONGEST_PHRASE for pieces in heads for piece in pieces)
    is_one_row = len(words) == 1 and len(words[0]) > 2 and len({*map(len, words[0])}) == 1
    phrases = phrases and 2 * long < sum(map(len, heads)) and not is_one_row
    # In a list for Wordle nearly all words have one length, which tells them from prose.
    lengths = Counter(len(row[0]) for row in words[1:] if len({*map(len, row)}) == 1)
    length = max(lengths, key=lengths.__getitem__, default=0)
    length = length if not phrases and lengths[length] > 0.6 * (len(words) - 1) else 0
    are_lists = _are_labelled_lists([line.text for line in sample])
    has_bullets = 2 * sum(line.has_bullet for line in sample) >= max(len(sample), 3)
    top = 0
    while top < min(_MOST_TITLES, len(sample) - 1) and not sample[top].has_bullet:
        if (are_lists and _pieces(sample[top].text.partition(":")[2])) or not _is_title(
            sample[top].text, words[top], words[top + 1 :], length
        ):
            break
        top += 1
    skipped = [line.text for line in sample[:top]]
    rest = text.split("\n", sample[top - 1].number)[-1] if top else text
    if rest.replace("\n", "").isalpha():  # one word a line, as large dictionaries have it
        return Table("", {"word": rest.split()}, skipped=skipped)
    entries, meanings, groups = list[str](), list[str](), list[str]()
    label = skipped[-1][:-1] if top and skipped[-1].endswith(":") else ""
    for line in islice(_lines(text), top, None):
        head, meaning = _split_meaning(line.text, is_glossary)
        group = line.heading or label
        if meaning and are_lists:
            group, head, meaning = head, meaning, ""
        found = _pieces(head) if phrases else " ".join(_pieces(head)).split()
        odd = sum(len(word) != length for word in found) if length and len(found) > 1 else 0
        is_prose = 2 * odd > len(found) and len(_pieces(head)) == 1
        is_heading = line.text.endswith(":") or (has_bullets and not line.has_bullet)
        if is_prose or is_heading:
            skipped.append(line.text)
            label = head if is_heading else label
            continue
        entries += found
        meanings += [meaning] * len(found)
        groups += [group] * len(found)
        check_size(len(entries), name)
    return Table("", {"word": entries, "meaning": meanings, "group": groups}, skipped=skipped)


def _is_title(line: str, words: list[str], below: list[list[str]], length: int) -> bool:
    """Return whether one of the first lines is shaped unlike the lines below it."""
    if not words or line.endswith(":"):
        return True
    others = [row for row in below if row]
    stands_out = 2 * sum(_case(row[0]) == _case(words[0]) for row in others) < len(others)
    stands_out = stands_out and words[0][0].isupper()
    if line.strip(',;\t"') == words[0]:
        return words[0].lower() in ("word", "words") or (stands_out and bool(role_of(words[0])))
    if len(_pieces(line)) > 1 and ":" not in line:
        return False
    if len(words) == 1:  # as in "Name: Mira", above a list with no meanings
        return stands_out and (bool(role_of(words[0])) or len(words[0]) != length > 0)
    names_list = role_of(" ".join(words)) in ("word", "answer") or words[-1].lower() == "list"
    if (names_list and (stands_out or len({*map(len, words)}) > 1)) or re.search(
        r"\d", " ".join(words)
    ):
        return True
    return any(len(word) != length for word in words) if length else stands_out


def _are_labelled_lists(lines: list[str]) -> bool:
    """Return whether lines such as `Pets: cat, dog` give categories, rather than meanings."""
    labelled = [
        (label, _pieces(rest)) for label, _, rest in (t.partition(":") for t in lines) if rest
    ]
    lists = 0
    for label, items in labelled:
        is_list = len(items) > (1 if label[:1].isupper() else 2)
        is_list = is_list and all(len(item.split()) < 3 for item in items)
        lists += is_list or label.lower() == "words" or bool(re.search(r"[a-z] \d", label))
    return 2 * lists > len(labelled) and 2 * len(labelled) >= len(lines)
