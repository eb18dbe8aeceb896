"""Feedback as numbers, for many guesses and answers at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.calling import LANES
from bestguess.engine.work import Work, batches
from bestguess.wordle.core.game import Letters
from bestguess.wordle.kernels.calls import fill_codes

Codes = NDArray[Any]


def padded(count: int) -> int:
    """Round a count up to a whole number of vectors."""
    return -(-count // LANES) * LANES


def code_type(length: int) -> np.dtype[Any]:
    """Return the type that holds a feedback code. Five letters fit a byte; six overflow it."""
    return np.min_scalar_type(3**length - 1)


def by_place(words: Letters) -> Letters:
    """Lay words out with one row for each place in the word, padded to whole vectors."""
    places = np.zeros((words.shape[1], padded(len(words))), words.dtype)
    places[:, : len(words)] = words.T
    return places


def feedback_codes(guesses: Letters, answers: Letters, work: Work | None = None) -> Codes:
    """Return the feedback of every pair, in a row for each guess. `work` lends its threads."""
    places = by_place(answers)
    codes = np.empty((len(guesses), places.shape[1]), code_type(len(places)))

    def fill(part: slice) -> None:
        fill_codes(np.ascontiguousarray(guesses[part]), places, codes[part])

    if work:
        work.map(fill, batches(len(guesses), 512), "Computing feedback")
    else:
        fill(slice(None))
    return codes[:, : len(answers)]
