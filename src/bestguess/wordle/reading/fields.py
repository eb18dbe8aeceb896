"""Finding a game's fields in a record: by their values first, and by their names second."""

import datetime
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from bestguess.common.errors import InputError
from bestguess.wordle.core.history import FIRST_DAY, snapshot
from bestguess.wordle.reading.share import CAP, UNKNOWN, rows_in, score_grid
from bestguess.words.reading.dates import DATE, SERIAL
from bestguess.words.reading.records import Record, kind_of, role_of

_TILES = {
    **dict.fromkeys(("correct", "green", "g", "2"), "G"),
    **dict.fromkeys(("present", "yellow", "y", "1"), "Y"),
    **dict.fromkeys(("absent", "grey", "gray", "black", "b", "x", "-", ".", "_", "0"), "B"),
    UNKNOWN: UNKNOWN,
}
_YES = re.compile(r"(?i)true|yes|y|1|hard.*|\*|w[io]n|solved|success|[✓✔✅]")
_NO = re.compile(r"(?i)false|no|n|0|los[est]|fail.*|x(/6)?|7|[✗❌]")
_NUMBERED = re.compile(
    r"(?i)(?:^|\.)(?:(?:guess|word|try|attempt|row|g)\W?_?\d|\d(?:st|nd|rd|th)\b)"
)
_NAMES = ("realname", "displayname", "nickname", "name")  # likeliest to be a person's first


@dataclass(frozen=True)
class GameRecord:
    """One game, as its file has it.

    Attributes:
        place: Where it stands in the file, such as `line 3`.
        guesses: The guesses as written, with "" for a turn that has none. A share has none.
        feedback: The rows as G, Y and B, where they are recorded. A score alone gives `?` tiles.
        answer: The answer, where the record names it or shows a win.
        won: Whether it was won, or None where the record does not show it.
        hard: Whether it was played in hard mode.
        puzzle: Its number in its daily game.
        date: Its day.
        title: What the record calls its daily game. The NYT's has none.
        prefix: A word before "Wordle", which may make it another game's name.
        player: Who played it.
        problem: Why the record cannot be trusted.
        unread: Words beside the guesses, which were taken for a remark.
        fields: Every plain value of the record, by its name.
    """

    place: str
    guesses: tuple[str, ...] = ()
    feedback: tuple[str, ...] = ()
    answer: str | None = None
    won: bool | None = None
    hard: bool = False
    puzzle: int | None = None
    date: datetime.date | None = None
    title: str = ""
    prefix: str = ""
    player: str = ""
    problem: str = ""
    unread: tuple[str, ...] = ()
    fields: Mapping[str, Any] = field(default_factory=dict)


def _role(record: Mapping[str, Any], name: str) -> str | None:
    """Return a field's role. Under a key that is a day or a number, the value is the game."""
    parent, dot, last = name.rpartition(".")
    if last not in ("key", "group", "value"):
        return role_of(name)
    key = record.get(f"{parent}{dot}key", record.get(f"{parent}{dot}group"))
    if kind_of(key) not in ("date", "number"):
        return None
    return "guess" if last == "value" else "number"


def _values(record: Mapping[str, Any], *roles: str) -> list[Any]:
    """Return the plain values whose names have these roles, the innermost first."""
    found = [
        (-name.count("."), roles.index(role), place, value)
        for place, (name, value) in enumerate(record.items())
        if (role := _role(record, name)) in roles and isinstance(value, str | int | float)
    ]
    return [value for *_, value in sorted(found) if value != ""]


def is_whole(record: Record) -> bool:
    """Return whether a record is one game or one message, whatever lists it has."""
    is_scored = _score(record) is not None and bool(written_date(record))
    return _turns(record) is not None or is_scored or bool(_grid(record) or text_of(record))


def text_of(record: Record) -> str:
    """Return a message's text. Telegram keeps one with markup as a list of pieces."""
    texts = []
    for name, value in record.items():
        if isinstance(value, list) and name.rpartition(".")[2] == "text":
            pieces = (piece.get("text") if isinstance(piece, dict) else piece for piece in value)
            texts.append("".join(map(str, pieces)))
        elif isinstance(value, str) and (role_of(name) == "text" or re.search(r"\d.*/6", value)):
            texts.append(value)
    text = "\n".join(dict.fromkeys(text for text in texts if not DATE.fullmatch(text)))
    # Discord writes a mention as a number, and lists the names beside the message.
    for name, people in record.items() if "<@" in text else ():
        for person in people if name.endswith("mentions") and isinstance(people, list) else ():
            if isinstance(person, dict):
                text = text.replace(f"<@{person.get('id')}>", f"@{player_of(person, '')}")
    return text


def player_of(record: Record, path: str) -> str:
    """Return the player's name. A bare `name` counts only in the record itself."""
    names = {}
    for name, value in record.items():
        parent, _, last = name.rpartition(".")
        is_personal = role_of(parent) == "player" or role_of(last) == "player"
        last = re.sub("[^a-z]", "", last.lower())
        is_name = role_of(name) == "name" and (is_personal or parent == path or last != "name")
        if value and isinstance(value, str) and (is_name or role_of(name) == "player"):
            rank = _NAMES.index(last) if last in _NAMES else len(_NAMES)
            names[not is_personal and last == "name", rank] = value
    return names[min(names)] if names else ""


def written_date(record: Record) -> str:
    """Return a record's date as text. One that is named so comes before one such as `edited`."""
    for value in [*_values(record, "date"), *reversed(record.values())]:
        if isinstance(value, str | datetime.date) and DATE.fullmatch(str(value)):
            return str(value)
    for number in map(str, _values(record, "date")):
        if SERIAL.fullmatch(number):
            return number
        if re.fullmatch(r"1\d{9}(\d{3}|\.\d+)?", number):  # seconds since 1970, or thousandths
            return str(datetime.date.fromtimestamp(int(number[:10])))
    return ""


def turn_number(record: Record) -> int | None:
    """Return the number of the turn, where a record is one turn of a game."""
    names = {name.rpartition(".")[2].lower(): value for name, value in record.items()}
    numbers = (str(v) for name, v in names.items() if re.match("turn|step|attempt|round|row", name))
    return next((int(n) for n in numbers if n.isdecimal()), None) if "guess" in names else None


def shared_by_turns(turn: Record) -> Record:
    """Return those fields of a turn that describe its whole game."""
    own = ("guess", "won", "score")
    return {name: v for name, v in turn.items() if role_of(name) not in own and not _colours(v)}


def _colours(value: Any) -> str:
    """Return the row that a value gives as squares, letters or names of colours, if any."""
    if isinstance(value, str) and len(rows := rows_in(value)) == 1:
        return rows[0]
    if isinstance(value, str | list) and len(value) > 3:
        tiles = [_TILES.get(str(tile).lower(), "") for tile in value]
        return "".join(tiles) if all(tiles) else ""
    return ""


def _grid(record: Record) -> tuple[str, ...]:
    """Return the rows of a list of colours, or of a cell of squares."""
    for name, value in record.items():
        rows = []
        if isinstance(value, list):
            rows = [_colours(row) for row in value if row]
        elif isinstance(value, str) and "/" not in value and role_of(name) != "text":
            rows = rows_in(value)
        if rows and min(map(len, rows)) > 3:
            return tuple(rows)
    return ()


def _turn(item: Any) -> tuple[str, str]:
    """Return a turn's guess and its colours, from a word, a row, a pair or an object."""
    if isinstance(item, Mapping):
        named = [v for k, v in item.items() if re.search(r"(?i)(^|\.)(guess|word)$", str(k))]
        item = [*named[:1], *(value for value in item.values() if value not in named[:1])]
        item = item if named else [None]
    elif isinstance(item, str):
        word, _, marks = item.replace("=", ":").partition(":")
        item = [word, marks] if _colours(marks) else [item]
    if not isinstance(item, list | tuple):
        item = [item]
    elif all(isinstance(letter, str) and len(letter) < 2 for letter in item):
        item = ["".join(item)]
    word = "" if item[0] is None else str(item[0]).strip()
    return word, next((row for row in map(_colours, item[1:]) if len(row) == len(word)), "")


def _turns(record: Record) -> list[tuple[str, str]] | None:
    """Return the turns: from a list, from a column each, or from one cell."""
    for name, value in sorted(record.items(), key=lambda item: role_of(item[0]) != "guess"):
        if not isinstance(value, list | tuple) or any(map(_colours, value)):
            continue
        keys = {key for item in value if isinstance(item, Mapping) for key in item}
        is_named = _role(record, name) in ("guess", "word") and (not keys or "word" in keys)
        are_games = {"date", "guesses", "score"} & keys and "guess" not in keys
        is_coloured = not keys and any(_turn(item)[1] for item in value[:1])
        if ("guess" in keys or is_named or is_coloured) and not are_games:
            # A board that is saved whole has blank rows below the last guess.
            last = max((n for n, item in enumerate(value, 1) if _turn(item)[0] or keys), default=0)
            return [_turn(item) for item in value[:last]]
    cells = [value for name, value in record.items() if _NUMBERED.search(name)]
    cells = [cell for cell in cells if isinstance(cell, str) and cell and not _colours(cell)]
    if not cells:
        # One word under "word" is the answer.
        cells = _values(record, "guess") + [
            v for v in _values(record, "word") if kind_of(v) != "word"
        ]
        cells = [cell for cell in cells if re.search(r"[^\W\d]{3}", str(cell))]
        cells = re.findall(r"""[^\s,;|/>→\[\]'"-]+""", cells[0]) if cells else []
    return [_turn(cell) for cell in cells if not _colours(cell)] or None


def _score_in(value: Any) -> int | None:
    """Return a score from 1 to 6, or 7 for a loss."""
    if found := re.fullmatch(r"\(?([1-7xX])(?:\.0|/6)?\*?\)?", str(value)):
        return int(found[1]) if found[1].isdecimal() else CAP + 1
    return None


def _score(record: Record) -> int | None:
    scores = _values(record, "score", "guess") + [v for v in record.values() if "/6" in str(v)[:5]]
    scores += [
        value for name, value in record.items() if re.search("(?i)num.*guess|guess.*count", name)
    ]
    return next(filter(None, map(_score_in, scores)), None)


def _is_hard(record: Record) -> bool:
    """Return whether a field for hard mode says yes, a mode is "hard", or a score has a star."""
    flags = [str(value) for name, value in record.items() if re.search(r"(?i)hard[^.]*$", name)]
    if any(_YES.fullmatch(flag) or flag.lower() == "x" for flag in flags):
        return True
    said = map(str, _values(record, "mode", "score", "puzzle", "number", "guess"))
    return any(re.fullmatch(r"(?i)hard( mode)?|.*\*", text) for text in said)


def _puzzle(record: Record, day: datetime.date | None, answer: str | None) -> int | None:
    """Return the puzzle's number. A running number is told from it by its day or its answer."""
    for role in ("puzzle", "number", "date"):
        for value in _values(record, role):
            found = re.fullmatch(r"(?i)(?:wordle )?#?(\d[,.]\d{3}|\d{1,4})(?:\.0)?\*?", str(value))
            if not found:
                continue
            number = int(re.sub(r"\D", "", found[1]))
            its_day = FIRST_DAY + datetime.timedelta(number)
            if role == "puzzle" or (day and abs((day - its_day).days) < 2):
                return number
            is_other = answer and snapshot().get(its_day, answer.lower()) != answer.lower()
            if not day and ("unread" in record or not is_other):
                return number
    return None


def games_of(
    record: Record, path: str, place: str, read_date: Callable[[str], datetime.date]
) -> list[GameRecord]:
    """Return a record's game, or a game for each player where it has a column for each."""
    turns, score, day, problem = _turns(record), _score(record), None, ""
    guesses, rows = (tuple(part) for part in zip(*turns, strict=True)) if turns else ((), ())
    feedback = _grid(record) or (rows if any(rows) else ())
    named = [str(word) for word in _values(record, "answer", "word") if kind_of(word) == "word"]
    answer = named[0] if named else None
    played = [guess for guess in guesses if guess]
    if score and len(played) < min(score, CAP) and "unread" not in record:
        guesses, played = (), []  # only the opener was written down
    verdicts = list(map(str, _values(record, "won", "score")))
    won = _won(played, feedback, answer, score, verdicts, bool(record.get("unread")))
    answer = answer or (played[-1] if won and played else None)
    try:
        day = read_date(written) if (written := written_date(record)) else None
    except InputError as error:
        problem = error.notice.text
    puzzle = _puzzle(record, day, answer)
    problem = problem if puzzle is None else ""
    if "IN_PROGRESS" in verdicts:
        won, answer, problem = None, named[0] if named else None, "the game is unfinished"
    elif "unread" in record and score and min(score, CAP) != len(played):
        problem = "its score is not the number of its words"
    titles = [
        str(title) for title in _values(record, "number") if kind_of(title) in ("word", "phrase")
    ]
    plain = {name: v for name, v in record.items() if not isinstance(v, list | tuple | dict)}
    game = GameRecord(
        place,
        guesses,
        feedback,
        answer,
        won,
        _is_hard(record),
        puzzle,
        day,
        next((title for title in titles if re.fullmatch(r"(?i)(?!nyt$|wordle$)\D+", title)), ""),
        player=player_of(record, path),
        problem=problem,
        unread=tuple(record.get("unread", ())),
        fields=plain | {name.rpartition(".")[2]: value for name, value in plain.items()},
    )
    if guesses or feedback or (turns is not None and not score):
        return [game]
    if not (day or puzzle is not None or problem):
        return []
    scores = {game.player: score if won is not False else CAP + 1} if score else {}
    if not scores:
        columns = (name for name in record if role_of(name) is None and name[:1].isupper())
        scores = {name: found for name in columns if (found := _score_in(record[name]))}
    return [
        replace(game, player=name, won=n <= CAP, feedback=score_grid(min(n, CAP), n <= CAP))
        for name, n in scores.items()
    ]


def _won(
    played: list[str],
    feedback: tuple[str, ...],
    answer: str | None,
    score: int | None,
    verdicts: list[str],
    is_doubtful: bool,
) -> bool | None:
    """Return whether the record shows a win or a loss, or None if it shows neither."""
    if played and answer:
        return played[-1].lower() == answer.lower()
    if feedback and feedback[-1]:
        return set(feedback[-1]) == {"G"}
    if any(map(_NO.fullmatch, verdicts)):
        return False
    if score or any(map(_YES.fullmatch, verdicts)):
        return score != CAP + 1
    # A game that stops short of its last row was won.
    return True if 0 < len(played) < CAP and not is_doubtful else None


def with_share(game: GameRecord, share: GameRecord) -> GameRecord:
    """Return a record's game, with what the share text in the same record adds."""
    with suppress(IndexError):
        if UNKNOWN not in game.feedback[0]:
            share = replace(share, feedback=game.feedback)
    answer = game.answer or (game.guesses[-1] if share.won and game.guesses else None)
    return replace(
        share, guesses=game.guesses, answer=answer, hard=game.hard or share.hard, fields=game.fields
    )
