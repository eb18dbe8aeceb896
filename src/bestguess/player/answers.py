"""`past`: the NYT's answers by date, as far as this player knows them."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from bestguess.common.errors import InputError, counted, examples
from bestguess.common.results import Result
from bestguess.common.storage import FilePath
from bestguess.player.store import opened
from bestguess.wordle.core.history import (
    FIRST_DAY,
    Puzzle,
    by_number,
    day_of,
    puzzle_number,
    puzzle_range,
)
from bestguess.words.reading.wordfile import Column, read_words
from bestguess.words.spelling import Spelling

_ENOUGH_TO_JUDGE = 3  # known days, by which a file can be told to follow another schedule


@dataclass(frozen=True)
class Past(Result):
    """`missing` counts the unknown days before today. `answers` is what `history=` takes."""

    days: int
    first: str
    last: str
    missing: int
    added: int = 0
    removed: int = 0
    conflicts: tuple[str, ...] = ()  # the days on which a file disagreed
    interrupted: bool = False
    notices: tuple[str, ...] = ()
    answers: Mapping[date, str] = field(default_factory=dict, repr=False)


def _won(store: sqlite3.Connection) -> dict[int, str]:
    """A won game's answer is read from the journal, so removing a mistake removes that too."""
    games = store.execute(
        "SELECT puzzle, answer, guesses FROM games WHERE puzzle IS NOT NULL AND guesses != ''"
    )
    return {number: answer for number, answer, guesses in games if guesses.split()[-1] == answer}


def _added(store: sqlite3.Connection) -> dict[int, str]:
    return dict(store.execute("SELECT puzzle, answer FROM past"))


def known_answers(store: sqlite3.Connection) -> dict[int, str]:
    return _won(store) | by_number(None) | _added(store)


def missing_days(known: Mapping[int, str]) -> list[int]:
    return [number for number in range(puzzle_number("today")) if number not in known]


def past() -> Past:
    """The bundled snapshot, with all that has been added, fetched or won since."""
    with opened() as store:
        known = known_answers(store)
    answers = {day_of(number): known[number] for number in sorted(known)}
    first, last = str(min(answers)), str(max(answers))
    return Past(len(answers), first, last, len(missing_days(known)), answers=answers)


def merge(
    store: sqlite3.Connection, days: Iterable[tuple[int, str]], firm: Mapping[int, str]
) -> tuple[int, list[int]]:
    """Returns how many days were new, and those that were left out for disagreeing with `firm`."""
    known, firm, conflicts = set(known_answers(store)), dict(firm), []
    before = len(known)
    for number, answer in days:
        if firm.setdefault(number, answer) == answer:
            store.execute("REPLACE INTO past VALUES (?, ?)", (number, answer))
            known.add(number)
        else:
            conflicts.append(number)
    return len(known) - before, conflicts


def restore(store: sqlite3.Connection, days: Iterable[tuple[int, str]]) -> list[int]:
    """An export's days may be corrections of the snapshot, so only this player's own stand firm."""
    bundled = by_number(None)
    won = {number: answer for number, answer in _won(store).items() if number not in bundled}
    return merge(store, days, won | _added(store))[1]


def add_past(file: FilePath, *, column: Column = None, overrule: bool = False) -> Past:
    """Merge a file of dated answers. A day that disagrees is kept as it was, unless overruled."""
    listed = read_words(file, Spelling(), column).of_length(5)
    if not (days := listed.days()):
        raise InputError(f"{listed.name} has no dates: write a day a line, as in 2030-03-03,birth")
    if early := [day for day, _ in days if day < FIRST_DAY]:
        raise InputError(f"{listed.name}: {early[0]} is before the first puzzle, {FIRST_DAY}")
    given = [(puzzle_number(day), word) for day, word in days]
    with opened(writing=True) as store:
        known = known_answers(store)
        shared = [(number, word) for number, word in given if number in known]
        numbers = [number for number, word in shared if known[number] != word]
        if not overrule and len(shared) >= _ENOUGH_TO_JUDGE and 2 * len(numbers) > len(shared):
            raise InputError(
                f"{listed.name} disagrees on {len(numbers):,} of the {len(shared):,} days that are "
                "known, so it may be another game's. Nothing was added; --overrule trusts it"
            )
        added, refused = merge(store, given, {} if overrule else known)
    numbers = sorted({*numbers, *refused})
    conflicts = tuple(str(day_of(number)) for number in numbers)
    outcome = (
        "the file's answer stands" if overrule else "the known one stays, unless you --overrule it"
    )
    which = f"{counted(len(conflicts), 'day')} ({examples(conflicts)})"
    notice = f"{listed.name} disagrees on {which}; {outcome}."
    notices = listed.notices + (notice,) * bool(conflicts)
    return replace(past(), added=added, conflicts=conflicts, notices=notices)


def remove_past(days: Puzzle) -> Past:
    """Forget what was added or fetched for a day, or for the days `FROM..TO`."""
    numbers = puzzle_range(
        str(days) if ".." in str(days) else f"{puzzle_number(days)}..{puzzle_number(days)}"
    )
    with opened(writing=True) as store:
        query = "DELETE FROM past WHERE puzzle BETWEEN ? AND ?"
        removed = store.execute(query, (numbers[0], numbers[-1])).rowcount
        left = sum(number in numbers for number in known_answers(store))
    notice = f"{counted(left, 'day')} of those will stay known, from the snapshot or a won game."
    return replace(past(), removed=removed, notices=(notice,) * bool(left))
