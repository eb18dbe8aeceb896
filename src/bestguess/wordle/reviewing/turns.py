"""One turn of a review: its grade, its luck, and the words that it left."""

import math
from dataclasses import dataclass

import numpy as np

from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.work import Work
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row, score
from bestguess.wordle.reviewing.comparing import Comparison, Verdict
from bestguess.wordle.reviewing.grader import luck_of
from bestguess.wordle.reviewing.remarks import Cause, luck_remark, remark, tip

_NAMED = 12


@dataclass(frozen=True)
class Turn(Bounded):
    """A graded guess. It is `proven` where the search finished for both it and the best word.

    Attributes:
        guess: The word that was played.
        feedback: The colours that it got.
        remaining: How many words fit after it.
        likely: How many of them weigh at least a twentieth of the likeliest.
        expected_remaining: How many it was expected to leave, before its colours were seen.
        bits_expected: The information that it was expected to give.
        bits_gained: The information that its colours gave.
        bits_left: The information that was left to find.
        best: The word that the engine advises.
        guesses_lost: The guesses to expect after this word, less those after the best one.
        skill: One less the guesses lost, times the share of the chance to win that was kept.
        luck: The chance of having been left with more words, ties counted half.
        legal: Whether the list and the mode allow the word.
        remark: One sentence about the guess.
        cause: The kind of mistake that the remark names, or None.
        luck_remark: A reason for luck that would puzzle, or None.
        verdict: `best`, `good`, `slip` or `blunder`.
        tip: How remembering earlier answers would have helped, or None. It costs no skill.
        left: The likeliest of the words that fit after it, up to twelve, without rude ones.
    """

    guess: str
    feedback: str
    remaining: int
    likely: int
    expected_remaining: float
    bits_expected: float
    bits_gained: float
    bits_left: float
    best: str
    guesses_lost: float
    skill: float
    luck: float
    legal: bool
    remark: str
    cause: Cause | None
    luck_remark: str | None
    verdict: Verdict
    tip: str | None
    left: tuple[str, ...]


def describe_turn(comparison: Comparison, position: Position, answer: str, work: Work) -> Turn:
    """Describe a graded guess. `position` is where it was played, with room for the answer."""
    word = comparison.played.word
    row = Row(word, score(word, answer))
    after, luck = position.after(row), luck_of(position, row)
    _, groups, sizes = np.unique(position.codes(word), return_inverse=True, return_counts=True)
    chances = np.minimum(np.bincount(groups, position.chances), 1)
    chance_of_row = chances[groups[position.candidates == position.game.index[answer]][0]]
    # A figure from a list that lacks the answer proves nothing about this game.
    whole = len(comparison.position.candidates) == len(position.candidates)
    said = remark(comparison, answer, work)
    return Turn(
        guess=word,
        feedback=row.feedback,
        remaining=len(after.candidates),
        likely=len(after.likely),
        expected_remaining=math.fsum(chances * sizes),
        bits_expected=abs(float(chances @ np.log2(chances))),
        bits_gained=abs(math.log2(chance_of_row)),
        bits_left=after.bits,
        best=comparison.advised,
        guesses_lost=comparison.lost,
        skill=comparison.skill,
        luck=luck,
        legal=word not in position.game.unlisted and position.violation(word) is None,
        remark=said.text,
        cause=said.cause,
        luck_remark=luck_remark(position.chance_of(word), len(after.candidates), luck, row.won),
        verdict=comparison.verdict,
        tip=tip(comparison, naming=True),
        left=after.polite_likely(_NAMED),
        bounds=comparison.bounds if whole else Bounds(),
    )
