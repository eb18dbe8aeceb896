"""Weights as chances, and as the integers that searches use."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.bounds import Bounds


def shares(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return weights as probabilities. A word that weighs nothing stays possible, but only just."""
    total = weights.sum()
    lifted = np.maximum(weights / total, 1e-18) if total > 0 else np.ones(len(weights))
    return lifted / float(lifted.sum())


@dataclass(frozen=True)
class Scale:
    """A user's weights as the whole numbers that a search adds up.

    Attributes:
        given: The user's weights.
        whole: Each weight as a whole number of units.
        unit: What one unit weighs.
        added: The weight that rounding up added, over all the words.
        dropped: The weight that rounding down dropped.
    """

    given: NDArray[np.float64]
    whole: NDArray[np.int64]
    unit: Fraction
    added: float = 0
    dropped: float = 0

    def total(self, charges: NDArray[np.int64]) -> float:
        """Return a strategy's cost on the given weights, from what it charges each word."""
        if self.added or self.dropped:
            return exact_total(math.fsum(self.given * charges))
        return self.at_most(int(self.whole @ charges), 0)

    def at_least(self, cost: int, max_charge: int) -> float:
        """Return a lower bound in units as one on the given weights.

        `max_charge` is the most that any strategy charges a word.
        """
        return max(exact_total(float(cost * self.unit) - self.added * max_charge), 0)

    def at_most(self, cost: int, max_charge: int) -> float:
        """Return an upper bound in units as one on the given weights."""
        return exact_total(float(cost * self.unit) + self.dropped * max_charge)


def scale_weights(
    weights: NDArray[np.float64], limit: float, estimates: bool, least: int = 1
) -> Scale:
    """Return whole weights of at least `least` that add up to about `limit` at most.

    A user's weights are kept exactly where they can be. `estimates` are known to a few digits only,
    so the rounded ones simply replace them.
    """
    if weights.min() == weights.max():
        return Scale(weights, np.ones(len(weights), np.int64), Fraction(weights[0]))
    spare_digits = math.log10(limit) - math.log10(weights.sum())
    # Floats hold 15 decimal digits, or any integer that was given as one.
    digits = min(math.floor(spare_digits), max(math.floor(15 - math.log10(weights.max())), 0), 300)
    whole = np.maximum(np.rint(weights * 10.0**digits), least)
    if estimates or np.array_equal(whole / 10.0**digits, weights):
        divisor = int(np.gcd.reduce(whole.astype(np.int64)))
        return Scale(weights, whole.astype(np.int64) // divisor, divisor / Fraction(10) ** digits)
    unit = 2.0 ** max(math.ceil(-spare_digits * math.log2(10)), -1000)  # divides a float exactly
    whole = np.maximum(np.rint(weights / unit), least)
    errors = whole * unit - weights
    added = float(errors[errors > 0].sum())
    dropped = -float(errors[errors < 0].sum())
    return Scale(weights, whole.astype(np.int64), Fraction(unit), added, dropped)


def exact_total(value: float) -> float:
    """Return an int for a whole total, so that JSON shows 7920 and not 7920.0; else 12 digits."""
    for rounded in (float(value), float(f"{value:.14g}"), float(f"{value:.12g}")):
        if rounded.is_integer() and rounded < 2**53:
            return int(rounded)
    return rounded


def shown_bounds(lower: float, upper: float, strategy: object = None) -> Bounds:
    """Return the bounds between two totals. Those that differ only by their rounding are equal."""
    # A whole upper bound shows every digit, so a lower bound must really reach it.
    rounded = isinstance(upper, float) or lower > upper
    if rounded and math.isclose(lower, upper, rel_tol=1e-11):
        lower = upper
    return Bounds(lower, upper, strategy)
