"""`journal import`: many games at once, from shares, a chat, a log or an export."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from bestguess.common.errors import InputError, counted, quoted
from bestguess.common.storage import FilePath, parse_json, read_text
from bestguess.player.answers import known_answers, restore
from bestguess.player.exchange import from_export, practice_of
from bestguess.player.journal import (
    CAP,
    Added,
    Entry,
    Journal,
    answer_of,
    games,
    is_ahead,
    player_name,
    record,
    tally,
)
from bestguess.player.practice import Tried, keep
from bestguess.player.store import opened
from bestguess.wordle.core.history import puzzle_number
from bestguess.wordle.core.rules import score
from bestguess.wordle.reading.chats import Message, from_lines, from_records
from bestguess.wordle.reading.logs import logged_games
from bestguess.wordle.reading.share import UNKNOWN, Share, shares_in
from bestguess.words.spelling import Spelling

Found = tuple[str, Entry | str]  # a place, and the game there or why it is skipped
_AHEAD = "its puzzle is still to come"
# Under a fence or a comment too: read as lines, its keys would pass for speakers.
_JSON = re.compile(r'\s*((```|//|#).*\n\s*)*(\[\s*)?\{\s*"')


def import_games(file: FilePath, *, player: str | None = None, dry_run: bool = False) -> Added:
    """Add the games of a file. A bad share is skipped, but a damaged export adds nothing.

    `player` names whose unsigned shares these are, and picks that player out of a chat.
    `dry_run` says what would be added.
    """
    return import_text(read_text(file), str(file), player, dry_run)


def import_text(
    text: str, source: str, player: str | None = None, dry_run: bool = False, me: str = ""
) -> Added:
    """`me` is the speaker whose games are the journal's own."""
    name, notices = player_name(player), list[str]()
    with opened() as store:
        answers = known_answers(store)
    try:
        found, days, practice = _read(text, answers, notices)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    skipped, chosen = defaultdict[str, list[str]](list), list[tuple[str, Entry]]()
    for place, game in found:
        if isinstance(game, str):
            skipped[game].append(place)
        elif not name or game.player in ("", name):
            owner = name or ("" if game.player == me else game.player)
            chosen.append((place, replace(game, player=owner)))
    with opened(writing=True) as store:
        before = _rows(store)
        conflicts = restore(store, days)
        added, clashes = record(store, (game for _, game in chosen))
        for one in practice:
            keep(store, one)
        _keep_for_undo(store, before)
        if dry_run:
            store.execute("ROLLBACK")
    clashing = set(map(id, clashes))
    for place, game in chosen:
        if id(game) in clashing:
            skipped["at odds with the journal's game of that puzzle"].append(place)
    notices += [f"Skipped {', '.join(places)}: {why}." for why, places in skipped.items()]
    if conflicts:
        which = counted(len(conflicts), "day")
        notices.append(f"Kept the known answers of {which} on which the export differs.")
    return tally(added, len(found), tuple(notices))


def _read(
    text: str, answers: Mapping[int, str], notices: list[str]
) -> tuple[list[Found], list[tuple[int, str]], list[Tried]]:
    messages: list[Message]
    if _JSON.match(text):
        content = parse_json(text, "the export")
        if isinstance(content, dict) and ("format" in content or "past" in content):
            entries, days = from_export(content)
            games: list[Found] = [(f"game {n}", entry) for n, entry in enumerate(entries, 1)]
            return games, days, practice_of(content)
        if '"gamesPlayed"' in text:
            raise InputError("these are the NYT's statistics, which hold totals and no games")
        messages = from_records(content)
    else:
        messages = list(from_lines(text))
    shares = [share for message in messages for share in shares_in(message, 5)]
    _check_names(shares)
    notices += [
        f"Check {s.place}: after {quoted(s.prefix)}, Wordle {s.puzzle} may be another game's."
        for s in shares
        if s.prefix and s.puzzle is not None
    ]
    # A puzzle goes to the first game that claims it, so doubtful ones come last.
    found = [(s.place, _shared(s)) for s in sorted(shares, key=lambda share: bool(share.prefix))]
    if not (found := found or list(_logged(text, answers))):
        raise InputError("it has no row of 5 coloured squares, no score, and no dated words")
    return found, [], []


def _check_names(shares: list[Share]) -> None:
    """One person has one game a day."""
    first: dict[int, Share] = {}
    for share in shares:
        if share.puzzle is not None and not (share.speaker or share.prefix or share.problem):
            other = first.setdefault(share.puzzle, share)
            known = UNKNOWN not in other.grid[0] + share.grid[0]
            if len(other.grid) != len(share.grid) or (known and other.grid != share.grid):
                raise InputError(
                    f"{other.place} and {share.place} are different games of puzzle "
                    f"{share.puzzle:,}, so this is several people's, and their names cannot be "
                    "read. Nothing was added: write each name before its share, as in Ann: Wordle"
                )


def _shared(share: Share) -> Entry | str:
    if share.puzzle is None:
        return "another game's, or with no Wordle number"
    if share.problem or is_ahead(share.puzzle):
        return share.problem or _AHEAD
    mode = "hard" if share.hard else "normal"
    return Entry(0, player_name(share.speaker), share.puzzle, mode, share.grid)


def _logged(text: str, answers: Mapping[int, str]) -> Iterator[Found]:
    for place, puzzle, words in logged_games(text):
        try:
            number, named = puzzle_number(puzzle), words.pop() if len(words) == CAP + 1 else None
            answer = answer_of(words, named, number, answers, Spelling())
            grid = tuple(score(word, answer) for word in words)
            game = Entry(0, "", number, "normal", grid, tuple(words), answer)
            yield place, _AHEAD if is_ahead(number) else game
        except InputError as error:
            yield place, str(error).partition(": check")[0]


def _rows(store: sqlite3.Connection) -> dict[tuple[str, int], Any]:
    """Grades are left out, since they come later and can be made again."""
    rows = {("past", row[0]): row for row in store.execute("SELECT * FROM past")}
    return rows | {("games", r[0]): (*r[:-1], None) for r in store.execute("SELECT * FROM games")}


def _keep_for_undo(store: sqlite3.Connection, before: Mapping[tuple[str, int], Any]) -> None:
    changes = [
        (*key, json.dumps(before.get(key)), json.dumps(row))
        for key, row in _rows(store).items()
        if before.get(key) != row
    ]
    if changes:
        store.execute("DELETE FROM last_import")
        store.executemany("INSERT INTO last_import VALUES (?, ?, ?, ?)", changes)


def undo_import() -> Journal:
    """Take back the last import that changed anything. What was edited since stays."""
    with opened(writing=True) as store:
        changes, now = store.execute("SELECT * FROM last_import").fetchall(), _rows(store)
        if not changes:
            raise InputError("there is no import to take back")
        for place, key, old, new in changes:
            if json.dumps(now.get((place, key))) == new:  # so `place` is one of our tables
                store.execute(f"DELETE FROM {place} WHERE rowid = ?", (key,))
                if row := json.loads(old):
                    store.execute(f"INSERT INTO {place} VALUES ({','.join('?' * len(row))})", row)
        store.execute("DELETE FROM last_import")
    return games()
