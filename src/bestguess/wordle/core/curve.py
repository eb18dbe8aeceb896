"""Estimates from the bits left in a position. scripts/fit_curve.py fits the constants."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from bestguess.wordle.kernels.state import STEPS_PER_BIT

# guesses = 1 + JUMP * (1 - 2**-bits) + SLOPE * bits
JUMP, SLOPE = 0.881, 0.152
# The chance of needing more than t guesses is a logistic in guesses - t, of this middle and width.
RISK_MIDDLE, RISK_WIDTH = 0.54, 0.29
_MOST_BITS = 22

Curve = NDArray[np.float64]


def guesses_needed(bits: Curve, jump: float = JUMP, slope: float = SLOPE) -> Curve:
    """Estimate the guesses that a position with so many bits left will take."""
    return np.asarray(1 + jump * (1 - np.exp2(-bits)) + slope * bits)


def risk(excess: Curve, middle: float = RISK_MIDDLE, width: float = RISK_WIDTH) -> Curve:
    """Estimate the chance of a loss, when the guesses needed exceed the turns by `excess`."""
    return np.asarray(1 / (1 + np.exp(np.minimum((middle - excess) / width, 50))))


@cache
def tabulated(turns: int) -> Curve:
    """Return the guesses needed (row 0) and the risk of a loss (row 1), by steps of bits."""
    guesses = guesses_needed(np.arange(_MOST_BITS * STEPS_PER_BIT) / STEPS_PER_BIT)
    return np.stack([guesses, risk(guesses - turns)])
