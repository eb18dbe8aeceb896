"""The journal's own export, written and read. docs/formats.md describes it."""

import json
import re
from typing import Any

from bestguess.common.errors import InputError, check_range, quoted
from bestguess.common.serialise import to_json
from bestguess.common.storage import FilePath, check_output, write_atomically
from bestguess.engine.treefile import check_header, field
from bestguess.player.journal import (
    Entry,
    Journal,
    entries,
    games,
    player_name,
)
from bestguess.player.store import opened
from bestguess.wordle.core.history import day_of, puzzle_number
from bestguess.wordle.core.rules import MAX_LENGTH, MAX_ROWS, MIN_LENGTH, score
from bestguess.words.spelling import is_word

FORMAT, VERSION = "bestguess-journal", 2


def export_games(file: FilePath) -> Journal:
    """Write every game, and the past answers that were added, for `import_games` to read."""
    check_output(file)
    write_atomically(file, export_text())
    return games()


def export_text() -> str:
    with opened() as store:
        listed, days = entries(store), store.execute("SELECT puzzle, answer FROM past").fetchall()
    past = {str(day_of(number)): answer for number, answer in days}
    content = {"format": FORMAT, "version": VERSION, "games": to_json(listed), "past": past}
    return json.dumps(content, ensure_ascii=False) + "\n"


def from_export(content: Any) -> tuple[list[Entry], list[tuple[int, str]]]:
    check_header(content, FORMAT, VERSION, oldest=1)
    found, days = [], field(content, "past", dict)
    for number, game in enumerate(field(content, "games", list), 1):
        try:
            found.append(_entry(game))
        except InputError as error:
            raise InputError(f"game {number}: {error}") from None
    for day in days:
        if not re.fullmatch("[a-z]{5}", field(days, day, str)):
            raise InputError(f"the answer of {quoted(day)} is damaged")
    return found, [(puzzle_number(day), answer) for day, answer in days.items()]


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
    return Entry(0, name, number, game["mode"], grid, words, answer, lang, _grade(game))


def _grade(game: Any) -> dict[str, Any] | None:
    if (grade := field(game, "grade", dict | None)) is None:
        return None
    figures = {key: field(grade, key, int | float) for key in ("skill", "luck", "engine")}
    if not all(0 <= figure <= MAX_ROWS for figure in figures.values()):
        raise InputError("its grade is damaged")
    return figures | {"causes": [player_name(str(cause)) for cause in field(grade, "causes", list)]}
