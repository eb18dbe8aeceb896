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
from bestguess.player.practice import Tried, tried
from bestguess.player.store import opened
from bestguess.wordle.core.history import day_of, puzzle_number
from bestguess.wordle.core.rules import MAX_LENGTH, MAX_ROWS, MIN_LENGTH, score
from bestguess.words.spelling import is_word

FORMAT, VERSION = "bestguess-journal", 2
_TRIED = r"(\w{5}:[BYG]{5} ?){1,5}\|(normal|hard)\|[a-z]{1,20}\|\d{4}-\d\d-\d\d"


def export_games(file: FilePath) -> Journal:
    """Write every game, the practice and the added past answers, for `import_games` to read."""
    check_output(file)
    write_atomically(file, export_text())
    return games()


def export_text() -> str:
    with opened() as store:
        listed, days = entries(store), store.execute("SELECT puzzle, answer FROM past").fetchall()
        practice = to_json(tried(store))
    past = {str(day_of(number)): answer for number, answer in days}
    content = {"format": FORMAT, "version": VERSION, "games": to_json(listed), "past": past}
    return json.dumps(content | {"practice": practice}, ensure_ascii=False) + "\n"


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


def practice_of(content: Any) -> list[Tried]:
    found = []
    for one in field(content, "practice", list) if "practice" in content else ():
        texts = [field(one, key, str) for key in ("rows", "mode", "habit", "day")]
        if not re.fullmatch(_TRIED, "|".join(texts)):
            raise InputError("its practice is damaged")
        found.append(Tried(*texts, field(one, "passed", bool)))  # type: ignore[call-arg]
    return found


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
    return Entry(0, name, number, game["mode"], grid, words, answer, lang, _grade(game, len(words)))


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
    return figures
