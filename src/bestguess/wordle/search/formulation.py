"""A Wordle position as a plain problem."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Indices, Letters
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Splits
from bestguess.wordle.search.problem import Objective, Problem

_SORTING_LETTERS = 12


def make_problem(
    position: Position,
    guesses: Indices,
    splits: Splits,
    probes: NDArray[np.bool_],
    penalty: int = 0,
) -> Problem:
    """Return the problem of choosing among `guesses`, whose figures `splits` has.

    `probes` marks the game's words that may be played later, though they cannot win. `penalty` is
    the price of a loss, or 0 if none is allowed.
    """
    game, letters = position.game, position.game.letters
    sorting_keys = [-splits.bits.round(9), -splits.heads.round(12)]
    if game.mode != "normal" and not position.rows:
        sorting_keys += _by_letters(letters[guesses])
    guesses = guesses[np.lexsort(sorting_keys)]
    return Problem(
        guesses=guesses,
        answers=position.candidates,
        weights=game.weights[position.candidates],
        labels=lambda played, answers: feedback_codes(letters[played], letters[answers]),
        outcomes=3**game.length,
        facts=tabulate_facts(letters[guesses]),
        probes=probes[guesses],
        turns=position.turns,
        objective=Objective(1, penalty),
        mode=game.mode,
        # Else a word that a coarser guess leaves as a candidate could be a probe in effect.
        finer_is_better=game.mode == "normal" and bool(probes[position.candidates].all()),
        estimated=game.prior != "weights",
        name=lambda guess: game.spelling.upper(game.words[guess]),
    )


def tabulate_facts(guesses: Letters) -> NDArray[np.uint32]:
    """Return each guess's facts, numbered from 1: each letter in its place, and each copy of it."""
    length = guesses.shape[1]
    copies = np.stack([(guesses[:, i] == guesses[:, :i].T).sum(0) for i in range(length)], 1)
    first = guesses.astype(np.int64) * 2 * length
    named = np.hstack([first + np.arange(length), first + length + copies])
    return np.ascontiguousarray(np.cumsum(np.bincount(named.ravel()) > 0, dtype=np.uint32)[named])


def _by_letters(guesses: Letters) -> list[NDArray[Any]]:
    """Return sorting keys that put guesses with the same common letters side by side.

    The guesses that a clue leaves legal then fill a few tiles, and are not scattered over all.
    """
    commonest = np.argsort(np.bincount(guesses.ravel()))[-_SORTING_LETTERS:]
    return [(guesses == letter).any(1) for letter in commonest]
