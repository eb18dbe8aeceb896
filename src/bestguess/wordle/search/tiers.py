"""Weights rounded to a few tiers, which `kernels/batches.py` counts one by one.

The rounding changes no result. The nearer it is, the fewer scores must be worked out exactly.
"""

from typing import NamedTuple

import numpy as np

from bestguess.engine.randomness import random_keys
from bestguess.wordle.search.problem import Numbers

_TIERS = 10
_LOWEST_UNITS = 16  # of the lowest tier


class Tiers(NamedTuple):
    unit: int  # what a unit weighs
    levels: Numbers  # [tier]: its units, which rise from 0 by powers of two
    units: Numbers  # [word]: its tier's level
    mixed: Numbers  # the words by falling tier, and shuffled in each


def tiers_of(weights: Numbers) -> Tiers:
    """Round weights, which come heaviest first."""
    unit, levels = _choose_levels(weights)
    # A heavy word is seldom hidden by another, so rounding it down does little harm.
    # A light word often is, and so is better rounded up.
    places = np.interp(weights / unit, levels, np.arange(len(levels)))
    lightness = np.arange(len(weights)) / len(weights)
    units = levels[(places + lightness**0.7).astype(np.int64)]
    # Like words get like feedback, and one after another they would wait for each other's stores.
    mixed = np.lexsort((random_keys(len(weights))[:, 0], -units)).astype(np.int64)
    return Tiers(unit, levels, units, mixed)


def _choose_levels(weights: Numbers) -> tuple[int, Numbers]:
    """Return a unit, and levels that are spread evenly over the square roots of the weights."""
    if weights[0] == weights[-1]:
        return int(weights[0]), np.array([0, 1], np.int64)
    rising = weights[::-1]
    roots = np.cumsum(np.sqrt(rising))
    aims = np.interp((np.arange(_TIERS) + 0.5) / _TIERS * roots[-1], roots, rising)
    unit = max(round(aims[0] / _LOWEST_UNITS), 1)
    levels = [0]
    for aim in aims / unit:
        if aim - levels[-1] >= 1:
            levels.append(levels[-1] + 2 ** round(np.log2(aim - levels[-1])))
    return unit, np.array(levels, np.int64)
