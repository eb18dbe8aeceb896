"""Refuting many first guesses at once, by a set of answers that they all leave together.

In normal mode a set never loses less than a part of it. So a poor guess's largest group is cut
down to what other guesses keep whole too, for as long as it is likely to stay costly enough.
"""

import numpy as np
from numpy.typing import NDArray

from bestguess.wordle.search.problem import Numbers
from bestguess.wordle.search.searcher import Searcher

_PIVOTS = 6


def shared_set(
    searcher: Searcher, guess: int, others: Numbers, least: int
) -> tuple[Numbers, Numbers]:
    """Return `least` or more rows of a guess's largest group, and the `others` that share them.

    There are none of those if the group is smaller.
    """
    labels = searcher.labels(guess)
    rows = np.flatnonzero(labels == np.bincount(labels).argmax())
    if len(rows) < least or not len(others):
        return rows, others[:0]
    cells, columns = searcher.matrix.cells[rows], searcher.columns[others]
    # The set forms around the row that most guesses keep with most others.
    sample = cells[:, columns[:: len(columns) // 64 + 1]]
    pivots = range(0, len(rows), len(rows) // _PIVOTS + 1)
    pivot = max(pivots, key=lambda row: int((sample == sample[row]).sum()))
    apart: NDArray[np.bool_] = cells != cells[pivot]
    kept = np.ones(len(rows), bool)
    strays = apart.sum(0, dtype=np.uint16)[columns]  # [guess]: the kept rows that it splits off
    while True:
        # A count of 0 wraps around to the largest, so the nearest guess is one that still splits.
        nearest = int((strays - np.uint16(1)).argmin())
        if not 0 < strays[nearest] <= kept.sum() - least:
            break
        dropped = kept & apart[:, columns[nearest]]
        strays -= apart[dropped].sum(0, dtype=np.uint16)[columns]
        kept &= ~dropped
    return rows[kept], others[strays == 0]
