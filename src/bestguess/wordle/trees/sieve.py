"""Finding the guesses that split sets of words into many groups, for thousands of sets at once.

Each set is one bit of a row of bytes. A word's row marks the sets that hold it, and joining the
rows of the words with one feedback marks the sets that have such a group. Those marks are then
counted in binary, with a row for each digit. It uses nothing of the search.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.uint8]
_BLOCK = 256  # guesses are counted so many at a time, which keeps the rows in the cache


class Sieve:
    """`table` has the feedback by word and guess, and `as_guess` each word's number as a guess."""

    def __init__(self, table: NDArray[np.unsignedinteger], as_guess: Sequence[int]) -> None:
        self._as_guess = np.array(as_guess)
        self._labels = np.empty_like(table)  # each guess's groups, numbered from 0
        for guess, codes in enumerate(table.T):
            self._labels[:, guess] = np.unique(codes, return_inverse=True)[1]

    def exceeding(
        self, sets: Sequence[Sequence[int]], limits: Sequence[int]
    ) -> Iterator[NDArray[np.intp]]:
        """Yield, for each set, the guesses that make more groups of it than its limit.

        A guess that is one of the set's words counts as making one more.
        """
        holds = np.zeros((len(self._labels), len(sets)), bool)
        for at, words in enumerate(sets):
            holds[words, at] = True
        used = np.flatnonzero(holds.any(1))
        holding = np.packbits(holds[used], axis=1, bitorder="little")
        own = np.zeros((self._labels.shape[1], holding.shape[1]), np.uint8)
        own[self._as_guess[used]] = holding

        # Each count starts so far under a power of two that it gets there if it passes the limit.
        top = (int(self._labels.max()) + 2).bit_length()
        starts = (1 << top) - 1 - np.clip(limits, -1, (1 << top) - 1)
        digits = np.packbits(starts >> np.arange(top + 1)[:, None] & 1, axis=1, bitorder="little")
        over = []
        for first in range(0, len(own), _BLOCK):
            block = slice(first, first + _BLOCK)
            groups = _groups(self._labels[used, block], holding)
            over.append(_last_digit([*groups, own[block]], digits))
        by_byte = np.concatenate(over).T.copy()
        for at in range(len(sets)):
            yield np.flatnonzero(by_byte[at // 8] & (1 << at % 8) != 0)


def _groups(labels: NDArray[np.unsignedinteger], holding: Rows) -> Rows:
    """Return, by label and guess, the sets that have a word with that label."""
    guesses, width = labels.shape[1], holding.shape[1]
    groups = np.zeros(((int(labels.max()) + 1) * guesses, width), np.uint8)
    places = labels.astype(np.intp) * guesses + np.arange(guesses)
    for own_places, sets in zip(places, holding, strict=True):
        joined = groups.take(own_places, axis=0)  # quicker than indexing
        joined |= sets
        groups[own_places] = joined
    return groups.reshape(-1, guesses, width)


def _last_digit(terms: list[Rows], digits: Rows) -> Rows:
    """Add ones to numbers, whose binary digits come lowest first. Returns the sums' last digit."""
    for digit in digits:
        if len(terms) % 2:
            terms.append(np.zeros_like(terms[0]))
        carries = []
        for first, second in zip(terms[::2], terms[1::2], strict=True):
            odd = digit ^ first
            carries.append((digit & first) | (odd & second))
            digit = odd ^ second
        terms = carries
    return np.asarray(digit)
