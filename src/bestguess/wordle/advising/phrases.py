"""Saying in a player's words what a guess does, and why a word is unlikely."""

from collections.abc import Sequence

import numpy as np

from bestguess.common.errors import counted, percent
from bestguess.wordle.advising.analysis import Suggestion
from bestguess.wordle.core.history import day_of, in_words
from bestguess.wordle.core.position import Position

_FEW = 5  # words, up to which the worst case says more than the average


def words_left(position: Position, count: int | None = None) -> str:
    """Word a count of the position's likely words. The default is all of them."""
    noun = "likely word" if len(position.likely) < len(position.candidates) else "word"
    return counted(len(position.likely) if count is None else count, noun)


def likely_left(position: Position, word: str) -> tuple[float, int]:
    """Return how many likely words a guess leaves on average, and at most. A win leaves none."""
    codes, groups = np.unique(position.codes(word), return_inverse=True)
    # Whatever the colours, the likeliest word that gives them is left.
    sizes = np.maximum(np.bincount(groups[: len(position.likely)], minlength=len(codes)), 1)
    sizes[codes == 3 ** len(word) - 1] = 0
    return float(position.chances @ sizes[groups]), int(sizes.max())


def rounded(count: float) -> int:
    """Round a count as one would in speech, to two figures."""
    return max(int(float(f"{round(count):.2g}")), 1)


def a_chance(chance: float) -> str:
    """Word a chance: `a 1 in 10 chance`, or `a 62% chance` where that would be too rough."""
    text = f"1 in {rounded(1 / chance):,}" if chance < 0.21 else percent(chance)
    return f"an {text} chance" if text.startswith("8") else f"a {text} chance"


def reason(live: Sequence[Position], best: Suggestion) -> str:
    """Say in one sentence why a word is advised for the boards that are still open."""
    position, chance = live[0], best.answer_probability
    shown = position.game.spelling.upper(best.word)
    if len(live) > 1:
        if chance > 1 - 1e-12:
            return f"{shown} is sure to solve a board, so it wastes no guess."
        text, prize = f"{shown} narrows down the {len(live)} open boards", "solving one"
    elif chance and len(position.candidates) == 1:
        return f"{shown} is the only word left."
    elif chance and (len(position.likely) <= 2 or position.turns == 1):
        return f"{shown} has {a_chance(chance)} of being the answer."
    else:
        text, prize = f"{shown} {_leaves(position, best.word)}", "being the answer"
    return f"{text}, and has {a_chance(chance)} of {prize}." if chance >= 0.01 else f"{text}."


def _leaves(position: Position, word: str) -> str:
    usually, most = likely_left(position, word)
    if most == 1 and len(position.likely) > 1:
        return f"tells all {words_left(position)} apart"
    if most <= _FEW:
        return f"leaves {words_left(position, most)} at most"
    return f"usually leaves about {words_left(position, rounded(usually))}"


def past_note(position: Position, word: str) -> str | None:
    """Say when a word that fits was last the answer, or return None if it never was."""
    game = position.game
    if word in game.last_used:
        when = f"on {in_words(day_of(game.last_used[word]))}"
    elif word in game.undated_past:
        when = "before"
    else:
        return None
    shown = game.spelling.upper(word)
    if game.weights[game.index[word]] < game.weights[position.candidates[0]] / 2:
        return f"{shown} is unlikely: it was the answer {when}."
    return f"{shown} was the answer {when}, but answers can repeat."
