"""The figures of each guess's split, with no matrix."""

import math

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled
from bestguess.wordle.kernels.codes import label_groups, write_codes
from bestguess.wordle.kernels.state import STEPS_PER_BIT, Labelling


@compiled
def _estimate(
    mass: float, bits: float, size: int, head: float, turns: int, curve: Array
) -> tuple[float, float]:
    """Return a group's share of the further guesses and of the losses, with `turns` left."""
    if turns == 0:
        return mass, mass
    if turns == 1:
        return 2 * mass - head, mass - head
    if size == 2:
        return 2 * mass - head, 0.0
    step = int(bits * STEPS_PER_BIT + 0.5)
    guesses = max(mass * curve[0, step], 2 * mass - head)
    return guesses, min(mass * curve[1, step], mass - head) if size > turns else 0.0


@compiled
def measure_splits(
    guesses: Array,
    places: Array,
    chances: Array,
    surprises: Array,
    turns: int,
    curve: Array,
    codes: Array,
    labelling: Labelling,
    sums: Array,
    out: Array,
) -> None:
    """Fill a row of `out` for each guess, with the figures that `core.splits.Splits` names."""
    labels, firsts = labelling.labels, labelling.firsts
    winning = 3 ** len(places) - 1
    for guess in range(len(guesses)):
        write_codes(guesses[guess], places, places.shape[1], codes)
        groups = label_groups(codes, len(chances), labelling)
        for word in range(len(chances)):
            total = sums[labels[word]]
            total.size += 1
            total.mass += chances[word]
            total.surprise += surprises[word]
        bits = win = heads = largest = further = loss = 0.0
        for group in range(groups):
            total = sums[group]
            size, mass, surprise = total.size, total.mass, total.surprise
            total.size = total.mass = total.surprise = 0.0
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
                more, lost = _estimate(mass, left, int(size), head, turns - 1, curve)
                further += more
                loss += lost
        figures = (bits, win, heads, float(groups), largest, 1 + further, loss)
        for column, value in enumerate(figures):
            out[guess, column] = max(value, 0.0)
