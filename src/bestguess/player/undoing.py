"""Taking changes back. Each is kept as the rows that it removed and the rows that it added."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from bestguess.common.errors import InputError
from bestguess.player.journal import Journal, games
from bestguess.player.store import insert, opened

Change = Literal["add", "remove", "import", "merge", "separate", "past"]
KEPT_CHANGES = 20
_TABLES = ("games", "past", "practice", "daily_games", "merged")


@dataclass(frozen=True)
class Undone(Journal):
    """The games that are left after a change was taken back.

    Attributes:
        change: The kind of that change.
    """

    change: Change


@contextmanager
def changing(kind: Change, dry_run: bool = False) -> Iterator[sqlite3.Connection]:
    """Open the player's file for a change that `undo` can take back, or for a trial of one."""
    with opened(writing=True) as store:
        before = _rows(store)
        yield store
        if dry_run:
            store.execute("ROLLBACK")
            return
        after = _rows(store)
        change = {
            table: {"before": [*rows - after[table]], "after": [*after[table] - rows]}
            for table, rows in before.items()
            if rows != after[table]
        }
        if change:
            insert(store, "changes", [(None, kind, json.dumps(change))])
            # The last import stays, however old, for `undo_import`.
            store.execute(
                "DELETE FROM changes WHERE id <= (SELECT max(id) FROM changes) - ? "
                "AND id IS NOT (SELECT max(id) FROM changes WHERE kind = 'import')",
                (KEPT_CHANGES,),
            )


def _rows(store: sqlite3.Connection) -> dict[str, set[Any]]:
    return {table: set(store.execute(f"SELECT * FROM {table}")) for table in _TABLES}


def undo() -> Undone:
    """Take back the last change: an addition, a removal, an import or a merge of players."""
    return _take_back(None)


def undo_import() -> Undone:
    """Take back the last import. What was edited since stays."""
    return _take_back("import")


def _take_back(kind: Change | None) -> Undone:
    with opened(writing=True) as store:
        query = "SELECT * FROM changes WHERE kind = coalesce(?, kind) ORDER BY id DESC"
        if not (last := store.execute(query, (kind,)).fetchone()):
            raise InputError(f"there is no {kind or 'change'} to take back")
        change = json.loads(last[2])
        for table in filter(change.__contains__, _TABLES):
            columns = [column[1] for column in store.execute(f"PRAGMA table_info({table})")]
            # A game that has only been graded since is still the same game.
            same = " AND ".join(f"{c} IS :{c}" for c in columns if c != "grade")
            added = (dict(zip(columns, row, strict=True)) for row in change[table]["after"])
            store.executemany(f"DELETE FROM {table} WHERE {same}", added)
            insert(store, table, change[table]["before"])
        # Games that were added later still need their daily game.
        for row in change.get("daily_games", {}).get("after", ()):
            if store.execute("SELECT 1 FROM games WHERE game = ?", row[:1]).fetchone():
                insert(store, "daily_games", [row])
        store.execute("DELETE FROM changes WHERE id = ?", last[:1])
    return Undone(games(game=None).games, last[1])
