"""Daily games: the NYT's Wordle, its kin in other languages, and any that the player names."""

import re
import sqlite3
import unicodedata
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bestguess.common.errors import InputError, examples, printable, quoted
from bestguess.player.store import insert, opened
from bestguess.wordle.core.history import FIRST_DAY, Puzzle, day_of, puzzle_number
from bestguess.words.spelling import Spelling

NYT = "nyt"


@dataclass(frozen=True)
class DailyGame:
    """A game that sets one puzzle a day.

    Attributes:
        name: What `game=` and `--game` call it.
        title: What it calls itself.
        lang: The language of its words. None is English.
        length: The length of its words.
        first_day: The day of its puzzle 0. Where that is unknown, a number gives no date.
        headers: Other titles that its shares have.
    """

    name: str
    title: str
    lang: str | None = None
    length: int = 5
    first_day: date | None = None
    headers: tuple[str, ...] = ()

    @property
    def is_nyt(self) -> bool:
        return self.name == NYT

    def locate(self, puzzle: Puzzle) -> tuple[int | None, date | None]:
        """Return the number and the day of a puzzle, given either, as far as they are known."""
        number = puzzle_number(puzzle)
        if re.fullmatch(r"\s*#?\d\d?[,.]?\d{0,3}\s*", str(puzzle)):
            return number, self.first_day and self.first_day + timedelta(number)
        day = day_of(number)
        if self.first_day and day < self.first_day:
            raise InputError(f"{day} is before the first puzzle of {self.title}")
        return (day - self.first_day).days if self.first_day else None, day

    def is_titled(self, title: str) -> bool:
        """Return whether a share's header, which may start with a remark, names this game."""
        words = _words(title)
        endings = {"".join(words[start:]) for start in range(len(words))}
        return any(
            "".join(_words(own)) in endings for own in (self.name, self.title, *self.headers)
        )


_KNOWN = (
    DailyGame(NYT, "Wordle", first_day=FIRST_DAY),
    DailyGame("termo", "Termo", "pt", 5, date(2022, 1, 2), ("term.ooo",)),
    DailyGame("le-mot", "Le Mot", "fr", 5, date(2022, 1, 9), ("@WordleFR",)),
    DailyGame("palabra", "La palabra del día", "es", 5, date(2022, 1, 6), ("Wordle (ES)",)),
    DailyGame("woordle", "Woordle", "nl", 5, FIRST_DAY),
    DailyGame("woerdl", "Wördl", "de", 5, FIRST_DAY),
)


def _words(title: str) -> list[str]:
    """Return the words of a title, in lower case and without accents."""
    letters = unicodedata.normalize("NFD", title.lower())
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters))


def daily_games(store: sqlite3.Connection) -> dict[str, DailyGame]:
    """Return the known games, and those that the player has started, by name."""
    started = (DailyGame(*row) for row in store.execute("SELECT * FROM daily_games"))
    return {game.name: game for game in (*_KNOWN, *started)}


def find_game(store: sqlite3.Connection, name: str) -> DailyGame | None:
    """Return the game with a name or a title, however its case, accents and spaces are typed."""
    games, typed = daily_games(store).values(), "".join(_words(name))
    named = [game for game in games if "".join(_words(game.name)) == typed]
    titled = [game for game in games if "".join(_words(game.title)) == typed]
    return next(iter(named + titled), None)


def daily_game(name: str = NYT) -> DailyGame:
    """Return the daily game of a name, or refuse the name."""
    with opened() as store:
        if game := find_game(store, name):
            return game
        known = examples(daily_games(store), 12)
    raise InputError(f"the journal has no daily game {quoted(name)}; it knows {known}", "no-daily")


def start_game(
    store: sqlite3.Connection, name: str, lang: str | None, length: int, title: str = ""
) -> DailyGame:
    """Return the game of a name. A new name starts one, with this language and length."""
    game = find_game(store, name)
    if game is None:
        if not (words := _words(name)):
            raise InputError(f"{quoted(name)} is no name for a daily game: use letters")
        game = DailyGame("-".join(words)[:40], printable(title or name)[:60], lang, length)
    elif game.first_day is None and game.lang is None:  # its shares did not show its language
        game = replace(game, lang=lang)
    if game.first_day is None:
        insert(store, "daily_games", [(game.name, game.title, game.lang, game.length)], "REPLACE")
    if lang and not game.is_nyt and Spelling(lang).corpus != Spelling(game.lang).corpus:
        raise InputError(f"the language of {game.title} is {game.lang}, not {quoted(lang)}")
    return game
