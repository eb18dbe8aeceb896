"""Openers worth proving first, where the cap is too tight for a narrow search to keep to it.

With a loss allowed at a price, a narrow search always finds a strategy, and its cost says how
promising the opener is. The best go on to wider searches.
"""

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.search.problem import Numbers, Prices
from bestguess.wordle.search.searcher import Searcher

_SOFT = Prices(1, 30)
_RUNGS = {1: 8, 2: 64, 5: 256}  # at each width, one opener is tried for so many answers
_FEWEST = 8


def promising(searcher: Searcher, guesses: Numbers, work: Work) -> Numbers:
    """`guesses` come in order of their counting bounds."""
    soft = searcher.priced(_SOFT, work)
    for width, share in _RUNGS.items():
        guesses = guesses[: max(len(searcher.weights) // share, _FEWEST)]
        costs = work.map(
            lambda guess, width=width: soft.cost(guess, width),  # type: ignore[misc]
            guesses.tolist(),
            "Looking for good openers",
        )
        guesses = guesses[np.argsort(costs, kind="stable")]
    return guesses
