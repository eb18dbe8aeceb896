"""The player's one SQLite file. Each use is a transaction, so a kill loses nothing finished."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from bestguess.common.errors import InputError, reason
from bestguess.common.storage import player_file
from bestguess.wordle.core.history import day_of

VERSION = 3
_APPLICATION = int.from_bytes(b"bgss")
_WAIT_SECONDS = 30  # for another process's write
# docs/formats.md describes these. `changes` holds rows of the others, in their columns' order.
_TABLES = {
    "games": """
        id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT NOT NULL, puzzle INTEGER,
        mode TEXT NOT NULL, feedback TEXT NOT NULL, guesses TEXT NOT NULL, answer TEXT, lang TEXT,
        grade TEXT, game TEXT NOT NULL, date TEXT,
        UNIQUE (game, player, puzzle), UNIQUE (game, player, date)""",
    "past": """
        game TEXT NOT NULL, date TEXT NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (game, date)""",
    "practice": """
        rows TEXT NOT NULL, mode TEXT NOT NULL, habit TEXT NOT NULL, day TEXT NOT NULL,
        passed INTEGER NOT NULL, game TEXT NOT NULL, PRIMARY KEY (game, rows, mode)""",
    "daily_games": "name TEXT PRIMARY KEY, title TEXT NOT NULL, lang TEXT, length INTEGER NOT NULL",
    "merged": "name TEXT PRIMARY KEY, player TEXT NOT NULL",
    "changes": "id INTEGER PRIMARY KEY, kind TEXT NOT NULL, rows TEXT NOT NULL",
}


@contextmanager
def opened(writing: bool = False) -> Iterator[sqlite3.Connection]:
    """Open the player's file for one transaction.

    Reading creates and changes nothing. A file that is damaged, foreign or newer is never written.
    """
    path = player_file()
    try:
        if writing:
            path.parent.mkdir(parents=True, exist_ok=True)
        exists = writing or (path.exists() and path.stat().st_size > 0)
        with ExitStack() as stack:
            store = stack.enter_context(_connect(path if exists else ":memory:"))
            store.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if _checked_version(store, path) < VERSION:
                if exists and not writing:  # a reader upgrades a copy
                    file, store = store, stack.enter_context(_connect(":memory:"))
                    file.backup(store)
                _upgrade(store)
            yield store
            if store.in_transaction:
                store.execute("COMMIT")
    except (OSError, sqlite3.OperationalError) as error:
        raise InputError(f"cannot use {path}: {reason(error)}") from None
    except UnicodeEncodeError as error:
        raise InputError(f"{error.object[:60]} is not text that can be stored") from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, reason(error)) from None


def insert(store: sqlite3.Connection, table: str, rows: list[Any], clash: str = "IGNORE") -> None:
    """Add whole rows to a table. `clash` is what SQLite does with a row whose key is taken."""
    if rows:
        places = ", ".join("?" * len(rows[0]))
        store.executemany(f"INSERT OR {clash} INTO {table} VALUES ({places})", rows)


def _connect(target: Path | str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(target, timeout=_WAIT_SECONDS, isolation_level=None))


def _damaged(path: Path, why: str) -> InputError:
    return InputError(f"{path} is damaged ({why}). It is untouched: restore it, or move it away")


def _checked_version(store: sqlite3.Connection, path: Path) -> int:
    """Return the file's version, which is 0 for a new one."""
    application, version, tables = (
        int(store.execute(f"PRAGMA {name}").fetchone()[0])
        for name in ("application_id", "user_version", "schema_version")
    )
    if not (application or version or tables):
        return 0
    if version > VERSION:
        raise InputError(
            f"{path} is version {version}, from a later release; this one reads version {VERSION}"
        )
    if application != _APPLICATION:
        raise _damaged(path, "it is another program's")
    if store.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise _damaged(path, "it fails SQLite's check")
    return version


def _upgrade(store: sqlite3.Connection) -> None:
    """Make the tables, and move into them the rows of version 1 or 2, which are all the NYT's."""
    old: dict[str, list[Any]] = {"games": [], "past": [], "practice": [], "last_import": []}
    for (table,) in store.execute("SELECT name FROM sqlite_master").fetchall():
        if table in old:
            old[table] = store.execute(f"SELECT * FROM {table}").fetchall()
            store.execute(f"DROP TABLE {table}")
    for table, columns in _TABLES.items():
        store.execute(f"CREATE TABLE {table} ({columns})")
    for table in ("games", "past", "practice"):
        insert(store, table, [_upgraded(table, row) for row in old[table]], "ABORT")
    change: dict[str, dict[str, list[Any]]] = {}
    for table, _, *versions in old["last_import"]:
        rows = change.setdefault(table, {"before": [], "after": []})
        for side, row in zip(rows, map(json.loads, versions), strict=True):
            if row:
                rows[side].append(_upgraded(table, row))
    if change:
        insert(store, "changes", [(None, "import", json.dumps(change))])
    store.execute(f"PRAGMA application_id = {_APPLICATION}")
    store.execute(f"PRAGMA user_version = {VERSION}")


def _upgraded(table: str, row: Any) -> tuple[Any, ...]:
    if table == "past":
        return "nyt", str(day_of(row[0])), row[1]
    if table == "games":
        return *row, "nyt", None if row[2] is None else str(day_of(row[2]))
    return *row, "nyt"
