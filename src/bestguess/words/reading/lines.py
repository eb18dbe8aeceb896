"""Plain lines as a list: its entries, with their meanings and categories, and its titles apart."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bestguess.words.reading.columns import Table
from bestguess.words.reading.dates import DATE
from bestguess.words.reading.formats import without_markup
from bestguess.words.reading.records import SAMPLE, check_size, kind_of, role_of

MOST_TITLES = 4
_LONGEST_PHRASE = 4
_UNDECORATED = re.compile(r"[^\W\d_]{2}[a-zA-Z\d ,;.\t]*(?<! )")
_HASH = r"""#(?![,;\t"\d]|[A-Z/\d]+[!?]|N/A)"""  # but not a cell such as #1570 or #N/A
_COMMENT = re.compile(rf'^(?:"?{_HASH}|//|sep=.$).*|(?<=[ \t,;]){_HASH}.*')
_HEADING = re.compile(r"\s*(?:\[([^\[\],]+)\]|##+ (.+))[\s,;]*")
_BULLET = re.compile(
    r"\s*(?:(?:[-*+>]|\(?(?:[a-zA-Z]|[ivx]+)[.)]|o(?=\t))\s+(?:\[[ x]\] )?"
    r"|(?:\(?\d{1,3}[.)]|[^\w\s\0-\x7f“‘«¿¡]+)\s*(?=[^\d\s]))"
)
_BARE_NUMBER = re.compile(r"^#?\d{1,3}[\s:–-]+(?=[^\W\d])")
# A word and its meaning part at a colon, a dash or a bracket, or where the capitals end.
_MARKED = re.compile(r"([^:=,;\t(]+?)(?:[:=–—]|\s-+\s|(?=\()|(?<=[a-z])/(?=[A-Z]+$))(.*)")
_CAPITALS = re.compile(r"([A-ZÀ-Þ]{2,})\s++(?![A-ZÀ-Þ ]*[-:=–—(])(?=.*[a-z])(.*)")
# Entries part at punctuation, at a wide gap, and at a number such as "2." within the line.
_BETWEEN_ENTRIES = re.compile(r"""[,;|\t/•·]|^\[|\]$|(?<=\S)\s+\d+[.)]\s|\s\s|\s-\s|"\s+(?=")""")


class Line(NamedTuple):
    """A line's number and text, and the `[HEADING]` or `## Heading` that it stands under."""

    number: int
    text: str
    heading: str
    has_bullet: bool


def lines_of(text: str) -> Iterator[Line]:
    """Yield each line that holds something, without its bullet, its markup or a comment."""
    heading = ""
    for number, line in enumerate(text.split("\n"), 1):
        if _UNDECORATED.fullmatch(line):
            yield Line(number, line, heading, False)
        elif titled := _HEADING.fullmatch(line[:200]):
            heading = (titled[1] or titled[2]).strip()
        else:
            line = _COMMENT.sub("", line)
            bullet = _BULLET.match(line)
            line = without_markup(line[bullet.end() :] if bullet else line).strip(" \u00a0")
            if line.strip(' \t,;"-=_*|'):
                yield Line(number, line, heading, bool(bullet))


def sample_of(text: str) -> list[Line]:
    """Return the first lines, which decide how all of them are read."""
    start = text[: SAMPLE * 2000]
    return [line._replace(text=line.text[:2000]) for line in islice(lines_of(start), SAMPLE)]


def split_meaning(line: str, at_capitals: bool = True) -> tuple[str, str]:
    """Return a line's headword and what is said of it. Words of one length are only a list."""
    entry = _BARE_NUMBER.sub("", line)
    found = _MARKED.fullmatch(entry) or (at_capitals and _CAPITALS.fullmatch(entry))
    if not found:
        return line, ""
    words, gaps = re.findall(r"\w+", line), set(re.split(r"\w+", line)[1:-1])
    if len(words) > 2 and len(set(map(len, words))) == len(gaps) == 1:
        return line, ""
    return found[1].strip(), re.sub(r"^\(([^()]*)\)$", r"\1", found[2].strip())


def is_glossary(sample: list[Line]) -> bool:
    """Return whether half of the lines have a meaning, rather than a weight or a date."""
    pairs = [split_meaning(line.text) for line in sample]
    meant = [m for head, m in pairs if m and kind_of(m) != "number" and not DATE.search(head + m)]
    return 2 * len(meant) >= len(sample)


def case_of(word: str) -> tuple[bool, bool]:
    return word[:1].isupper(), word[1:2].isupper()


def _entries(text: str) -> list[str]:
    pieces = (piece.strip().strip('"“”') for piece in _BETWEEN_ENTRIES.split(text))
    pieces = (piece.removesuffix(".") for piece in pieces if piece.strip("'."))
    return [piece[1:-1] if piece[0] == piece[-1] == "'" else piece for piece in pieces]


def read_list(text: str, name: str, sample: list[Line], phrases: bool) -> Table:
    """Return a table of every entry. `phrases` allows an entry of several words."""
    has_meanings, has_labels = is_glossary(sample), _has_labels(sample)
    has_bullets = 2 * sum(line.has_bullet for line in sample) >= max(len(sample), 3)
    rows = [_entries(split_meaning(line.text, has_meanings)[0]) for line in sample]
    words = [" ".join(row).split() for row in rows]
    phrases = phrases and _are_phrases([entry.split() for row in rows for entry in row])
    length = 0 if phrases else _usual_length(words[1:])
    top = 0
    for line in sample[: min(MOST_TITLES, len(sample) - 1)]:
        is_entry = line.has_bullet or (has_labels and split_meaning(line.text)[1])
        if is_entry or not _is_title(line.text, words[top], words[top + 1 :], length):
            break
        top += 1
    skipped = [line.text for line in sample[:top]]
    rest = text.split("\n", sample[top - 1].number)[-1] if top else text
    if rest.replace("\n", "").isalpha():  # one word a line, as large dictionaries have it
        return Table("", {"word": rest.split()}, skipped=skipped)
    columns: dict[str, list[str]] = {"word": [], "meaning": [], "group": []}
    label = skipped[-1][:-1] if top and skipped[-1].endswith(":") else ""
    for line in islice(lines_of(text), top, None):
        head, meaning = split_meaning(line.text, has_meanings)
        if meaning and has_labels:
            label, head, meaning = head, meaning, ""
        entries = _entries(head)
        found = entries if phrases else " ".join(entries).split()
        if line.text.endswith(":") or (has_bullets and not line.has_bullet):
            skipped.append(line.text)
            label = head
        elif len(entries) == 1 < len(found) and _is_prose(found, length):
            skipped.append(line.text)
        else:
            columns["word"] += found
            columns["meaning"] += [meaning] * len(found)
            columns["group"] += [line.heading or label] * len(found)
            check_size(len(columns["word"]), name)
    return Table("", columns, skipped=skipped)


def _are_phrases(entries: list[list[str]]) -> bool:
    """Return whether entries are phrases, rather than long rows of words or one even row."""
    if len(entries) == 1 and len(entries[0]) > 2 and len(set(map(len, entries[0]))) == 1:
        return False
    return 2 * sum(len(words) > _LONGEST_PHRASE for words in entries) < len(entries)


def _usual_length(rows: list[list[str]]) -> int:
    """Return the length that the words of most lines have, as in a list for Wordle, or else 0."""
    lengths = Counter(len(row[0]) for row in rows if len(set(map(len, row))) == 1)
    return next((length for length, lines in lengths.items() if lines > 0.6 * len(rows)), 0)


def _is_prose(words: list[str], length: int) -> bool:
    return length > 0 and 2 * sum(len(word) != length for word in words) > len(words)


def _is_title(line: str, words: list[str], below: list[list[str]], length: int) -> bool:
    """Return whether one of the first lines is shaped unlike the lines below it."""
    if not words or line.endswith(":"):
        return True
    alike = [case_of(row[0]) == case_of(words[0]) for row in below if row]
    stands_out = words[0][0].isupper() and 2 * sum(alike) < len(alike)
    title, role = " ".join(words).lower(), role_of(" ".join(words))
    if line.strip(',;\t"') == words[0]:
        return title in ("word", "words") or (stands_out and role is not None)
    if len(_entries(line)) > 1 and ":" not in line:
        return False
    if len(words) == 1:  # as in "Name: Mira", above a list with no meanings
        return stands_out and (role is not None or length not in (0, len(title)))
    is_uneven = len(set(map(len, words))) > 1
    if (role in ("word", "answer") or title.endswith(" list")) and (stands_out or is_uneven):
        return True
    if length:
        return any(len(word) != length for word in words)
    return stands_out or any(map(str.isdigit, title))


def _has_labels(sample: list[Line]) -> bool:
    """Return whether lines such as `Pets: cat, dog` give categories, rather than meanings."""
    labelled = [line.text.split(":", 1) for line in sample if ":" in line.text[:-1]]
    lists = 0
    for label, rest in labelled:
        entries, fewest = _entries(rest), 2 if label[:1].isupper() else 3
        is_list = len(entries) >= fewest and all(len(entry.split()) < 3 for entry in entries)
        if is_list or re.fullmatch(r"(?i)words|\D+ \d+", label):
            lists += 1
    return 2 * lists > len(labelled) and 2 * len(labelled) >= len(sample)
