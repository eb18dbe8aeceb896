"""Weights as chances, and as the integers that searches use."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.bounds import Bounds


def shares(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Weights as probabilities. A word that weighs nothing stays possible, but only just."""
    total = weights.sum()
    lifted = np.maximum(weights / total, 1e-18) if total > 0 else np.ones(len(weights))
    return lifted / float(lifted.sum())


@dataclass(frozen=True)
class Scale:
    """Weights as whole numbers of a `unit`, and costs in those units as bounds on the weights."""

    given: NDArray[np.float64]
    whole: NDArray[np.int64]
    unit: Fraction
    added: float = 0  # by rounding up, over all the words
    dropped: float = 0

    def total(self, charges: NDArray[np.int64]) -> float:
        """What a strategy costs, from what it charges each word."""
        if self.added or self.dropped:
            return exact_total(math.fsum(self.given * charges))
        return self.at_most(int(self.whole @ charges), 0)

    def at_least(self, cost: int, dearest: int) -> float:
        """No strategy charges a word more than `dearest`."""
        return max(exact_total(float(cost * self.unit) - self.added * dearest), 0)

    def at_most(self, cost: int, dearest: int) -> float:
        return exact_total(float(cost * self.unit) + self.dropped * dearest)


def scale_weights(
    weights: NDArray[np.float64], limit: float, estimates: bool, least: int = 1
) -> Scale:
    """Integers of at least `least` that add up to about `limit` at most, exact where they can be.

    A user's weights are taken at their word. `estimates` are known to a few digits only, so the
    rounded ones simply replace them.
    """
    if weights.min() == weights.max():
        return Scale(weights, np.ones(len(weights), np.int64), Fraction(weights[0]))
    room = math.log10(limit) - math.log10(weights.sum())
    # Floats hold 15 decimal digits, or any integer that was given as one.
    digits = min(math.floor(room), max(math.floor(15 - math.log10(weights.max())), 0), 300)
    whole = np.maximum(np.rint(weights * 10.0**digits), least)
    if estimates or np.array_equal(whole / 10.0**digits, weights):
        divisor = int(np.gcd.reduce(whole.astype(np.int64)))
        return Scale(weights, whole.astype(np.int64) // divisor, divisor / Fraction(10) ** digits)
    unit = 2.0 ** max(math.ceil(-room * math.log2(10)), -1000)  # divides a float exactly
    whole = np.maximum(np.rint(weights / unit), least)
    errors = whole * unit - weights
    added, dropped = float(errors[errors > 0].sum()), -float(errors[errors < 0].sum())
    return Scale(weights, whole.astype(np.int64), Fraction(unit), added, dropped)


def exact_total(value: float) -> float:
    """An int where the total is whole, so that JSON shows 7920 and not 7920.0; else 12 digits."""
    for rounded in (float(value), float(f"{value:.14g}"), float(f"{value:.12g}")):
        if rounded.is_integer() and rounded < 2**53:
            return int(rounded)
    return rounded


def as_shown(bounds: Bounds) -> Bounds:
    """Totals have 12 digits, so bounds that differ only past those are equal."""
    close = isinstance(bounds.upper, float) and bounds.lower >= bounds.upper * (1 - 1e-11)
    return bounds.raised(bounds.upper) if close else bounds
