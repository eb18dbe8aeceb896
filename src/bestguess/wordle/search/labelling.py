"""The matrix that searches read: a row an answer, and a column of small labels a guess."""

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
    """`codes` gives the feedback of some of the guesses, a row each."""
    words, (heads, groups) = len(weights), np.zeros((2, padded(guesses)), np.int64)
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
    """For each guess from `first` on, the `units` of the answers that would still share a group
    with an earlier one. `keys` is their feedback so far. From `limit` up it is only a bound."""
    room, out = 2 * len(keys) + 2, np.empty(matrix.cells.shape[1], np.uint16)
    scratch = np.zeros(room, np.int64), np.zeros(room, np.int64), np.zeros(room, np.uint16)
    count_collisions(
        *(matrix.cells, matrix.groups, keys, keys.argsort(kind="stable").astype(np.int64)),
        *(
            units,
            first // LANES,
            min(limit, MAX_COLLISIONS),
            *scratch,
            np.empty(LANES, np.uint16),
            out,
        ),
    )
    out[:first] = MAX_COLLISIONS
    return out.astype(np.int64)


Labelled = LabelMatrix  # ALIAS
clashes_after = collisions_after  # ALIAS
