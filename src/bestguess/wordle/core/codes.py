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
    return -(-count // LANES) * LANES


def code_type(length: int) -> np.dtype[Any]:
    """Five letters fit a byte; six overflow it."""
    return np.min_scalar_type(3**length - 1)


def by_place(words: Letters) -> Letters:
    """One row for each place in the word, padded to whole lanes."""
    places = np.zeros((words.shape[1], padded(len(words))), words.dtype)
    places[:, : len(words)] = words.T
    return places


def feedback_codes(guesses: Letters, answers: Letters, work: Work | None = None) -> Codes:
    """Feedback for every pair, one row a guess. With `work`, on all its threads."""
    places = by_place(answers)
    codes = np.empty((len(guesses), places.shape[1]), code_type(len(places)))

    def fill(part: slice) -> None:
        fill_codes(np.ascontiguousarray(guesses[part]), places, codes[part])

    if work:
        work.map(fill, batches(len(guesses), 512), "Computing feedback")
    else:
        fill(slice(None))
    return codes[:, : len(answers)]
