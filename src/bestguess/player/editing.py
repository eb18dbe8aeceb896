"""Changing the journal: adding and removing games, and merging players."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from bestguess.common.errors import InputError, check_range, counted, examples, quoted
from bestguess.common.notices import Noted, Notes
from bestguess.common.results import Result
from bestguess.player.answers import known_answers
from bestguess.player.daily import NYT, DailyGame, find_game, start_game
from bestguess.player.journal import (
    CAP,
    Entry,
    Journal,
    entries,
    games,
    merged_names,
    no_game,
    player_name,
    stored_entries,
)
from bestguess.player.store import insert
from bestguess.player.undoing import changing
from bestguess.wordle.core.history import Puzzle, today
from bestguess.wordle.core.rules import (
    MAX_LENGTH,
    MAX_ROWS,
    MIN_LENGTH,
    as_words,
    check_rows,
    parse_played,
    parse_word,
    score,
)
from bestguess.wordle.reading.screenshot import Picture, pictured
from bestguess.words.spelling import Spelling


@dataclass(frozen=True)
class LeftOut:
    """The games, or lines, that an import left out for one cause.

    Attributes:
        cause: Why.
        count: How many.
        examples: The places of the first three, such as `line 4`.
    """

    cause: str
    count: int
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Added(Result, Noted):
    """What was added to the journal, or in a dry run what would be.

    Attributes:
        added: How many games are new, or gained their day, squares or words.
        skipped: How many were there already, or were left out.
        players: The added games by player. The journal's own have the name "".
        daily_games: The added games by daily game.
        left_out: What was left out, and why.
        id: The journal's number for the game, where one game was given.
    """

    added: int
    skipped: int
    players: dict[str, int] = field(default_factory=dict)
    daily_games: dict[str, int] = field(default_factory=dict)
    left_out: tuple[LeftOut, ...] = ()
    id: int | None = None


@dataclass(frozen=True)
class Players(Result, Noted):
    """The names that are merged.

    Attributes:
        merged: The player whom each name stands for. The journal's own player is "".
    """

    merged: dict[str, str]


def record(store: sqlite3.Connection, new: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Store games. Return those that are new or fuller, and those at odds with a stored one."""
    before = {entry.identity: (entry.detail, entry.mode) for entry in entries(store)}
    known, clashes = {entry.identity: entry for entry in stored_entries(store)}, []
    for entry in new:
        old = known.get(entry.identity)
        if old is None:
            known[entry.identity] = _write(store, replace(entry, id=0))
        elif not old.agrees_with(entry):
            clashes.append(entry)
        elif (joined := old.joined_with(entry)) != old:
            known[entry.identity] = _write(store, joined)
    _join_undated(store)
    return [e for e in entries(store) if before.get(e.identity) != (e.detail, e.mode)], clashes


def _write(store: sqlite3.Connection, entry: Entry) -> Entry:
    rows = " ".join(entry.feedback), " ".join(entry.guesses), entry.answer, entry.lang
    grade = entry.grade and json.dumps(entry.grade)
    row = entry.id or None, entry.player, entry.puzzle, entry.mode, *rows, grade
    insert(store, "games", [(*row, entry.game, entry.date)], "REPLACE")
    return replace(entry, id=store.execute("SELECT last_insert_rowid()").fetchone()[0])


def _join_undated(store: sqlite3.Connection) -> None:
    """Make one game of an undated one and the dated one that has its rows and its answer."""
    if not store.execute("SELECT 1 FROM games WHERE coalesce(date, puzzle) IS NULL").fetchone():
        return
    found = entries(store)
    undated = {(e.game, e.player, e.feedback, e.answer): e for e in found if not e.is_dated}
    answers = {game: known_answers(store, game) for game in {entry.game for entry in found}}
    for entry in (entry for entry in found if entry.is_dated):
        answer = entry.answer or (
            entry.date and answers[entry.game].get(date.fromisoformat(entry.date))
        )
        key = entry.game, entry.player, entry.feedback, answer
        if key in undated and entry.agrees_with(undated[key]):
            twin = undated.pop(key)
            store.execute("DELETE FROM games WHERE id = ?", (twin.id,))
            _write(store, entry.joined_with(twin))


def tally(added: Sequence[Entry], offered: int, notes: Notes) -> Added:
    """Return the counts of an addition, by player and by daily game."""
    players, daily = Counter(e.player for e in added), Counter(e.game for e in added)
    return Added(len(added), max(offered - len(added), 0), dict(players), dict(daily), notes=notes)


def locate(daily: DailyGame, puzzle: Puzzle | None) -> tuple[int | None, date | None]:
    """Return the number and the day of a puzzle that somebody can have played."""
    number, day = (None, None) if puzzle is None else daily.locate(puzzle)
    if day and day > today() + timedelta(1):  # somewhere it is tomorrow already
        raise InputError(f"the puzzle of {day} is still to come", "ahead")
    return number, day


def answer_of(words: list[str], named: str | None, known: str | None, spelling: Spelling) -> str:
    """Return a finished game's answer: the one named, the day's, or else its last guess."""
    secret = named or (len(words) >= CAP and known) or words[-1]
    secret = parse_word(secret, len(words[0]), spelling)
    if secret in words[:-1]:
        raise InputError(f"guess {words.index(secret) + 1} is the answer, so the game ended there")
    if secret != words[-1] and len(words) < CAP:
        raise InputError(f"the game is unfinished: it is neither won nor {CAP} guesses long")
    if known not in (None, secret):
        raise InputError(
            f"the answer to that day's puzzle was not {spelling.upper(secret)}: check the puzzle",
            "other-answer",
            ", or correct the day with past add --overrule",
        )
    return secret


def add_game(
    guesses: str | Sequence[str] = (),
    *,
    image: Picture | None = None,
    puzzle: Puzzle | None = None,
    answer: str | None = None,
    hard: bool = False,
    lang: str | None = None,
    player: str | None = None,
    game: str = NYT,
    replacing: int | None = None,
) -> Added:
    """Record a finished game.

    Args:
        guesses: The words that were played, with or without their colours.
        image: A screenshot, in place of the words.
        puzzle: The game's day: `today`, a date or a number.
        answer: The answer. By default it is the day's, or else the last guess.
        hard: Whether it was played in hard mode.
        lang: The language of the words, if the daily game does not give it.
        player: Who played it. The default is the journal's own player.
        game: Which daily game. A new name starts one, with this language and length.
        replacing: The id of a game that this one replaces. It stays if this one is refused.
    """
    seen, doubts = ([], ()) if image is None else pictured(image, guesses, {})
    if doubts:
        said = " ".join(map(str, doubts))
        raise InputError(f"the picture is doubtful, so type the words. {said}")
    typed = [f"{row.word}:{row.feedback}" for row in seen] or as_words(guesses)
    check_range("the number of guesses", len(typed), 1, MAX_ROWS)
    notes: Notes = ()
    with changing("add") as store:
        if replacing is not None:
            _remove(store, replacing)
        if not find_game(store, game):
            notes += (f"The journal has a new daily game, {quoted(game)}.",)
        length = len(Spelling(lang).word(re.split("[:=]", typed[0])[0]))
        check_range("the length of a word", length, MIN_LENGTH, MAX_LENGTH)
        daily = start_game(store, game, lang, length)
        spelling = Spelling(lang or daily.lang)
        # With no day, the default game takes any language and length.
        if daily.is_nyt and puzzle is not None and not (spelling.english and length == 5):
            cause = "the NYT's puzzles are English words of 5 letters"
            raise InputError(cause, "other-daily", "; name another daily game with --game")
        rows = parse_played(typed, length if daily.is_nyt else daily.length, spelling)
        words, (number, day) = [row.word for row in rows], locate(daily, puzzle)
        known = known_answers(store, daily.name).get(day) if day else None
        if rows[-1].feedback and not (rows[-1].won or answer or known):
            raise InputError("the colours show a game that was not won: name its answer")
        secret = answer_of(words, answer, known, spelling)
        check_rows(rows, secret, spelling)
        grid = tuple(score(word, secret) for word in words)
        name = player_name(player)
        played = "hard" if hard else "normal", grid, tuple(words), secret, spelling.lang
        entry = Entry(0, merged_names(store).get(name, name), number, *played, game=daily.name)
        entry = replace(entry, date=str(day) if day else None)
        if any(e.identity == entry.identity and not e.agrees_with(entry) for e in entries(store)):
            which = day if number is None else f"puzzle {number:,}"
            raise InputError(
                f"the journal has another game for {which}: remove that first", "taken"
            )
        added, _ = record(store, [entry])
        same = [e for e in entries(store) if (e.player, e.guesses) == (entry.player, entry.guesses)]
    if not added:
        notes += ("That game is in the journal already.",)
    elif secret != words[-1] and not answer:
        notes += (f"It is saved as a loss: that day's answer was {spelling.upper(secret)}.",)
    elif len(words) == CAP and not (answer or known or rows[-1].won):
        notes += ("It is saved as a win in six. If it was lost, undo that and name its answer.",)
    saved = max(same, key=lambda other: other.identity == entry.identity)
    return replace(tally(added, 1, notes), id=saved.id)


def remove_game(id: int) -> Journal:
    """Remove the game with an id, and return the games that are left."""
    with changing("remove") as store:
        _remove(store, id)
    return games(game=None)


def _remove(store: sqlite3.Connection, id: int) -> None:
    """Remove a game, and any copy of it under a merged name."""
    check_range("the id", id, 1, 2**62)
    if not (shown := next((entry for entry in entries(store) if entry.id == id), None)):
        raise no_game(id)
    names = merged_names(store)
    for entry in stored_entries(store):
        merged = replace(entry, player=names[entry.player]) if entry.player in names else entry
        if entry.id == id or (merged.identity == shown.identity and entry.agrees_with(shown)):
            store.execute("DELETE FROM games WHERE id = ?", (entry.id,))


def merge_players(player: str, *, into: str = "") -> Players:
    """Count one player's games, now and in later imports, as another's.

    Args:
        player: The name to merge, such as your own in a chat.
        into: The player whom that name stands for. The default is the journal's own.
    """
    name = player_name(player)
    with changing("merge") as store:
        target = merged_names(store).get(player_name(into), player_name(into))
        known = {entry.player for entry in stored_entries(store)} - {""}
        if name not in known | set(merged_names(store).values()) - {""}:
            has = f"; it has {examples(sorted(known), 8)}" if known else ""
            raise InputError(f"the journal has no player {quoted(player)}{has}")
        if name == target:
            raise InputError(f"{quoted(player)} and {quoted(into)} are one player already")
        store.execute("UPDATE merged SET player = ? WHERE player = ?", (target, name))
        insert(store, "merged", [(name, target)], "REPLACE")
        apart = sum(entry.player == name for entry in entries(store))
        note = (
            f"Kept {counted(apart, 'game')} under {quoted(name)}: the other's of that day differs."
        )
        return Players(merged_names(store), notes=(note,) if apart else ())


def separate_player(player: str) -> Players:
    """Give a merged name its own games back."""
    with changing("separate") as store:
        if not store.execute("DELETE FROM merged WHERE name = ?", (player_name(player),)).rowcount:
            raise InputError(f"{quoted(player)} is not merged into another player")
        return Players(merged_names(store))
