"""Skill and luck, as both games' reviews define them."""

import math
from collections.abc import Sequence
from typing import Any


def skill_from(lost: float, risk: float, least_risk: float) -> float:
    """Return one less the guesses or misses lost, times the share of the win chance kept."""
    kept = (1 - risk) / (1 - least_risk) if least_risk < 1 else 1
    return max(1 - lost, 0.0) * min(kept, 1.0)


def luck_among(badness: Any, outcomes: Sequence[tuple[Any, float]]) -> float:
    """Return the chance of a worse outcome, ties counted half. Each is a badness and a chance."""
    worse = [chance for other, chance in outcomes if other > badness]
    tied = [chance / 2 for other, chance in outcomes if other == badness]
    return min(math.fsum(worse + tied), 1.0)
