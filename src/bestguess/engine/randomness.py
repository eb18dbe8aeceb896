"""Pseudo-random numbers that are the same on every run and platform."""

import numpy as np
from numpy.typing import NDArray


def random_keys(count: int, stream: int = 0) -> NDArray[np.int64]:
    """Return a 128-bit hash key for each of `count` things. A set's key is the sum of its own.

    Hangman's checkpoints hold these keys, so a change here needs a new version of that format.
    """
    # SplitMix64 takes microseconds, where importing numpy.random would take a tenth of a start.
    x = np.arange(2 * count, dtype=np.uint64) + np.uint64(1 + (stream << 40))
    x *= np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    x ^= x >> np.uint64(31)
    return np.asarray(x.view(np.int64).reshape(count, 2))


def repeatable_uniforms(count: int) -> NDArray[np.float64]:
    """Return `count` numbers that are spread uniformly between 0 and 1."""
    return random_keys(count)[:, 0] % 2**40 / 2**40
