"""Dates in a word file."""

import re
from collections.abc import Sequence
from datetime import date

from bestguess.common.errors import InputError, quoted

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_FIGURES = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](?:\d{4}|\d\d)(?![.\d])")
DATE = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?, )?"
    rf"(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)"
    rf"|{_MONTH} {_DAY},? \d{{4}}|{_DAY}[ -]{_MONTH}[ -](?:\d{{4}}|\d\d))"
    r"(?:[T ]\d\d?:\d\d[\d:.]*(?:Z|[-+][\d:]+| [AP]M)?)?",
    re.I,
)


def parse_dates(cells: Sequence[tuple[str, str]]) -> list[date]:
    """Each cell follows its place. One order of day and month holds for the whole column."""
    from dateutil.parser import parse

    pairs = [(int(m[1]), int(m[2])) for _, text in cells if (m := _FIGURES.match(text))]
    day_first, month_first = (any(pair[side] > 12 for pair in pairs) for side in (0, 1))
    dates = []
    for place, text in cells:
        figures = _FIGURES.match(text)
        if figures and day_first == month_first and int(figures[1]) != int(figures[2]):
            raise InputError(
                f"{place}: {quoted(text)} could start with its day or its month; "
                "write dates as 2030-03-04"
            )
        try:
            if not DATE.fullmatch(text):
                raise ValueError
            dates.append(parse(text, dayfirst=bool(figures and day_first)).date())
        except (ValueError, OverflowError):
            raise InputError(f"{place}: cannot read {quoted(text)} as a date") from None
    return dates
