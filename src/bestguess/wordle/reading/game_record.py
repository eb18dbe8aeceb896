"""One game as a file has it, and how a record's fields make one."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bestguess.common.errors import InputError
from bestguess.wordle.reading.fields import NO, YES, Fields, score_in
from bestguess.wordle.reading.share import CAP, score_grid
from bestguess.words.reading.records import kind_of, role_of

DateReader = Callable[[str], datetime.date]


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

    def scoring(self, score: int) -> "GameRecord":
        """Return this game with only a score for its rows. Seven is a loss."""
        return replace(self, won=score <= CAP, feedback=score_grid(min(score, CAP), score <= CAP))

    def with_words(self, other: "GameRecord") -> "GameRecord":
        """Return this share, with what another record of the same game adds."""
        answer = other.answer or (other.guesses[-1] if self.won and other.guesses else None)
        hard = self.hard or other.hard
        return replace(self, guesses=other.guesses, answer=answer, hard=hard, fields=other.fields)


def games_of(fields: Fields, place: str, read_date: DateReader) -> list[GameRecord]:
    """Return a record's game, or a game for each player where it has a column for each."""
    turns, score, record = fields.turns(), fields.score(), fields.record
    guesses, rows = tuple(t.guess for t in turns or ()), tuple(t.colours for t in turns or ())
    answer = next((v for v in fields.values("answer", "word") if kind_of(v) == "word"), None)
    if score and score > 1 and len(guesses) == 1 and guesses[0] != answer and not any(rows):
        guesses = ()  # only the opener was written down
    plain = {name: v for name, v in record.items() if not isinstance(v, list | tuple | dict)}
    game = GameRecord(
        place,
        guesses,
        rows if any(rows) else fields.grid(),
        answer,
        hard=fields.is_hard(),
        title=fields.title(),
        player=fields.player(),
        unread=tuple(" ".join(fields.values("unread")).split()),
        fields=plain | {name.rpartition(".")[2]: value for name, value in plain.items()},
    )
    game = _dated(_ended(game, fields), fields, read_date)
    if game.guesses or game.feedback or (turns is not None and not score):
        return [game]
    if not (game.date or game.puzzle is not None or game.problem):
        return []
    if score:
        return [game.scoring(CAP + 1 if game.won is False else score)]
    players = (name for name in record if role_of(name) is None and name[:1].isupper())
    scores = {name: score_in(record[name]) for name in players}
    return [replace(game, player=name).scoring(score) for name, score in scores.items() if score]


def _ended(game: GameRecord, fields: Fields) -> GameRecord:
    """Return the game as won or lost, if its record shows either, and with a won game's answer."""
    played, score = [guess for guess in game.guesses if guess], fields.score()
    verdicts = fields.values("won", "score")
    if "IN_PROGRESS" in verdicts:
        return replace(game, problem="the game is unfinished")
    if played and game.answer:
        won: bool | None = played[-1].lower() == game.answer.lower()
    elif game.feedback and game.feedback[-1]:
        won = set(game.feedback[-1]) == {"G"}
    elif score == CAP + 1 or any(map(NO.fullmatch, verdicts)):
        won = False
    elif score and played and score != len(played):
        return replace(game, problem="its score is not the number of its guesses")
    elif score or any(map(YES.fullmatch, verdicts)):
        won = True
    elif len(played) == 1:
        return replace(game, problem="it has one word, and nothing shows a win in one")
    else:  # a game that stops short of its last row was won, if all its words were read
        won = True if 1 < len(played) < CAP and not game.unread else None
    return replace(game, won=won, answer=game.answer or (played[-1] if won and played else None))


def _dated(game: GameRecord, fields: Fields, read_date: DateReader) -> GameRecord:
    """Return the game with its day and its number. A number makes up for a date that is unclear."""
    day, problem = None, ""
    try:
        day = read_date(written) if (written := fields.date()) else None
    except InputError as error:
        problem = error.notice.text
    puzzle = fields.puzzle(day, game.answer)
    problem = game.problem or (problem if puzzle is None else "")
    return replace(game, date=day, puzzle=puzzle, problem=problem)
