"""`past`: a daily game's answers by date, as far as this player knows them."""

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from bestguess.common.errors import InputError, counted, examples, quoted
from bestguess.common.notices import Noted, Notes, Notice
from bestguess.common.options import FilePath
from bestguess.common.results import Result
from bestguess.player.daily import NYT, DailyGame, daily_game, find_game, start_game
from bestguess.player.store import insert, opened
from bestguess.player.undoing import changing
from bestguess.wordle.core.history import Puzzle, snapshot, today
from bestguess.words.reading.wordfile import Column, read_words
from bestguess.words.spelling import Spelling

_ENOUGH_TO_JUDGE = 3  # known days, by which a file can be told to follow another schedule


@dataclass(frozen=True)
class Past(Result, Noted):
    """What is known of a daily game's answers.

    Attributes:
        days: How many days' answers are known.
        first: The first of those days, or "" if there is none.
        last: The last of them, or "".
        missing: How many days before today are unknown.
        added: How many days were just added.
        removed: How many were just removed.
        conflicts: The days on which a file disagreed with what was known.
        interrupted: Whether Ctrl-C stopped the fetching.
        answers: Each day's answer, as `history=` takes them.
    """

    days: int
    first: str
    last: str
    missing: int
    added: int = 0
    removed: int = 0
    conflicts: tuple[str, ...] = ()
    interrupted: bool = False
    answers: Mapping[date, str] = field(default_factory=dict, repr=False)


def _won(store: sqlite3.Connection, game: str) -> dict[date, str]:
    """A won game's answer is read from the journal, so removing a mistake removes that too."""
    query = "SELECT date, answer, guesses FROM games WHERE game = ? AND date > '' AND guesses > ''"
    rows = store.execute(query, (game,))
    return {date.fromisoformat(day): word for day, word, row in rows if row.split()[-1] == word}


def added_answers(store: sqlite3.Connection, game: str) -> dict[date, str]:
    """Return the answers that were added or fetched."""
    rows = store.execute("SELECT date, answer FROM past WHERE game = ? ORDER BY date", (game,))
    return {date.fromisoformat(day): answer for day, answer in rows}


def _bundled(game: str) -> dict[date, str]:
    return dict(snapshot()) if game == NYT else {}


def known_answers(store: sqlite3.Connection, game: str = NYT) -> dict[date, str]:
    """Return the answers that were won, bundled or added. The later of those prevail."""
    return _won(store, game) | _bundled(game) | added_answers(store, game)


def missing_days(known: Mapping[date, str], daily: DailyGame) -> list[date]:
    """Return the unknown days from the game's first, or else the first known, to yesterday."""
    first = daily.first_day or min(known, default=today())
    days = (first + timedelta(count) for count in range((today() - first).days))
    return [day for day in days if day not in known]


def past(*, game: str = NYT) -> Past:
    """Return the bundled answers of a daily game, with all that was added, fetched or won."""
    daily = daily_game(game)
    with opened() as store:
        return _summary(store, daily)


def _summary(store: sqlite3.Connection, daily: DailyGame) -> Past:
    known = dict(sorted(known_answers(store, daily.name).items()))
    first, last = str(min(known, default="")), str(max(known, default=""))
    return Past(len(known), first, last, len(missing_days(known, daily)), answers=known)


def merge(
    store: sqlite3.Connection, game: str, days: Iterable[tuple[date, str]], firm: Mapping[date, str]
) -> tuple[int, list[date]]:
    """Store answers. Return how many days were new, and those that disagreed with `firm`."""
    known, firm, conflicts = set(known_answers(store, game)), dict(firm), []
    before = len(known)
    for day, answer in days:
        if firm.setdefault(day, answer) == answer:
            insert(store, "past", [(game, str(day), answer)], "REPLACE")
            known.add(day)
        else:
            conflicts.append(day)
    return len(known) - before, conflicts


def restore(store: sqlite3.Connection, game: str, days: Mapping[date, str]) -> list[date]:
    """Store an export's answers, which may correct the bundled ones. Return the conflicts."""
    bundled = _bundled(game)
    won = {day: answer for day, answer in _won(store, game).items() if day not in bundled}
    return merge(store, game, days.items(), won | added_answers(store, game))[1]


def add_past(
    file: FilePath,
    *,
    column: Column = None,
    overrule: bool = False,
    game: str = NYT,
    lang: str | None = None,
    encoding: str | None = None,
    dry_run: bool = False,
) -> Past:
    """Merge a file of dated answers. A day that disagrees is kept as it was, unless overruled.

    Args:
        file: The answers, with their dates.
        column: The name or number of the field that holds the answers.
        overrule: Whether to trust the file where a day disagrees.
        game: Which daily game. A new name starts one.
        lang: The language of a new daily game.
        encoding: The file's encoding, which is otherwise detected.
        dry_run: Whether only to say what would be added.
    """
    with changing("past", dry_run) as store:
        found = find_game(store, game)
        spelling = Spelling(lang or (found.lang if found else None))
        listed = read_words(file, spelling, column, encoding=encoding)
        daily = start_game(store, game, lang, listed.commonest_length())
        listed = listed.of_length(daily.length)
        if not (days := listed.days()):
            raise InputError(
                f"{listed.name} has no dates: write a day a line, as in 2030-03-03,birth"
            )
        for day, _ in days:
            if daily.first_day and day < daily.first_day:
                raise InputError(
                    f"{listed.name}: {day} is before the first puzzle, {daily.first_day}"
                )
        known = known_answers(store, daily.name)
        shared = [(day, word) for day, word in days if day in known]
        differing = [day for day, word in shared if known[day] != word]
        if not overrule and len(shared) >= _ENOUGH_TO_JUDGE and 2 * len(differing) > len(shared):
            raise InputError(
                f"{listed.name} disagrees on {len(differing):,} of the {len(shared):,} days that "
                "are known, so it may be another game's. Nothing was added",
                remedy="; --overrule trusts it, and --game names another",
            )
        added, refused = merge(store, daily.name, days, {} if overrule else known)
        result = _summary(store, daily)
    conflicts, notes = tuple(map(str, sorted({*differing, *refused}))), listed.notes
    if conflicts:
        text = (
            f"{listed.name} disagrees on {counted(len(conflicts), 'day')} ({examples(conflicts)})"
        )
        stays = Notice(f"{text}; the known answer stays", remedy=", unless you --overrule it.")
        notes += (f"{text}; the file's answer stands." if overrule else stays,)
    return replace(result, added=added, conflicts=conflicts, notes=notes)


def remove_past(days: Puzzle, *, game: str = NYT) -> Past:
    """Forget what was added or fetched for a day, or for the days `FROM..TO`."""
    daily = daily_game(game)
    start, _, end = str(days).partition("..")
    first, last = daily.locate(start)[1], daily.locate(end if ".." in str(days) else start)[1]
    if not first or not last or last < first:
        raise InputError(f"{quoted(days)} is no range of days: write FROM..TO, earlier first")
    with changing("past") as store:
        query = "DELETE FROM past WHERE game = ? AND date BETWEEN ? AND ?"
        removed = store.execute(query, (daily.name, str(first), str(last))).rowcount
        result = _summary(store, daily)
    notes: Notes = ()
    if left := sum(first <= day <= last for day in result.answers):
        notes = (f"{counted(left, 'day')} of those will stay known, as bundled or won.",)
    return replace(result, removed=removed, notes=notes)
