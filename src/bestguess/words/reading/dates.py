"""Dates as people, spreadsheets and programs write them."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta

from bestguess.common.errors import InputError, quoted

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_FIGURES = re.compile(r"(?<![\d/.-])(\d\d?)[-/.](\d\d?)[-/.](?:\d{4}|\d\d)(?!\d)")
DATE = re.compile(
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?,? )?"
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)"
    rf"|{_MONTH} {_DAY},? \d{{4}}|{_DAY}\.?[ -]{_MONTH},?[ -](?:\d{{4}}|\d\d)(?![-/\d]))"
    r"(?:[T ]\d\d?:\d\d(?::[\d.]+)?(?:Z|[-+][\d:]+|\s?[AP]M)?)?",
    re.I,
)
# A spreadsheet that has lost a date's format shows the days since its own first day.
SERIAL = re.compile(r"(4[4-9]\d{3}|5[0-4]\d{3})(?:[.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)


def date_reader(column: Iterable[str]) -> Callable[[str], date]:
    """Return a function that reads the dates of a column, with one order of day and month."""
    from dateutil.parser import parse

    day_first = _is_day_first(set(column))

    def read(text: str) -> date:
        if serial := SERIAL.fullmatch(text):
            return _SERIAL_ZERO + timedelta(int(serial[1]))
        figures = _FIGURES.search(text)
        if figures and day_first is None and int(figures[1]) != int(figures[2]):
            cause = f"{quoted(text)} could start with its day or its month"
            raise InputError(f"{cause}; write dates as 2030-03-04")
        with suppress(ValueError):
            return date.fromisoformat(text)
        with suppress(ValueError, OverflowError):
            if DATE.fullmatch(text):
                day: date = parse(text, dayfirst=bool(figures and day_first)).date()
                return day
        raise InputError(f"cannot read {quoted(text)} as a date")

    return read


def _is_day_first(column: set[str]) -> bool | None:
    """Tell by a figure over 12, by days that follow each other, or by an American clock."""
    pairs = {(int(found[1]), int(found[2])) for found in map(_FIGURES.search, column) if found}
    day_first, month_first = any(a > 12 for a, _ in pairs), any(b > 12 for _, b in pairs)
    if not (day_first or month_first):
        day_first = any((a + 1, b) in pairs for a, b in pairs)
        month_first = any((a, b + 1) in pairs for a, b in pairs)
    if day_first != month_first:
        return day_first
    return False if any(re.search(r"/.*\s[AP]M$", text) for text in column) else None
