"""Positions that typical players reach, and in which a slip is tempting."""

import random
from collections.abc import Callable, Iterator

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row, score
from bestguess.wordle.reviewing.comparing import Comparison, compare
from bestguess.wordle.reviewing.par import TRAP
from bestguess.wordle.reviewing.remarks import look_alikes
from bestguess.wordle.reviewing.typical import typical

GOOD = 0.1  # guesses that a word may lose, and still count as right
_SAFE = 0.01  # and the chance of a loss that it may add


def is_good(comparison: Comparison) -> bool:
    return comparison.shortfall <= 0 or (comparison.lost < GOOD and comparison.added_risk < _SAFE)


def _trap(position: Position, word: str) -> bool:
    return position.turns > 2 and len(look_alikes(position, word)) >= TRAP


def _clues(position: Position, word: str) -> bool:
    return len(position.likely) <= 2 and sum(r.feedback.count("Y") for r in position.rows) >= 3


def _early(position: Position, word: str) -> bool:
    return position.turns > 2 and 6 <= len(position.likely) <= 60


# What sets the scene for each cause of a slip, given the word that comes to mind.
SCENES: dict[str, Callable[[Position, str], bool]] = {
    "gamble": _trap,
    "clue": _clues,
    "information": _early,
    "risk": _trap,
    "chance": _clues,
    "illegal": _clues,
    "finish": _early,
}


def _typical_turns(game: Game, draw: random.Random) -> Iterator[tuple[Position, str]]:
    model, recall = typical(game), np.zeros(len(game.words))
    recall[model.known] = model.recall * ~game.rude[model.known]
    while True:
        position, answer = Position.start(game), game.words[draw.choice(game.targets)]
        word = game.words[model.known[draw.choice(model.openers)]]
        while word != answer and position.turns > 1 and not game.rude[game.index[word]]:
            position = position.after(Row(word, score(word, answer)))
            word = game.words[
                draw.choices(position.candidates, recall[position.candidates].tolist())[0]
            ]
            yield position, word


def exercise(game: Game, policy: Policy, cause: str, seed: str, work: Work) -> Position:
    """Where clues are not the point, the word that comes to mind there is a slip."""
    scene = SCENES[cause]
    return next(
        position
        for position, word in _typical_turns(game, random.Random(seed))
        if scene(position, word)
        and (scene is _clues or not is_good(compare(position, policy, word, None, work)))
    )
