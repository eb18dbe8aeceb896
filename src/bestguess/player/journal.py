"""`journal list`: the games that a player, or a group, has finished.

A game is stored under the name that it came with. Names are merged only as the games are read,
so a merge loses nothing and can be taken apart at any time.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any

from bestguess.common.errors import InputError, printable
from bestguess.common.notices import Noted, Notes, Notice
from bestguess.common.results import Record, Tabular
from bestguess.player.daily import NYT, daily_game
from bestguess.player.store import opened
from bestguess.wordle.reading.share import CAP as CAP, UNKNOWN


@dataclass(frozen=True)
class Entry:
    """One finished game.

    Attributes:
        id: Its number in the journal.
        player: Who played it. The journal's own games have no name.
        puzzle: Its number in its daily game, if that is known.
        date: Its day, as YYYY-MM-DD, if that is known.
        won: Whether it was won within six guesses.
        mode: `normal` or `hard`.
        feedback: Its rows, as G, Y and B. Where only the score is known, the tiles are `?`.
        guesses: Its words. A share has none.
        answer: Its answer. A share has none.
        lang: The language of its words. None is English.
        grade: Its figures, once `stats` has reviewed it.
        game: The name of its daily game.
    """

    id: int
    player: str
    puzzle: int | None
    date: str | None = field(default=None, kw_only=True)
    won: bool = field(init=False)
    mode: str
    feedback: tuple[str, ...]
    guesses: tuple[str, ...] = ()
    answer: str | None = None
    lang: str | None = None
    grade: dict[str, Any] | None = None
    game: str = NYT

    def __post_init__(self) -> None:
        won = set(self.feedback[-1]) == {"G"} and len(self.feedback) <= CAP
        object.__setattr__(self, "won", won)

    @property
    def score(self) -> int:
        """The number of guesses, with a loss as seven."""
        return len(self.feedback) if self.won else CAP + 1

    @property
    def is_dated(self) -> bool:
        """Whether its puzzle is known, by number or by day."""
        return self.puzzle is not None or self.date is not None

    @property
    def identity(self) -> Hashable:
        """What two records of one game have in common. A player has one game of each puzzle."""
        puzzle = self.date if self.puzzle is None else self.puzzle
        return self.game, self.player, puzzle if self.is_dated else (self.guesses, self.answer)

    @property
    def detail(self) -> int:
        """How much is known: 0 for the score, 1 for the squares too, and 2 for the words."""
        return (UNKNOWN not in self.feedback[0]) + bool(self.guesses)

    def agrees_with(self, other: "Entry") -> bool:
        """Return whether both could be records of one game."""
        facts = [((len(e.feedback), e.won), e.feedback, e.guesses) for e in (self, other)]
        shared = min(self.detail, other.detail) + 1
        return facts[0][:shared] == facts[1][:shared]

    def joined_with(self, other: "Entry") -> "Entry":
        """Return this game, with whatever another record of it adds."""
        fuller = other if other.detail > self.detail else self
        mode = "hard" if "hard" in (self.mode, other.mode) else "normal"
        is_graded = (fuller.mode, fuller.date) == (mode, self.date)  # a grade depends on both
        return replace(
            fuller,
            id=self.id,
            player=self.player,
            puzzle=self.puzzle,
            date=self.date,
            mode=mode,
            grade=fuller.grade if is_graded else None,
        )


@dataclass(frozen=True)
class Journal(Tabular, Noted):
    """Games of the journal.

    Attributes:
        games: The games, oldest first, and those with no day last.
    """

    games: tuple[Entry, ...]

    def records(self) -> list[Record]:
        return [
            {key: getattr(game, key) for key in ("id", "player", "puzzle", "date", "won")}
            | {"rows": len(game.feedback), "mode": game.mode}
            | {"guesses": " ".join(game.guesses), "answer": game.answer, "game": game.game}
            for game in self.games
        ]


def stored_entries(store: sqlite3.Connection) -> list[Entry]:
    """Return every game under the name that it came with, oldest first."""
    rows = store.execute(
        "SELECT * FROM games ORDER BY coalesce(date, puzzle) IS NULL, date, puzzle, id"
    )
    return [
        Entry(
            id,
            player.rstrip(),  # version 1 could cut a long name at a space
            puzzle,
            mode,
            tuple(grid.split()),
            tuple(words.split()),
            answer,
            lang,
            grade and json.loads(grade),
            game,
            date=day,
        )
        for id, player, puzzle, mode, grid, words, answer, lang, grade, game, day in rows
    ]


def merged_names(store: sqlite3.Connection) -> dict[str, str]:
    """Return the player whom each merged name stands for. The journal's own player is ""."""
    return dict(store.execute("SELECT name, player FROM merged ORDER BY name"))


def entries(store: sqlite3.Connection) -> list[Entry]:
    """Return every game under its player. One at odds with that player's own keeps its name."""
    stored, names = stored_entries(store), merged_names(store)
    if not names:
        return stored
    found = {entry.identity: entry for entry in stored if entry.player not in names}
    for entry in (entry for entry in stored if entry.player in names):
        merged = replace(entry, player=names[entry.player])
        own = found.setdefault(merged.identity, merged)
        if not own.agrees_with(merged):
            found[entry.identity] = entry
        elif merged.detail > own.detail:
            found[merged.identity] = merged
    order = {entry.id: place for place, entry in enumerate(stored)}
    return sorted(found.values(), key=lambda entry: order[entry.id])


def player_name(name: str | None) -> str:
    """Return a name as it is stored. Chats wrap names in invisible marks."""
    visible = "".join(c for c in name or "" if c not in "\u200e\u200f\u202a\u202c\u2068\u2069")
    return printable(" ".join(visible.split()))[:60].rstrip()


def games(*, player: str | None = None, game: str | None = NYT) -> Journal:
    """List the journal's games.

    Args:
        player: Whose games. The default is everyone's, and "" is the journal's own.
        game: Which daily game. None is all of them.
    """
    wanted = None if game is None else daily_game(game).name
    with opened() as store:
        found, names = entries(store), merged_names(store)
    if player is not None:
        name = player_name(player)
        found = [entry for entry in found if entry.player == names.get(name, name)]
    notes: Notes = ()
    if others := Counter(entry.game for entry in found if wanted not in (None, entry.game)):
        counts = ", ".join(f"{count:,} of {name}" for name, count in others.items())
        notes = (Notice(f"The journal has other games: {counts}.", "other-games", " See --game."),)
    return Journal(tuple(entry for entry in found if wanted in (None, entry.game)), notes=notes)


def no_game(id: int) -> InputError:
    return InputError(f"the journal has no game {id}", "no-game", "; journal list shows the ids")
