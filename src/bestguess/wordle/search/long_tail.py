"""Bounding first guesses by the heavy words alone, on a list with a long tail of light ones.

A strategy for all the words is also one for the heavy words. So a guess costs at least its cost on
those, plus a plain bound for the tail. That search is far smaller than the whole.
"""

import math
from dataclasses import replace

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.search.searcher import Searcher, exact_searcher

_HEAVY_SHARE = 0.96
_SURE_PART = 1 - 1e-9  # of a cost, once it is carried from one search's units to another's


def count_heavy(whole: Searcher) -> int:
    """Return how many of the heaviest words hold nearly all the weight."""
    return int(np.searchsorted(whole.weights.cumsum(), _HEAVY_SHARE * whole.weight)) + 1


class HeavyWords:
    """A searcher of a problem's heaviest words, and what its costs say of the whole problem's.

    The problem must count guesses, and have three turns or more.
    """

    def __init__(self, whole: Searcher, count: int, work: Work) -> None:
        problem = replace(
            whole.problem,
            answers=whole.problem.answers[:count],
            weights=whole.weights[:count].astype(float),
            estimated=False,
            # A light word could have been guessed as a candidate, so here any word may be a probe.
            probes=np.ones(len(whole.guesses), bool),
            finer_is_better=whole.problem.mode == "normal",
        )
        self.searcher = exact_searcher(problem, work)
        self._unit = float(self.searcher.scale.unit) * _SURE_PART
        # One light word may be the first guess, and one in each of its groups the second.
        # The others take three guesses or more.
        tail, groups = whole.weights[count:], int(whole.matrix.groups.max())
        self._tail_cost = int(3 * tail.sum() - tail[:groups].sum() - tail[0])

    def whole_bound(self, cost: int) -> int:
        """Return what a guess costs at least on all the words, if it costs so much on these."""
        return int(cost * self._unit) + self._tail_cost

    def cost_to_reach(self, bound: int) -> int:
        """Return a cost on these words that is enough to show a bound on them all."""
        return math.ceil((bound - self._tail_cost) / self._unit / _SURE_PART) + 1
