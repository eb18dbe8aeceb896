"""The results of `grade`, and their summary."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import Any

from bestguess.common.notices import Noted
from bestguess.common.pictures import INK
from bestguess.common.results import Pictured, Record, Tabular
from bestguess.engine.bounds import Bounded

_MOST_DRAWN = 30


@dataclass(frozen=True)
class Move(Bounded):
    """One graded guess. It is `proven` where its loss comes from exhaustive searches.

    Attributes:
        guess: The word, or the text as it was written if it is no word of the right length.
        legal: Whether the game would accept it.
        guesses_lost: The guesses to expect after it, less those after the best word. A guess that
            the game would refuse wastes its turn, and so loses one.
        best: The best word in its position.
        skill: Its skill from 0 to 1, as a review gives it, or None if it is not legal.
        luck: Its luck from 0 to 1, or None if it got no colours.
        feedback: The colours that it got, or None.
        problem: Why it is not legal, or None.
    """

    guess: str
    legal: bool
    guesses_lost: float
    best: str
    skill: float | None = None
    luck: float | None = None
    feedback: str | None = None
    problem: str | None = None


@dataclass(frozen=True)
class GradedGame:
    """One game of the file.

    Attributes:
        number: Its place among the file's games, counted from 1.
        answer: Its answer, or None if the record has none.
        won: Whether it was won within the cap on guesses.
        skill: The mean skill of its legal moves, leaving out a last one that was forced.
        luck: The mean luck of its moves, leaving out the same one.
        guesses_lost: What its moves lost in all.
        turns: Its moves, up to the one that found the answer.
        problem: Why it could not be graded, in which case it has no figures, or else None.
        fields: The record's own fields, with its `opener` and `mode`.
    """

    number: int
    answer: str | None
    won: bool
    skill: float | None = None
    luck: float | None = None
    guesses_lost: float | None = None
    turns: tuple[Move, ...] = ()
    problem: str | None = None
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Group:
    """The graded games that share a value of the field to sum up by.

    Attributes:
        group: That value, or `all` where no field was named.
        games: How many games there are.
        won: How many of them were won.
        mean: Their mean number of guesses, with a loss as one more than the cap.
        guesses_lost: The guesses that a game lost on average.
        error: The standard error of `guesses_lost`, or None for a single game.
        mean_error: The standard error of `mean`, or None for a single game.
        illegal: How many moves the game would have refused.
    """

    group: str
    games: int
    won: int
    mean: float
    guesses_lost: float
    error: float | None
    mean_error: float | None
    illegal: int


@dataclass(frozen=True)
class Grades(Tabular, Pictured, Noted):
    """The grades of many games.

    Attributes:
        word_list: The name of the list.
        vocabulary: Which words the best moves were chosen from: `familiar` or `all`.
        by: The field that the summary goes by, or None.
        games: The games in the file's order. After a stop, only those that were done.
        summary: The figures of each group, with the fewest guesses lost first.
        interrupted: Whether Ctrl-C stopped the grading.
    """

    word_list: str
    vocabulary: str
    by: str | None
    games: tuple[GradedGame, ...]
    summary: tuple[Group, ...]
    interrupted: bool

    _PICTURE = "bestguess.wordle.reviewing.grades:_draw"

    def records(self) -> list[Record]:
        """Return a row for each move, with its game's fields. An ungraded game has one row."""
        rows = []
        for game in self.games:
            about = {"game": game.number, "answer": game.answer, "won": game.won}
            for turn, move in enumerate(game.turns, 1):
                figures = {name: getattr(move, name) for name in _MOVE_COLUMNS}
                rows.append((about | {"turn": turn} | figures, game.fields))
            if not game.turns:
                blanks = dict.fromkeys(("turn", *_MOVE_COLUMNS))
                rows.append((about | blanks | {"problem": game.problem}, game.fields))
        names = dict.fromkeys(name for game in self.games for name in game.fields)
        return [
            row | {name: fields.get(name) for name in names if name not in row}
            for row, fields in rows
        ]


_MOVE_COLUMNS = "guess feedback legal guesses_lost best skill luck proven problem".split()


def summarise(games: Sequence[GradedGame], by: str | None, cap: int) -> tuple[Group, ...]:
    """Sum up the games that were graded, for each value of a field."""
    groups = defaultdict(list)
    for game in games:
        if game.turns:
            groups["all" if by is None else str(game.fields.get(by, ""))].append(game)
    summary = []
    for name, members in groups.items():
        scores = [len(game.turns) if game.won else cap + 1 for game in members]
        losses = [game.guesses_lost or 0 for game in members]
        group = Group(
            group=name,
            games=len(members),
            won=sum(game.won for game in members),
            mean=fmean(scores),
            guesses_lost=fmean(losses),
            error=_standard_error(losses),
            mean_error=_standard_error(scores),
            illegal=sum(not move.legal for game in members for move in game.turns),
        )
        summary.append(group)
    return tuple(sorted(summary, key=lambda group: (group.guesses_lost, group.group)))


def _standard_error(values: Sequence[float]) -> float | None:
    return stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None


def _draw(figure: Any, grades: Grades) -> None:
    """Draw a bar for each of the largest groups, with its standard error."""
    largest = sorted(grades.summary, key=lambda group: -group.games)[:_MOST_DRAWN]
    groups = sorted(largest, key=lambda group: -group.guesses_lost)
    axes, places = figure.subplots(), range(len(groups))
    errors = [group.error or 0 for group in groups]
    axes.barh(places, [group.guesses_lost for group in groups], xerr=errors, color=INK)
    names = [f"{group.group[:30]} ({group.games:,})" for group in groups]
    axes.set_yticks(places, names, parse_math=False)
    axes.set(xlabel="guesses lost a game, with its standard error", title="Low is good")
