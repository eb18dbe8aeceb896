"""The feedback kernel: one guess against 64 answers at a time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.compile import Array, helper, kernel
from bestguess.engine.lanes import LANES, filled, load, store, where
from bestguess.engine.work import Work, batches
from bestguess.wordle.core.game import Letters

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


@helper
def write_codes(guess: Array, places: Array, codes: Array) -> None:
    """The guess's feedback code against every answer in `places`."""
    length, width = places.shape
    for start in range(0, width, LANES):
        code = filled(codes, 0)
        for i in range(length):
            # A tile is yellow if the answer has more copies of its letter outside the greens
            # than earlier tiles have claimed.
            spare = claimed = filled(places, 0)
            for j in range(length):
                shown = load(places, j * width + start)
                if guess[j] != guess[i]:
                    spare = where(shown == guess[i], spare + 1, spare)
                elif j < i:
                    claimed = where(shown != guess[i], claimed + 1, claimed)
            code = code * 3
            green = load(places, i * width + start) == guess[i]
            code = where(green, code + 2, where(claimed < spare, code + 1, code))
        store(codes, start, code)


@helper
def label_groups(codes: Array, count: int, slots: Array, labels: Array, firsts: Array) -> int:
    """Number the feedback groups in order of appearance, and return how many there are.

    `firsts` gets each group's first word. `slots` has a zero for every code, before and after.
    """
    groups = 0
    for word in range(count):
        slot = slots[codes[word]]
        firsts[groups] = word
        groups += slot == 0
        slot = groups if slot == 0 else slot
        slots[codes[word]] = slot
        labels[word] = slot - 1
    for group in range(groups):
        slots[codes[firsts[group]]] = 0
    return groups


def label_scratch(places: Letters) -> tuple[Codes, NDArray[Any], NDArray[Any], NDArray[Any]]:
    """The codes, slots, labels and firsts that one thread needs to label groups."""
    length, width = places.shape
    return (
        np.empty(width, code_type(length)),
        np.zeros(3**length, np.uint32),
        np.empty(width, np.uint32),
        np.empty(width + 1, np.uint32),
    )


@kernel
def _fill(guesses: Array, places: Array, codes: Array) -> None:
    for guess in range(len(guesses)):
        write_codes(guesses[guess], places, codes[guess])


def feedback_codes(guesses: Letters, answers: Letters, work: Work | None = None) -> Codes:
    """Feedback for every pair, one row a guess. With `work`, on all its threads."""
    places = by_place(answers)
    codes = np.empty((len(guesses), places.shape[1]), code_type(len(places)))

    def fill(part: slice) -> None:
        _fill(np.ascontiguousarray(guesses[part]), places, codes[part])

    if work:
        work.map(fill, batches(len(guesses), 512), "Computing feedback")
    else:
        fill(slice(None))
    return codes[:, : len(answers)]
