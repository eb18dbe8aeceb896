"""How each guess would split the candidates. Memory stays bounded: no matrix is built."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.compile import Array, helper, kernel
from bestguess.engine.work import Work, batches
from bestguess.wordle.core.codes import by_place, label_groups, label_scratch, write_codes
from bestguess.wordle.core.curve import STEPS_PER_BIT, tabulated
from bestguess.wordle.core.game import Letters
from bestguess.wordle.core.position import Position

_PAIRS_PER_BATCH = 4_000_000
Column = NDArray[np.float64]


@dataclass(frozen=True)
class Splits:
    """One entry for each guess measured."""

    bits: Column
    win: Column  # the chance that the guess is the answer
    heads: Column  # the chance that the answer is the likeliest word of its group
    groups: Column
    largest: Column
    guesses: Column  # estimated, this one included
    loss: Column  # estimated


@helper
def _outlook(
    mass: float, bits: float, size: int, head: float, turns: int, curve: Array
) -> tuple[float, float]:
    """A group's share of the further guesses and of the losses, with `turns` left for it."""
    if turns == 0:
        return mass, mass
    if turns == 1:
        return 2 * mass - head, mass - head
    if size == 2:
        return 2 * mass - head, 0.0
    step = int(bits * STEPS_PER_BIT + 0.5)
    guesses = max(mass * curve[0, step], 2 * mass - head)
    return guesses, min(mass * curve[1, step], mass - head) if size > turns else 0.0


@kernel
def _measure(
    guesses: Array,
    places: Array,
    chances: Array,
    surprises: Array,
    turns: int,
    curve: Array,
    scratch: tuple[Array, Array, Array, Array],
    sums: Array,
    out: Array,
) -> None:
    codes, slots, labels, firsts = scratch
    winning = 3 ** len(places) - 1
    for guess in range(len(guesses)):
        write_codes(guesses[guess], places, codes)
        groups = label_groups(codes, len(chances), slots, labels, firsts)
        for word in range(len(chances)):
            sums[labels[word], 0] += 1
            sums[labels[word], 1] += chances[word]
            sums[labels[word], 2] += surprises[word]
        bits = win = heads = largest = further = loss = 0.0
        for group in range(groups):
            size, mass, surprise = sums[group, 0], sums[group, 1], sums[group, 2]
            sums[group, 0] = sums[group, 1] = sums[group, 2] = 0.0
            head = chances[firsts[group]]
            heads += head
            largest = max(largest, size)
            gained = surprise if size == 1 else -mass * math.log2(mass)
            bits += gained
            if codes[firsts[group]] == winning:
                win = mass
            elif size == 1 and turns > 1:
                further += mass
            else:
                left = max((surprise - gained) / mass, 0.0)
                more, lost = _outlook(mass, left, int(size), head, turns - 1, curve)
                further += more
                loss += lost
        for column, value in enumerate(
            (bits, win, heads, float(groups), largest, 1 + further, loss)
        ):
            out[guess, column] = max(value, 0.0)


def measure(position: Position, guesses: Letters, work: Work) -> Splits:
    places = by_place(position.game.letters[position.candidates])
    chances, turns = position.chances, position.turns
    surprises = -chances * np.log2(chances)
    out = np.empty((len(guesses), 7))

    def run(part: slice) -> None:
        scratch, sums = label_scratch(places), np.zeros((len(chances), 3))
        curve = tabulated(turns - 1)
        _measure(guesses[part], places, chances, surprises, turns, curve, scratch, sums, out[part])

    # Long words have large scratch tables, which only a longer batch pays for.
    pairs = max(_PAIRS_PER_BATCH, 2 * 3 ** len(places))
    work.map(run, batches(len(guesses), pairs // (len(chances) + 50)), "Scoring guesses")
    return Splits(*out.T)
