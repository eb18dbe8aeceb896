"""The journal's own export, written and read. docs/formats.md describes it."""

import json
import os
import re
import sqlite3
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from bestguess.common.errors import InputError, check_range, counted, quoted
from bestguess.common.options import FilePath
from bestguess.common.serialise import to_json
from bestguess.common.storage import check_output, parse_json, read_text, write_atomically
from bestguess.engine.treefile import check_header, field
from bestguess.player.answers import added_answers, known_answers
from bestguess.player.daily import NYT, DailyGame, daily_games
from bestguess.player.journal import (
    Entry,
    Journal,
    games,
    merged_names,
    player_name,
    stored_entries,
)
from bestguess.player.store import opened
from bestguess.player.tries import Tried, tried
from bestguess.wordle.core.history import day_of, puzzle_number
from bestguess.wordle.core.rules import MAX_LENGTH, MAX_ROWS, MIN_LENGTH, score
from bestguess.words.spelling import is_word

FORMAT, VERSION = "bestguess-journal", 3
_OTHER_FORMATS = (".csv", ".tsv", ".xls", ".xlsx", ".html", ".pdf", ".png", ".svg", ".sqlite")
_TRIED = r"(\w{2,15}:[BYG]{2,15} ?){1,5}\|(normal|hard)\|[a-z]{1,20}\|\d{4}-\d\d-\d\d"


@dataclass(frozen=True)
class Export:
    """The content of an export, checked. `past` has each daily game's added answers."""

    entries: list[Entry]
    daily_games: list[DailyGame]
    past: dict[str, dict[date, str]]
    practice: list[Tried]
    merged: dict[str, str]


def export_games(file: FilePath) -> Journal:
    """Write the whole journal for `import_games` to read, and return its games.

    A file that exists is replaced only if it is an export that holds nothing the journal lacks.
    """
    check_output(file)
    if os.fspath(file).lower().endswith(_OTHER_FORMATS):
        cause = f"an export is JSON, so {file} should end in .json"
        raise InputError(cause, remedy="; journal list --csv writes a table")
    if os.path.isfile(file) and os.path.getsize(file):
        try:
            _check_replaceable(from_export(parse_json(read_text(file), "it")))
        except InputError as error:
            advice = "Export to another file, or move this one away"
            raise InputError(f"{file} was not replaced: {error}. {advice}") from None
    write_atomically(file, export_text())
    return games(game=None)


def _check_replaceable(export: Export) -> None:
    with opened() as store:
        stored = stored_entries(store)
        answers = {game: known_answers(store, game) for game in export.past}
    by_identity = {entry.identity: entry for entry in stored}
    # An undated game may have been given its day since, and a merged one its player's name.
    by_words = {(e.game, e.guesses, e.answer) for e in stored if e.guesses}

    def is_kept(entry: Entry) -> bool:
        if own := by_identity.get(entry.identity):
            return own.agrees_with(entry) and own.detail >= entry.detail
        return not entry.is_dated and (entry.game, entry.guesses, entry.answer) in by_words

    if lacking := sum(not is_kept(entry) for entry in export.entries):
        raise InputError(f"it holds {counted(lacking, 'game')} that the journal lacks")
    if lacking := sum(len(days.keys() - answers[game]) for game, days in export.past.items()):
        raise InputError(f"it holds {counted(lacking, 'past answer')} that the journal lacks")


def export_text() -> str:
    """Return the whole journal as the JSON of an export."""
    with opened() as store:
        content = {
            "format": FORMAT,
            "version": VERSION,
            "games": stored_entries(store),
            "past": added_answers(store, NYT),
            "practice": tried(store, None),
            "daily_games": _other_games(store),
            "merged": merged_names(store),
        }
    return json.dumps(to_json(content), ensure_ascii=False) + "\n"


def _other_games(store: sqlite3.Connection) -> list[dict[str, Any]]:
    """Return the daily games that the player started or added answers to, but for the NYT's."""
    others = []
    for game in daily_games(store).values():
        days = added_answers(store, game.name)
        if not game.is_nyt and (days or game.first_day is None):
            facts = {key: getattr(game, key) for key in ("name", "title", "lang", "length")}
            others.append(facts | {"past": days})
    return others


def is_export(content: Any) -> bool:
    """Return whether a file's JSON is an export, even a damaged one."""
    if not isinstance(content, dict):
        return False
    return content.get("format") == FORMAT or {"version", "games", "past"} <= content.keys()


def from_export(content: Any) -> Export:
    """Return the content of an export of any version, or refuse the whole of it."""
    check_header(content, FORMAT, VERSION, oldest=1)
    content = {"practice": [], "daily_games": [], "merged": {}} | content
    entries, daily, past = [], [], {NYT: _answers(content, 5)}
    for number, game in enumerate(field(content, "games", list), 1):
        try:
            entries.append(_entry(game))
        except InputError as error:
            raise error.at(f"game {number}") from None
    for game in field(content, "daily_games", list):
        name, title = (player_name(field(game, key, str)) for key in ("name", "title"))
        check_range("the length of a word", field(game, "length", int), MIN_LENGTH, MAX_LENGTH)
        daily.append(DailyGame(name, title, field(game, "lang", str | None), game["length"]))
        past[name] = _answers(game, game["length"])
    names = field(content, "merged", dict)
    merged = {player_name(name): player_name(field(names, name, str)) for name in names}
    merged.pop("", None)
    return Export(entries, daily, past, [*map(_tried, field(content, "practice", list))], merged)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(f"{quoted(text)} is no date") from None


def _answers(record: Any, length: int) -> dict[date, str]:
    days = field(record, "past", dict)
    for day in days:
        answer = field(days, day, str)
        if not is_word(answer) or len(answer) != length or answer != answer.lower():
            raise InputError(f"the answer of {quoted(day)} is damaged")
    return {_day(day): answer for day, answer in days.items()}


def _tried(one: Any) -> Tried:
    rows, mode, habit, day = (field(one, key, str) for key in ("rows", "mode", "habit", "day"))
    if not re.fullmatch(_TRIED, f"{rows}|{mode}|{habit}|{day}"):
        raise InputError("its practice is damaged")
    game = field(one, "game", str | None) or NYT
    return Tried(rows, mode, habit, day, field(one, "passed", bool), game)


def _entry(game: Any) -> Entry:
    grid, words = (tuple(map(str, field(game, key, list))) for key in ("feedback", "guesses"))
    answer, puzzle = field(game, "answer", str | None), field(game, "puzzle", int | None)
    check_range("the number of rows", len(grid), 1, MAX_ROWS)
    sound = all(re.fullmatch(f"[BYG?]{{{MIN_LENGTH},{MAX_LENGTH}}}", row) for row in grid)
    if words:
        sound = bool(answer) and all(is_word(w) and len(w) == len(answer) for w in (*words, answer))
        sound = sound and grid == tuple(score(word, answer) for word in words)
    else:
        sound = sound and (answer is None or (is_word(answer) and len(answer) == len(grid[0])))
    if not sound or field(game, "mode", str) not in ("normal", "hard"):
        raise InputError("its rows, words and mode do not agree")
    number = None if puzzle is None else puzzle_number(puzzle)
    name, lang = player_name(field(game, "player", str)), field(game, "lang", str | None)
    entry = Entry(
        0, name, number, game["mode"], grid, words, answer, lang, _grade(game, len(words))
    )
    daily, day = field(game, "game", str | None) or NYT, field(game, "date", str | None)
    if daily == NYT:
        return replace(entry, date=None if number is None else str(day_of(number)))
    return replace(entry, game=daily, date=day and str(_day(day)))


def _grade(game: Any, rows: int) -> dict[str, Any] | None:
    if (grade := field(game, "grade", dict | None)) is None:
        return None
    figures = {key: field(grade, key, int | float) for key in ("skill", "luck", "engine")}
    if not all(0 <= figure <= MAX_ROWS for figure in figures.values()):
        raise InputError("its grade is damaged")
    figures["causes"] = [player_name(str(cause)) for cause in field(grade, "causes", list)]
    if "slips" in grade:
        kinds = {"row": int, "cause": str, "lost": int | float, "best": str}
        slips = [{k: field(s, k, t) for k, t in kinds.items()} for s in field(grade, "slips", list)]
        if not all(0 < s["row"] <= rows and 0 <= s["lost"] <= MAX_ROWS for s in slips) or not all(
            is_word(s["cause"]) and is_word(s["best"]) for s in slips
        ):
            raise InputError("its grade is damaged")
        figures["slips"] = slips
    return {
        key: value for key, value in grade.items() if isinstance(value, int | float | str)
    } | figures
