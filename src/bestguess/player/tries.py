"""The practice positions that the player has tried."""

import sqlite3
from dataclasses import astuple, dataclass

from bestguess.player.daily import NYT


@dataclass(frozen=True)
class Tried:
    """A position's last try: the day, and whether the word was good enough."""

    rows: str
    mode: str
    habit: str
    day: str
    passed: bool
    game: str = NYT


def tried(store: sqlite3.Connection, game: str | None = NYT) -> list[Tried]:
    """Return the tries of one daily game, or with None of all, oldest first."""
    query = "SELECT * FROM practice WHERE game = coalesce(?, game) ORDER BY day, rows"
    return [
        Tried(rows, mode, habit, day, bool(passed), name)
        for rows, mode, habit, day, passed, name in store.execute(query, (game,))
    ]


def keep(store: sqlite3.Connection, one: Tried) -> None:
    """Store a try, unless the position was tried on that day or a later one."""
    store.execute(
        "INSERT INTO practice VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (game, rows, mode) DO UPDATE "
        "SET day = excluded.day, passed = excluded.passed WHERE day < excluded.day",
        astuple(one),
    )
