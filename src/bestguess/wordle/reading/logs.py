"""A player's own log: a game a line, as its puzzle's number or date and then its words."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bestguess.words.bundled import bundled
from bestguess.words.reading.dates import DATE, parse_dates

_START = re.compile(
    rf"(?i)\W*(?:(?:wordle|puzzle|day|game|no\.) ?#?)?(?:(?P<date>{DATE.pattern})"
    r"|(?P<number>\d,\d{3}|\d{1,5}))(?![\d/])"
)
_WORD = re.compile(r"(?<![^\W_])([A-Za-z]{5})(?![^\W_])(?:[=:][^\s`,;|]{5})?")  # and its colours


class Logged(NamedTuple):
    place: str
    puzzle: str
    words: list[str]


def logged_games(text: str) -> Iterator[Logged]:
    accepted, found = set(bundled("nyt-guesses")), []
    for number, line in enumerate(text.split("\n"), 1):
        if start := _START.match(line := line[:400]):
            words = _WORD.findall(line, start.end())
            # Capitals set the words apart from what is said about them.
            words = [word for word in words if word.isupper()] or words
            words = [word for word, _ in groupby(map(str.lower, words))]
            if words and accepted.issuperset(words):
                found.append((f"line {number}", start, words))
    days = iter(parse_dates([(place, s["date"]) for place, s, _ in found if s["date"]]))
    for place, start, words in found:
        yield Logged(place, start["number"] or str(next(days)), words)
