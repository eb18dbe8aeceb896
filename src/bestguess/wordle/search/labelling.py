"""The matrix that searches read: a row for each answer, and a column of labels for each guess.

A label numbers a group among those of one guess, largest first, so it is smaller than a code.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bestguess.common.errors import InputError
from bestguess.engine.calling import LANES
from bestguess.engine.table import aligned_zeros
from bestguess.engine.work import Work, batches
from bestguess.wordle.core.codes import padded
from bestguess.wordle.kernels.calls import count_collisions, label_columns
from bestguess.wordle.kernels.state import MAX_COLLISIONS, new_labelling
from bestguess.wordle.search.problem import Numbers

MAX_MATRIX_BYTES = 1_000_000_000
_MAX_WORDS = 65_000


class LabelMatrix(NamedTuple):
    cells: NDArray[Any]
    heads: Numbers  # [guess]: the weight of the heaviest answer of each group, added up
    groups: Numbers  # [tile]: the most that one of its 64 guesses makes


def _label_type(words: int, outcomes: int) -> np.dtype[Any]:
    return np.dtype(np.uint8 if min(words, outcomes) <= 256 else np.uint16)


def matrix_bytes(words: int, guesses: int, outcomes: int) -> int:
    """Return the matrix's size, or one over the limit if there are too many words to search."""
    size = words * guesses * _label_type(words, outcomes).itemsize
    return size if words <= _MAX_WORDS else max(size, MAX_MATRIX_BYTES + 1)


def check_fits(words: int, guesses: int, outcomes: int) -> None:
    if (size := matrix_bytes(words, guesses, outcomes)) > MAX_MATRIX_BYTES:
        raise InputError(
            f"{words:,} answers by {guesses:,} guesses need "
            f"{size / 1e9:.1f} GB, and exact search has a limit of {MAX_MATRIX_BYTES / 1e9:.0f} GB"
        )


def label_matrix(
    codes: Callable[[slice], NDArray[Any]],
    guesses: int,
    weights: Numbers,
    outcomes: int,
    work: Work,
) -> LabelMatrix:
    """Return the matrix. `codes` gives the feedback of some of the guesses, a row each."""
    words = len(weights)
    heads, groups = np.zeros((2, padded(guesses)), np.int64)
    # An odd number of cache lines a row spreads the rows evenly over the cache.
    cells = aligned_zeros(words * (padded(guesses) | LANES), _label_type(words, outcomes))

    def fill(part: slice) -> None:
        rows, labelling = np.ascontiguousarray(codes(part)), new_labelling(words, outcomes)
        label_columns(rows, weights, labelling, cells, part.start, heads, groups)

    work.map(fill, batches(guesses, LANES * (1 + 12_000 // words)), "Preparing the search")
    return LabelMatrix(cells.reshape(words, -1), heads, groups.reshape(-1, LANES).max(1))


def collisions_after(
    matrix: LabelMatrix, keys: Numbers, units: Any, first: int, limit: int
) -> Numbers:
    """Return, for each guess from `first` on, the `units` of the answers that would collide.

    `keys` is the answers' feedback so far. A count of `limit` or more is only a lower bound.
    """
    size = 2 * len(keys) + 2
    out = np.empty(matrix.cells.shape[1], np.uint16)
    count_collisions(
        matrix.cells,
        matrix.groups,
        keys,
        keys.argsort(kind="stable").astype(np.int64),
        units,
        first // LANES,
        min(limit, MAX_COLLISIONS),
        np.zeros(size, np.int64),
        np.zeros(size, np.int64),
        np.zeros(size, np.uint16),
        np.empty(LANES, np.uint16),
        out,
    )
    out[:first] = MAX_COLLISIONS
    return out.astype(np.int64)
