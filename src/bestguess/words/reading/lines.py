"""Lines of text as records. The separator is chosen once for a file, from its first lines."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bestguess.words.reading.dates import DATE
from bestguess.words.reading.records import SAMPLE, Record, kind_of

_SECTION = re.compile(r"\s*\[([^\[\]]+)\][\s,;]*")
_BULLET = re.compile(r"\s*(?:[-*•]|\d+[.)])\s+")
# Between spaces, a cell is a quotation, a date, a label such as "Day 5", grouped digits or a run.
_CELL = re.compile(
    rf""""[^"]*"|{DATE.pattern}(?![^\s,;])|(?:day|wordle|puzzle|no\.) \d+(?=\s+[^\s\d])"""
    r"|(?<=\s)\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?:[.,]\d+)?\s*$|\S+",
    re.I,
)
# A word in capitals, then its meaning; or a word, then a colon, a dash or Hunspell's slash.
_HEADWORD = re.compile(
    r"\s*([A-ZÀ-Þ]{2,})\s++(?![:=/]|[-–—]\s|[A-ZÀ-Þ ]+[:=])(.*[a-z].*)"
    r"|\s*([^\W\d][^:=/,;\t]*?)\s*(?:[:=/]|\s[-–—]\s)\s*(.*)"
)


class Splitter(NamedTuple):
    shape: str
    split: Callable[[str], list[str]]


def numbered(text: str) -> Iterator[tuple[int, str, str]]:
    """Each line that holds something, after its number, and the `[SECTION]` that it is in."""
    section = ""
    for number, found in enumerate(re.finditer("(?m)^.*", text), 1):
        line = found[0]
        if "[" in line and (heading := _SECTION.fullmatch(line)):
            section = heading[1].strip()
        elif line.strip(' \t,;"\u00a0'):
            yield number, _BULLET.sub("", line, 1) if _BULLET.match(line) else line, section


def count_lines(text: str) -> int:
    return len(re.findall(r"(?m)^[^\w\n]*+(?=\w)", text))


def records_of(text: str, splitter: Splitter) -> Iterator[Record]:
    return (Record(n, splitter.split(line), section) for n, line, section in numbered(text))


def delimited(delimiter: str) -> Callable[[str], list[str]]:
    def split(line: str) -> list[str]:
        cells = line.split(delimiter)
        if '"' in line and len(line) < csv.field_size_limit():
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        return [cell.strip() for cell in cells]

    return split


def _at_commas(line: str) -> list[str]:
    """A date keeps its own commas."""
    dated = DATE.sub(lambda date: date[0].replace(",", "\0"), line) if ", " in line else line
    return [cell.replace("\0", ",") for cell in delimited(",")(dated)]


def _at_spaces(line: str) -> list[str]:
    return [cell.strip().strip('"') for cell in _CELL.findall(line)]


def _around_figures(line: str) -> list[str]:
    """Where phrases are allowed, only a number or a date ends one."""
    cells = _at_spaces(line)
    words = [kind_of(cell) == "word" for cell in cells]
    for place in reversed(range(1, len(cells)) if not all(words) else ()):
        if words[place - 1] and words[place]:
            cells[place - 1 : place + 1] = [f"{cells[place - 1]} {cells[place]}"]
    return cells


def _after_headword(line: str) -> list[str]:
    found = _HEADWORD.fullmatch(line)
    return (
        [cell.strip() for cell in found.groups() if cell is not None] if found else [line.strip()]
    )


HUNSPELL = Splitter("a Hunspell dictionary", lambda line: [re.split(r"[/\t]", line)[0].strip()])
HEADWORDS = Splitter("words with their meanings", _after_headword)
COMMAS = Splitter("a table with commas", _at_commas)
SPACES = "a table with spaces"
_DELIMITED = {
    "\t": Splitter("a table with tabs", delimited("\t")),
    ";": Splitter("a table with semicolons", delimited(";")),
    ",": COMMAS,
    "|": Splitter("a table with bars", delimited("|")),
}


def choose_splitter(text: str, phrases: bool) -> Splitter:
    lines = [line[:2000] for _, line, _ in islice(numbered(text), SAMPLE)]
    if lines and lines[0].strip().isdecimal() and re.search(r"(?m)^[^\W\d]+/\w", text):
        return HUNSPELL
    glossed = [line for line in lines if _HEADWORD.fullmatch(line) and not DATE.search(line)]
    if 2 * len(glossed) >= len(lines) and any(map(_says_more, glossed)):
        return HEADWORDS
    splitters = [
        s for c, s in _DELIMITED.items() if 2 * sum(c in line for line in lines) >= len(lines)
    ]
    splitters.append(Splitter(SPACES, _around_figures if phrases else _at_spaces))
    return max(splitters, key=lambda splitter: _tidiness([*map(splitter.split, lines)]))


def _says_more(line: str) -> bool:
    """Unlike a title such as "Answers:", or the label in "Animals: cat, dog"."""
    rest = _after_headword(line)[1]
    listed = re.split(r"\s*[,;]\s*", rest)
    return bool(rest) and (len(listed) < 2 or any(kind_of(cell) != "word" for cell in listed))


def _tidiness(rows: Sequence[list[str]]) -> float:
    """The right separator leaves cells that are one thing each, in rows that are alike."""
    kinds = [tuple(kind_of(cell).replace("phrase", "word") for cell in row) for row in rows]
    clean = [(len(row) - row.count("text")) / max(len(row), 1) for row in kinds]
    return sum(clean) + max(Counter(map(len, kinds)).values(), default=0) / 2
