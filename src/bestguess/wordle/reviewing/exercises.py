"""Positions that typical players reach, and in which a slip is tempting."""

import random
from collections.abc import Callable, Iterator

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row, score
from bestguess.wordle.reviewing.grader import grade_move
from bestguess.wordle.reviewing.par import TRAP
from bestguess.wordle.reviewing.remarks import look_alikes
from bestguess.wordle.reviewing.typical import typical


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
    """Play games without end, and yield each position with the word that comes to mind."""
    model, recall = typical(game), np.zeros(len(game.words))
    recall[model.known] = model.recall * ~game.rude[model.known]
    while True:
        position, answer = Position.start(game), game.words[draw.choice(game.targets)]
        word = game.words[model.known[draw.choice(model.openers)]]
        while word != answer and position.turns > 1 and not game.rude[game.index[word]]:
            position = position.after(Row(word, score(word, answer)))
            [recalled] = draw.choices(position.candidates, recall[position.candidates].tolist())
            word = game.words[recalled]
            yield position, word


def exercise(game: Game, policy: Policy, cause: str, seed: str, work: Work) -> Position:
    """Find a position that tempts a kind of slip.

    Unless it is about remembering clues, the word that first comes to mind there is a mistake.
    """
    scene = SCENES[cause]
    return next(
        position
        for position, word in _typical_turns(game, random.Random(seed))
        if scene(position, word)
        and (scene is _clues or not grade_move(position, policy, word, work).good)
    )
