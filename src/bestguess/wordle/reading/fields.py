"""Finding a game's fields in a record: by their values first, and by their names second."""

import datetime
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from bestguess.wordle.core.history import FIRST_DAY, snapshot
from bestguess.wordle.reading.share import CAP, UNKNOWN, rows_in
from bestguess.words.reading.dates import DATE, SERIAL
from bestguess.words.reading.records import Record, kind_of, role_of

_TILES = {
    **dict.fromkeys(("correct", "green", "g", "2"), "G"),
    **dict.fromkeys(("present", "yellow", "y", "1"), "Y"),
    **dict.fromkeys(("absent", "grey", "gray", "black", "b", "x", "-", ".", "_", "0"), "B"),
    UNKNOWN: UNKNOWN,
}
YES = re.compile(r"(?i)true|yes|y|1|hard.*|\*|w[io]n|solved|success|[✓✔✅]")
NO = re.compile(r"(?i)false|no|n|0|los[est]|fail.*|[✗❌]")
# Roles that the last word of a name does not give.
_ROLE_PATTERNS = {
    "hard": "hard",
    "unread": "^unread$",
    "turn": r"^(?:turn|step|attempt|round|row)(?:_?(?:no|num|number|index))?$",
    "score": r"num.*guess|guess.*count",
    "numbered": r"^(?:(?:guess|word|try|attempt|row|g)[\W_]?\d|\d(?:st|nd|rd|th)\b)",
}
_PERSONAL_NAMES = ("realname", "displayname", "nickname", "name")  # the likeliest first


class Turn(NamedTuple):
    """A guess as written and its colours. Either may be ""."""

    guess: str
    colours: str


@lru_cache(maxsize=4096)
def _roles(name: str) -> set[str | None]:
    last = name.rpartition(".")[2].lower()
    matching = (role for role, pattern in _ROLE_PATTERNS.items() if re.search(pattern, last))
    return {role_of(name), *matching, last if last in ("key", "group", "value") else None}


class Fields:
    """A record's values, by the roles that their names give them."""

    def __init__(self, record: Record, path: str = "") -> None:
        self.record, self.path = record, path
        self._by_role: dict[str | None, list[Any]] = defaultdict(list)
        for name in sorted(record, key=lambda name: -name.count(".")):  # the innermost first
            for role in _roles(name):
                self._by_role[role].append(record[name])
        # Under a key that is a day or a number, the value is the game.
        for key in self.values("key", "group"):
            if kind_of(key) in ("date", "number"):
                self._by_role["number"].append(key)
                self._by_role["guess"] += self._by_role["value"]

    def has(self, *roles: str) -> bool:
        return any(self._by_role.get(role) for role in roles)

    def values(self, *roles: str) -> list[str]:
        """Return the plain values that have these roles, as text."""
        found = (value for role in roles for value in self._by_role.get(role, ()))
        return [str(v) for v in found if isinstance(v, str | int | float) and v != ""]

    def text(self) -> str:
        """Return a message's text. Telegram keeps one with markup as a list of pieces."""
        texts, mentions = defaultdict[int, list[str]](list), []
        for name, value in self.record.items():
            depth = abs(name.count(".") - len(self.path.split(".") if self.path else ()))
            if isinstance(value, list) and _last_name(name) == "text":
                pieces = (part.get("text") if isinstance(part, dict) else part for part in value)
                texts[depth].append("".join(map(str, pieces)))
            elif isinstance(value, list) and name.endswith("mentions"):
                mentions = [person for person in value if isinstance(person, dict)]
            elif isinstance(value, str) and (role_of(name) == "text" or "/6" in value[3:]):
                texts[depth].append("" if DATE.fullmatch(value) else value)
        # A deeper text is that of another message, which this one quotes.
        text = "\n".join(dict.fromkeys(texts[min(texts, default=0)])).strip()
        for person in mentions:  # Discord writes a mention as a number
            text = text.replace(f"<@{person.get('id')}>", f"@{Fields(person).player()}")
        return text

    def player(self) -> str:
        """Return the player's name. A bare `name` counts only in the record itself, and last."""
        names: list[tuple[bool, int, int, int, str]] = []
        for name, value in self.record.items():
            if value and isinstance(value, str) and role_of(name) in ("name", "player"):
                parent, last = name.rpartition(".")[0], re.sub("[^a-z]", "", _last_name(name))
                is_personal = "player" in map(role_of, (name, parent, last.removesuffix("name")))
                if is_personal or (parent == self.path and last in _PERSONAL_NAMES):
                    rank = (*_PERSONAL_NAMES, last).index(last)
                    names.append((not is_personal, rank, name.count("."), len(names), value))
        return min(names)[-1] if names else ""

    def date(self) -> str:
        """Return the date as text. One that is named so comes before one such as `edited`."""
        for value in [*self.values("date"), *reversed(self.record.values())]:
            if isinstance(value, str | datetime.date) and DATE.fullmatch(str(value)):
                return str(value)
        for number in self.values("date"):
            if SERIAL.fullmatch(number):
                return number
            if re.fullmatch(r"1\d{9}(\d{3}|\.\d+)?", number):  # seconds since 1970, or thousandths
                return str(datetime.date.fromtimestamp(int(number[:10])))
        return ""

    def puzzle(self, day: datetime.date | None, answer: str | None) -> int | None:
        """Return the puzzle's number. A running number does not fit the day or the answer."""
        for value in self.values("puzzle", "number", "date"):
            if found := re.fullmatch(r"(?i)(?:wordle )?#?(\d[,.]\d{3}|\d{1,4})(?:\.0)?\*?", value):
                number = int(re.sub(r"\D", "", found[1]))
                its_day = FIRST_DAY + datetime.timedelta(number)
                its_answer = snapshot().get(its_day)
                fits = not (answer and its_answer) or its_answer == answer.lower()
                if value in self.values("puzzle") or (
                    abs((day - its_day).days) < 2 if day else fits
                ):
                    return number
        return None

    def title(self) -> str:
        """Return the name of the daily game, unless that is the NYT's."""
        titles = (value for value in self.values("number") if kind_of(value) in ("word", "phrase"))
        return next((title for title in titles if title.lower() not in ("nyt", "wordle")), "")

    def score(self) -> int | None:
        """Return the number of guesses, with a loss as seven."""
        sixths = [v for v in self.record.values() if isinstance(v, str) and "/6" in v[:4]]
        return next(filter(None, map(score_in, self.values("score", "guess") + sixths)), None)

    def is_hard(self) -> bool:
        """Return whether hard mode's field says yes, a mode is "hard", or a score has a star."""
        said = self.values("mode", "score", "puzzle", "number", "guess")
        is_flagged = any(YES.fullmatch(flag) or flag in "xX" for flag in self.values("hard"))
        return is_flagged or any(re.fullmatch(r"(?i)hard( mode)?|.*\*", text) for text in said)

    def turn_number(self) -> int | None:
        """Return the number of the turn, where the record is one turn of a game."""
        numbers = [int(value) for value in self.values("turn") if value.isdecimal()]
        return numbers[0] if numbers and "guess" in map(_last_name, self.record) else None

    def grid(self) -> tuple[str, ...]:
        """Return the rows of a list of colours, or of a cell of squares."""
        for value in self.record.values():
            rows = rows_in(value) if isinstance(value, str) and "/" not in value else []
            if isinstance(value, list):
                rows = [colours_in(row) for row in value if row]
            if rows and min(map(len, rows)) > 3:
                return tuple(rows)
        return ()

    def turns(self) -> list[Turn] | None:
        """Return the turns: from a list, from a column each, or from one cell."""
        named = self._by_role["guess"] + self._by_role["word"]
        for items in (*named, *self.record.values()):
            if isinstance(items, list | tuple) and _are_turns(
                items, any(items is n for n in named)
            ):
                turns = list(map(_turn, items))
                # A board that is saved whole has blank rows below the last guess.
                while turns and not turns[-1].guess and not isinstance(items[0], Mapping):
                    turns.pop()
                if turns or not items:
                    return turns
        cells = self.values("numbered")
        if not cells:  # one word under "word" is the answer
            texts = self.values("guess") + [v for v in self.values("word") if kind_of(v) != "word"]
            texts = [text for text in texts if re.search(r"[^\W\d]{3}", text)]
            # "First guess" and "Second guess" are a column each.
            text = " ".join(texts if all(map(str.isalpha, texts)) else texts[:1])
            cells = re.findall(r"""[^\s,;|/>→\[\]'"-]+""", text)
        return [turn for turn in map(_turn, cells) if turn.guess] or None


def _last_name(name: object) -> str:
    return str(name).rpartition(".")[2].lower()


def score_in(value: object) -> int | None:
    """Return the score that a value gives, from 1 to 6, or 7 for a loss."""
    if found := re.fullmatch(r"\(?([1-7xX])(?:\.0|/6)?\*?\)?", str(value)):
        return int(found[1]) if found[1].isdecimal() else CAP + 1
    return None


def colours_in(value: Any) -> str:
    """Return the row that a value gives as squares, letters or names of colours, if any."""
    if isinstance(value, str) and len(rows := rows_in(value)) == 1:
        return rows[0]
    if isinstance(value, str | list) and len(value) > (4 if str(value).isdecimal() else 3):
        tiles = [_TILES.get(str(tile).lower(), "") for tile in value]
        return "".join(tiles) if all(tiles) else ""
    return ""


def _are_turns(items: list[Any] | tuple[Any, ...], is_named: bool) -> bool:
    """Return whether a list holds turns, rather than whole games or anything else."""
    if keys := {_last_name(key) for item in items if isinstance(item, Mapping) for key in item}:
        are_games = not keys.isdisjoint(("date", "guesses", "score"))
        return "guess" in keys or (is_named and "word" in keys and not are_games)
    return is_named or any(all(_turn(item)) for item in items[:1])


def _turn(item: Any) -> Turn:
    """Return the turn in a word, a row such as `crane:BYBBB`, a pair, letters or an object."""
    if isinstance(item, Mapping):
        names = sorted(item, key=lambda name: _last_name(name) != "guess")
        named = [item[name] for name in names if _last_name(name) in ("guess", "word")]
        parts = [named[0] if named else None, *item.values()]
    elif isinstance(item, str):
        *word, last = re.split(r"[\s:=]+", item.strip(), maxsplit=1)
        parts = [*(word or [None]), last] if colours_in(last) else [item]
    elif not isinstance(item, list | tuple):
        parts = [item]
    elif colours_in(item):
        parts = [None, item]
    else:
        are_letters = all(isinstance(letter, str) and len(letter) < 2 for letter in item)
        parts = ["".join(item)] if are_letters else list(item)
    guess = "" if parts[0] is None else str(parts[0]).strip()
    return Turn(
        guess, next((row for row in map(colours_in, parts[1:]) if len(row) == len(guess)), "")
    )
