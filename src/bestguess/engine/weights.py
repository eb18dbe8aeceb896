"""Weights as chances, and as the integers that searches use."""

import math

import numpy as np
from numpy.typing import NDArray


def shares(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Weights as probabilities. A word that weighs nothing stays possible, but only just."""
    total = weights.sum()
    lifted = np.maximum(weights / total, 1e-18) if total > 0 else np.ones(len(weights))
    return lifted / float(lifted.sum())


def whole_weights(
    weights: NDArray[np.float64], digits: int = 14
) -> tuple[NDArray[np.int64], float]:
    """Positive integers in the same ratios, and the weight that one unit stands for.

    Scaling by a power of ten keeps decimal weights exact, up to `digits` digits in their sum.
    """
    if weights.min() == weights.max():
        return np.ones(len(weights), np.int64), float(weights[0])
    scale = 10.0 ** min(digits - math.ceil(math.log10(weights.sum())), 300)
    whole = np.maximum(np.rint(weights * scale), 1).astype(np.int64)
    divisor = int(np.gcd.reduce(whole))
    return whole // divisor, divisor / scale


def exact_total(value: float) -> float:
    """An int where the total is whole, so that JSON shows 7920 and not 7920.0."""
    value = float(f"{value:.14g}")
    value = value if value.is_integer() else float(f"{value:.12g}")
    return int(value) if value.is_integer() and value < 2**53 else value
