"""The one grader. Reviews, checks, statistics, practice and bulk grading all ask it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row, to_code
from bestguess.wordle.reviewing.comparing import Comparison, Pair, search_pair
from bestguess.wordle.reviewing.exact_values import ExactValues

_MOST_REMEMBERED = 50_000
# Games share their early positions, so every grader in the process shares what has been found.
_remembered: dict[object, Pair] = {}


def grade_move(
    position: Position, policy: Policy, word: str, work: Work, exact: ExactValues | None = None
) -> Comparison:
    """Compare a word with the best one, without marking anybody down for the past.

    Players need not remember earlier answers, and may follow advice that does. So the word is
    graded both with the past known and with it unknown, and the smaller loss counts.

    Args:
        position: Where the word was played. Some word must fit there.
        policy: Which words the best one is chosen from.
        word: A word of the game.
        work: The threads to search on.
        exact: The exact values of a game that has no past. Without them, each position gets the
            effort that advice does, which proves all but the largest.
    """
    knowing = _compare(position, policy, word, work, exact)
    forgetful = position.game.forgetful
    if forgetful is None or knowing.skill == 1:
        return knowing
    forgetting = _compare(Position.start(forgetful, position.rows), policy, word, work, None)
    if (forgetting.lost, -forgetting.skill) < (knowing.lost, -knowing.skill):
        return replace(forgetting, with_past=knowing)
    return knowing


def _compare(
    position: Position, policy: Policy, word: str, work: Work, exact: ExactValues | None
) -> Comparison:
    game = position.game
    key = game.key, game.source, game.unlisted, policy, position.rows, word, exact is None
    if (pair := _remembered.get(key)) is None:
        pair = exact.pair(position, word) if exact else search_pair(position, policy, word, work)
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = pair
    return Comparison(position, policy, *pair)


def luck_of(position: Position, row: Row) -> float:
    """Return the chance of being left with more words than this row leaves, ties counted half."""
    codes, groups, sizes = np.unique(
        position.codes(row.word), return_inverse=True, return_counts=True
    )
    sizes[codes == to_code("G" * len(row.word))] = 0  # a win leaves none
    left, actual = sizes[groups], sizes[codes == to_code(row.feedback)]
    return min(float(position.chances @ ((left > actual) + (left == actual) / 2)), 1.0)


def choices_made(positions: Sequence[Position], won: bool) -> int:
    """Count the turns that make a game's skill and luck: all but a last one that was forced."""
    forced = won and len(positions) > 1 and len(positions[-1].candidates) == 1
    return len(positions) - 1 if forced else len(positions)
