"""The NYT's puzzles by date, and what was already known on each day."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from bestguess.common.errors import InputError, coded, counted, quoted
from bestguess.words.bundled import DATA

FIRST_DAY = date(2021, 6, 19)  # puzzle 0
History = Mapping[date, str]
Puzzle = date | int | str
LAST_NUMBER = 99_999


@cache
def snapshot() -> History:
    """It serves as past answers and for scoring only: no prior or constant may draw on it."""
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
    return FIRST_DAY + timedelta(number)


def puzzle_number(puzzle: Puzzle) -> int:
    """From `today`, a date or the number itself."""
    text, number = str(puzzle).strip().lower(), -1
    if isinstance(puzzle, date) or text in ("today", "yesterday"):
        day = puzzle if isinstance(puzzle, date) else today() - timedelta(text != "today")
        number = day.toordinal() - FIRST_DAY.toordinal()
    elif re.fullmatch(r"#?(\d{1,5}|\d\d?[,.]\d{3})", text):
        number = int(re.sub(r"\D", "", text))
    else:
        with suppress(ValueError):
            number = (date.fromisoformat(text) - FIRST_DAY).days
    if not 0 <= number <= LAST_NUMBER:
        raise InputError(
            f"{quoted(puzzle)} is no puzzle: give today, a number, or a date from {FIRST_DAY} on"
        )
    return number


def puzzle_range(text: str) -> range:
    first, dots, last = text.partition("..")
    if not dots or not (numbers := range(puzzle_number(first), puzzle_number(last) + 1)):
        raise InputError(f"{quoted(text)} is no range of puzzles: write FROM..TO, earlier first")
    return numbers


def by_number(history: History | None) -> dict[int, str]:
    days = snapshot() if history is None else history
    return {puzzle_number(day): word.lower() for day, word in days.items()}


def known_before(number: int, history: History | None) -> tuple[frozenset[str], str]:
    """The answers of earlier days, and a notice. No later day gets past this."""
    earlier = [word for day, word in by_number(history).items() if day < number]
    unknown = number - len(earlier)
    notice = (
        f"Puzzle {number:,} of {day_of(number)}: {counted(len(earlier), 'earlier answer')} known, "
        f"{counted(unknown, 'day')} unknown."
    )
    return frozenset(earlier), coded(
        "unknown-days" if unknown else "known-days",
        notice,
        " `wordle past update` fetches them." * bool(unknown),
    )
