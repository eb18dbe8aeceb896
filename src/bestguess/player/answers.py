"""`past`: the NYT's answers by date, as far as this player knows them."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from bestguess.common.errors import InputError, counted, examples
from bestguess.common.results import Result
from bestguess.common.storage import FilePath
from bestguess.player.store import opened
from bestguess.wordle.core.history import FIRST_DAY, by_number, day_of, puzzle_number
from bestguess.words.reading.wordfile import Column, read_words
from bestguess.words.spelling import Spelling


@dataclass(frozen=True)
class Past(Result):
    """`missing` counts the unknown days before today. `answers` is what `history=` takes."""

    days: int
    first: str
    last: str
    missing: int
    added: int = 0
    conflicts: tuple[str, ...] = ()  # the days on which a file disagreed
    interrupted: bool = False
    notices: tuple[str, ...] = ()
    answers: Mapping[date, str] = field(default_factory=dict, repr=False)


def known_answers(store: sqlite3.Connection) -> dict[int, str]:
    """A won game's answer is read from the journal, so removing a mistake removes that too."""
    won = store.execute(
        "SELECT puzzle, answer FROM games WHERE puzzle IS NOT NULL AND guesses LIKE '%' || answer"
    )
    return dict(won) | by_number(None) | dict(store.execute("SELECT puzzle, answer FROM past"))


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
    store: sqlite3.Connection, days: Iterable[tuple[int, str]], overrule: bool = False
) -> tuple[int, list[int]]:
    """Returns how many days were new, and those that disagree with what was known."""
    known, added, conflicts = known_answers(store), 0, []
    for number, answer in days:
        disagrees, added = known.get(number, answer) != answer, added + (number not in known)
        conflicts += [number] * disagrees
        if overrule or not disagrees:
            store.execute("REPLACE INTO past VALUES (?, ?)", (number, answer))
            known[number] = answer
    return added, conflicts


def add_past(file: FilePath, *, column: Column = None, overrule: bool = False) -> Past:
    """Merge a file of dated answers. A day that disagrees is kept as it was, unless overruled."""
    listed = read_words(file, Spelling(), column).of_length(5)
    if not (days := listed.days()):
        raise InputError(f"{listed.name} has no dates: write a day a line, as in 2030-03-03,birth")
    if early := [day for day, _ in days if day < FIRST_DAY]:
        raise InputError(f"{listed.name}: {early[0]} is before the first puzzle, {FIRST_DAY}")
    with opened(writing=True) as store:
        added, numbers = merge(store, [(puzzle_number(day), word) for day, word in days], overrule)
    conflicts = tuple(str(day_of(number)) for number in numbers)
    outcome = (
        "the file's answer stands" if overrule else "the known one stays, unless you --overrule it"
    )
    which = f"{counted(len(conflicts), 'day')} ({examples(conflicts)})"
    notice = f"{listed.name} disagrees on {which}; {outcome}."
    notices = listed.notices + (notice,) * bool(conflicts)
    return replace(past(), added=added, conflicts=conflicts, notices=notices)
