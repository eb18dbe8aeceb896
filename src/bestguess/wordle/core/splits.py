"""How each guess would split the candidates. Memory stays bounded: no matrix is built."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.work import Work, batches
from bestguess.wordle.core.codes import by_place, code_type
from bestguess.wordle.core.curve import tabulated
from bestguess.wordle.core.game import Letters
from bestguess.wordle.core.position import Position
from bestguess.wordle.kernels.calls import measure_splits
from bestguess.wordle.kernels.state import SPLIT_SUMS, new_labelling

_PAIRS_PER_BATCH = 4_000_000
Column = NDArray[np.float64]


@dataclass(frozen=True)
class Splits:
    """How some guesses split the candidates. Each array has one entry for each guess."""

    bits: Column  # the information to expect
    win: Column  # the chance that the guess is the answer
    heads: Column  # the chance that the answer is the likeliest word of its group
    groups: Column  # how many different feedbacks it can get
    largest: Column  # the words in the largest group
    guesses: Column  # estimated, this one included
    loss: Column  # the estimated chance of losing the game


def measure(
    position: Position, guesses: Letters, work: Work, chances: Column | None = None
) -> Splits:
    """Measure how each guess splits the candidates. `chances` stand in for the candidates' own."""
    places = by_place(position.game.letters[position.candidates])
    chances, turns = position.chances if chances is None else chances, position.turns
    surprises = -chances * np.log2(chances)
    out = np.empty((len(guesses), 7))

    def run(part: slice) -> None:
        codes, curve = np.empty(places.shape[1], code_type(len(places))), tabulated(turns - 1)
        scratch = (
            codes,
            new_labelling(len(chances), 3 ** len(places)),
            np.zeros(len(chances), SPLIT_SUMS),
        )
        measure_splits(guesses[part], places, chances, surprises, turns, curve, *scratch, out[part])

    # Long words have large scratch tables, which only a longer batch pays for.
    pairs = max(_PAIRS_PER_BATCH, 2 * 3 ** len(places))
    work.map(run, batches(len(guesses), pairs // (len(chances) + 50)), "Scoring guesses")
    return Splits(*out.T)
