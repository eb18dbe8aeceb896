"""The player's one SQLite file. Each use is a transaction, so a kill loses nothing finished."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bestguess.common.errors import InputError, reason
from bestguess.common.storage import player_file

VERSION = 2
_APPLICATION = int.from_bytes(b"bgss")
_WAIT_SECONDS = 30  # for another process's write
_SCHEMA = (
    "CREATE TABLE past (puzzle INTEGER PRIMARY KEY, answer TEXT NOT NULL)",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player TEXT NOT NULL,
        puzzle INTEGER,
        mode TEXT NOT NULL,
        feedback TEXT NOT NULL,
        guesses TEXT NOT NULL,
        answer TEXT,
        lang TEXT,
        grade TEXT,
        UNIQUE (player, puzzle)
    )""",
    f"PRAGMA application_id = {_APPLICATION}",
)
_SINCE_VERSION_1 = (
    "TABLE last_import (place TEXT NOT NULL, key INTEGER NOT NULL, old TEXT, new TEXT NOT NULL)",
    """TABLE practice (
        rows TEXT NOT NULL,
        mode TEXT NOT NULL,
        habit TEXT NOT NULL,
        day TEXT NOT NULL,
        passed INTEGER NOT NULL,
        PRIMARY KEY (rows, mode)
    )""",
)


@contextmanager
def opened(writing: bool = False) -> Iterator[sqlite3.Connection]:
    """Reading creates nothing. A file that is damaged, foreign or newer is never written."""
    path = player_file()
    try:
        if writing:
            path.parent.mkdir(parents=True, exist_ok=True)
        exists = writing or (path.exists() and path.stat().st_size > 0)
        target = path if exists else ":memory:"
        with closing(sqlite3.connect(target, timeout=_WAIT_SECONDS, isolation_level=None)) as store:
            store.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            _prepare(store, path, writing)
            yield store
            if store.in_transaction:
                store.execute("COMMIT")
    except (OSError, sqlite3.OperationalError) as error:
        raise InputError(f"cannot use {path}: {reason(error)}") from None
    except UnicodeEncodeError as error:
        raise InputError(f"{error.object[:60]} is not text that can be stored") from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, reason(error)) from None


def _damaged(path: Path, why: str) -> InputError:
    return InputError(f"{path} is damaged ({why}). It is untouched: restore it, or move it away")


def _prepare(store: sqlite3.Connection, path: Path, writing: bool) -> None:
    application, version, tables = (
        store.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "schema_version")
    )
    if not (application or version or tables):
        for statement in _SCHEMA:
            store.execute(statement)
    elif version > VERSION:
        raise InputError(
            f"{path} is version {version}, from a later release; this one reads version {VERSION}"
        )
    elif application != _APPLICATION:
        raise _damaged(path, "it is another program's")
    elif store.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise _damaged(path, "it fails SQLite's check")
    if version < VERSION:
        # Reading leaves the file as it was, so its new tables are then temporary.
        for table in _SINCE_VERSION_1:
            store.execute(f"CREATE {'' if writing else 'TEMP'} {table}")
        if writing:
            store.execute(f"PRAGMA user_version = {VERSION}")
