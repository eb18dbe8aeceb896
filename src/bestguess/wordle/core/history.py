"""The NYT's puzzles by date, and what was already known on each day."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from bestguess.common.errors import InputError, counted, quoted
from bestguess.common.notices import Notice
from bestguess.words.bundled import DATA

FIRST_DAY = date(2021, 6, 19)  # puzzle 0
LAST_NUMBER = 99_999
History = Mapping[date, str]
Puzzle = date | int | str


@cache
def snapshot() -> History:
    """Return the bundled answers by day."""
    _, *lines = (DATA / "nyt-answers-by-date.csv").read_text(encoding="utf-8").split()
    return {date.fromisoformat(line[:10]): line[11:] for line in lines}


def today() -> date:
    """Return the local date. Nothing else reads the clock, so BESTGUESS_TODAY can overrule it."""
    fixed = os.environ.get("BESTGUESS_TODAY")
    try:
        return date.fromisoformat(fixed) if fixed else date.today()
    except ValueError:
        raise InputError(f"BESTGUESS_TODAY must be YYYY-MM-DD, not {quoted(fixed)}") from None


def day_of(number: int) -> date:
    """Return the date of a puzzle."""
    return FIRST_DAY + timedelta(number)


def in_words(day: date) -> str:
    """Write a date as a player would: 8 October 2022."""
    return f"{day.day} {day:%B %Y}"


def puzzle_number(puzzle: Puzzle) -> int:
    """Return the number of a puzzle given as `today`, `yesterday`, a date or a number."""
    if isinstance(puzzle, date):
        number = puzzle.toordinal() - FIRST_DAY.toordinal()
    else:
        number = _parse_puzzle(str(puzzle).strip().lower())
    if not 0 <= number <= LAST_NUMBER:
        raise InputError(
            f"{quoted(puzzle)} is no puzzle: give today, a number, or a date from {FIRST_DAY} on"
        )
    return number


def _parse_puzzle(text: str) -> int:
    """Return -1 for text that names no puzzle."""
    if text == "today":
        return (today() - FIRST_DAY).days
    if text == "yesterday":
        return (today() - FIRST_DAY).days - 1
    if re.fullmatch(r"#?(\d{1,5}|\d\d?[,.]\d{3})", text):
        return int(re.sub(r"\D", "", text))
    with suppress(ValueError):
        return (date.fromisoformat(text) - FIRST_DAY).days
    return -1


def puzzle_range(text: str) -> range:
    """Return the puzzles of `FROM..TO`, with both ends."""
    first, dots, last = text.partition("..")
    if not dots or not (numbers := range(puzzle_number(first), puzzle_number(last) + 1)):
        raise InputError(f"{quoted(text)} is no range of puzzles: write FROM..TO, earlier first")
    return numbers


def by_number(history: History | None) -> dict[int, str]:
    """Return the answers by puzzle number. With no history given, they are the bundled ones."""
    days = snapshot() if history is None else history
    return {puzzle_number(day): word.lower() for day, word in days.items()}


def known_before(number: int, history: History | None) -> dict[int, str]:
    """Return the answers of earlier days, in order. No later day gets past this."""
    return {day: word for day, word in sorted(by_number(history).items()) if day < number}


def past_notice(number: int, known_days: int) -> Notice:
    """Say which puzzle is played, and how much of its past is known."""
    unknown = number - known_days
    text = (
        f"Puzzle {number:,} of {day_of(number)}: {counted(known_days, 'earlier answer')} known, "
        f"{counted(unknown, 'day')} unknown."
    )
    if unknown:
        return Notice(text, "unknown-days", " `wordle past update` fetches them.")
    return Notice(text, "known-days")
