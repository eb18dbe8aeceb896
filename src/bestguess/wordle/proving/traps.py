"""Finding any strategy within the cap, on a list so dense that the cheapest lines run past it.

Games are lost in traps such as _ILLS. With those words made far heavier, the usual narrow search
tries first the guesses that split them.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_POWER = 6  # tuned on the original list, with every word as an answer


def trap_weights(words: Sequence[str]) -> NDArray[np.float64]:
    """A word's trap is the largest family of the words that differ from it in one place."""
    families = [[(n, word[:n] + word[n + 1 :]) for n in range(len(word))] for word in words]
    sizes = Counter(family for own in families for family in own)
    return np.array([max(map(sizes.__getitem__, own)) ** _POWER for own in families], float)
