"""Skill and luck, as both games' reviews define them."""

import math
from collections.abc import Sequence
from typing import Any


def skill_from(lost: float, risk: float, least_risk: float) -> float:
    """One less the guesses or misses lost, times the share of the chance to win that was kept."""
    kept = (1 - risk) / (1 - least_risk) if least_risk < 1 else 1
    return max(1 - lost, 0.0) * min(kept, 1.0)


def luck_among(badness: Any, outcomes: Sequence[tuple[Any, float]]) -> float:
    """The chance of a worse outcome, ties counted half. Each outcome is a badness and a chance."""
    return min(
        math.fsum(p * (1 if bad > badness else (bad == badness) / 2) for bad, p in outcomes), 1.0
    )
