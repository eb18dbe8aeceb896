"""How good an opener is, from the tables that ship for `nyt-2309`.

measures.csv has every measure of the best and the commonest openers. all-openers.csv has the total
and the wins in three of every accepted word. docs/results.md has the commands that make them.
"""

import csv
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Column, measure
from bestguess.wordle.proving.measures import MEASURES, higher_is_better
from bestguess.wordle.proving.ranking import rank
from bestguess.words.bundled import crowd_openers

_SECONDS = 4  # for a word that measures.csv lacks
# What an opener is called, by the most guesses a game that it may cost beside the best.
_VERDICTS = {0.025: "an excellent", 0.075: "a good", 0.15: "a fair", math.inf: "a weak"}


@dataclass(frozen=True)
class MeasureReport:
    """An opener by one measure.

    Attributes:
        value: Its figure, or None if it cannot always win or no figure was found in time.
        sure: Whether the figure is proven.
        best: The best opener that the tables have.
        best_value: That opener's figure.
        beats: The share of people's openers that are worse.
        rank: Its place among all accepted words, or None where those have not all been proven.
        of: The number of accepted words.
    """

    value: float | None
    sure: bool
    best: str
    best_value: float | None
    beats: float
    rank: int | None
    of: int


@dataclass(frozen=True)
class OpenerReport:
    """An opener by every measure.

    Attributes:
        word: The opener.
        games: The number of answers that the figures are over.
        verdict: One sentence on how good it is.
        measures: Its report on each measure, by name.
    """

    word: str
    games: int
    verdict: str
    measures: dict[str, MeasureReport]


def _read(name: str) -> list[dict[str, str]]:
    text = (Path(__file__).parent / name).read_text(encoding="utf-8-sig")
    return list(csv.DictReader(text.splitlines()))


@cache
def shipped() -> dict[str, dict[str, Any]]:
    """Return the rows of measures.csv, by word."""
    return {
        row["word"]: {"word": row["word"], "unproven": row["unproven"]}
        | {name: float(row[name]) if row[name] else None for name in MEASURES}
        for row in _read("measures.csv")
    }


@cache
def _every_word(game: Game) -> dict[str, Column]:
    """Return the measures that are known for every word of the game, in its order."""
    rows = sorted(_read("all-openers.csv"), key=lambda row: game.index[row["word"]])
    stored = {
        name: np.array([float(row[name]) for row in rows]) for name in rows[0] if name != "word"
    }
    splits = measure(Position.start(game), game.letters, Work())
    # The second guess wins one game in each group.
    return stored | {"wins_in_2": splits.groups, "bits": splits.bits, "largest": splits.largest}


def opener_report(typed: str, progress: Progress) -> OpenerReport:
    """Return an opener's figures, beside those of all other words."""
    game, table, shares = load_game("nyt-2309"), shipped(), crowd_openers()
    word = game.word(typed)
    if word not in game.index:
        raise InputError(f"{game.spelling.upper(word)} is not in the word list")
    own = table.get(word)
    if own is None:
        own = rank(openers=[word], measures=True, time_limit=_SECONDS, progress=progress).records()[
            0
        ]

    def report(name: str) -> MeasureReport:
        sign = -1 if higher_is_better(name) else 1

        def cost(value: float | None) -> float:
            return math.inf if value is None else round(sign * value, 9)

        value, sure, place = own[name], name not in own["unproven"].split(), None
        best = min([*table.values(), own], key=lambda row: cost(row[name]))
        best_word, best_value = best["word"], best[name]
        if (values := _every_word(game).get(name)) is not None:
            costs = (sign * values).round(9)
            value, sure = float(values[game.index[word]]), True
            place = 1 + int((costs < costs[game.index[word]]).sum())
            best_word, best_value = game.words[costs.argmin()], float(values[costs.argmin()])
        beaten = sum(share for w, share in shares.items() if cost(table[w][name]) > cost(value))
        beats = beaten / sum(shares.values())
        return MeasureReport(value, sure, best_word, best_value, beats, place, len(game.words))

    measures = {name: report(name) for name in MEASURES}
    return OpenerReport(word, len(game.answers), _verdict(game, word), measures)


def _verdict(game: Game, word: str) -> str:
    totals = _every_word(game)["total"]
    extra = (totals[game.index[word]] - totals.min()) / len(game.answers)
    if extra == 0:
        return f"{word.upper()} is the best opener of all {len(game.words):,} words."
    kind = next(kind for most, kind in _VERDICTS.items() if extra <= most)
    best = game.words[totals.argmin()].upper()
    period = f"{round(1 / extra):,} games" if round(1 / extra) > 1 else "game"
    return (
        f"{word.upper()} is {kind} opener: with perfect play, it takes one more guess "
        f"than {best}, the best, about every {period}."
    )
