"""The cheapest pairs of first guesses that are always both played, in normal mode.

On answers of weight W, a pair costs at least 3W and its collisions, less what its own words save.
That is counted for all of a guess's partners at once, and leaves few to search.
"""

import threading
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.kernels.state import INFINITE, MAX_COLLISIONS
from bestguess.wordle.search.labelling import collisions_after
from bestguess.wordle.search.problem import Numbers
from bestguess.wordle.search.searcher import Searcher


class Pair(NamedTuple):
    cost: int
    first: int
    second: int


def _best_partners(
    searcher: Searcher, guess: int, others: Numbers, budget: int, places: int
) -> tuple[list[Pair], int]:
    """Return the guess's pairs that are under the budget, and a cost that all the rest reach."""
    weight, answers, labels = searcher.weight, searcher.problem.answers, searcher.labels(guess)
    own = np.zeros(len(searcher.columns), np.int64)  # each guess's weight as an answer
    own[answers] = searcher.weights
    saved = own[guess] + own[others] + np.maximum(own[guess], own[others])

    shift = (weight // (MAX_COLLISIONS - 1)).bit_length()  # so that sums fit 16 bits
    units = (searcher.weights >> shift).astype(np.uint16)
    limit = max((budget - 3 * weight + int(saved.max())) >> shift, 0) + 1
    columns = searcher.columns[others]
    collisions = collisions_after(searcher.matrix, labels, units, int(columns.min()), limit)
    lower_bounds = 3 * weight + (collisions[columns] << shift) - saved

    found: list[Pair] = []
    near = np.flatnonzero(lower_bounds < budget)
    for at in near[np.argsort(lower_bounds[near], kind="stable")].tolist():
        if lower_bounds[at] >= budget:
            break
        other = int(others[at])
        first, second = (other, guess) if own[other] > own[guess] else (guess, other)
        keys = labels << 16 | searcher.labels(other)
        rows = np.argsort(keys, kind="stable")
        rows = rows[(answers[rows] != first) & (answers[rows] != second)]
        sizes = np.unique(keys[rows], return_counts=True)[1].astype(np.int64)
        spent = 2 * weight - int(own[first])
        left = INFINITE if budget == INFINITE else budget - spent
        cost = searcher.finish_cost(rows, searcher.problem.turns - 2, left, sizes=sizes)
        if cost < left:
            found = sorted([*found, Pair(spent + cost, first, second)])
            if len(found) >= places:
                budget = found[places - 1].cost + 1
    return found, budget


class PairSearch:
    """Finds the `places` cheapest pairs of some guesses, or of those pairs with a `favourite`.

    Attributes:
        leaders: The best pairs so far, cheapest first.
        lower_bounds: What each guess's pairs cost at least, but for those that were found.
        on_result: Is called with each guess, the pairs found for it, and its lower bound.
    """

    def __init__(
        self, searcher: Searcher, guesses: Numbers, favourite: int | None, places: int
    ) -> None:
        self.searcher = searcher
        self.places = places
        self.leaders: list[Pair] = []
        guesses = guesses[guesses != favourite]
        guesses = guesses[np.argsort(searcher.columns[guesses])]
        if favourite is None:  # each is paired with those after it, so that a pair comes up once
            self._partners = {int(guesses[at - 1]): guesses[at:] for at in range(1, len(guesses))}
        else:
            self._partners = {favourite: guesses} if len(guesses) else {}
        least = 2 * searcher.weight - int(searcher.weights[0])
        self.lower_bounds = dict.fromkeys(self._partners, least)
        self.on_result: Callable[[int, list[Pair], int], None] = lambda *_: None
        self._lock = threading.Lock()

    @property
    def budget(self) -> int:
        """What a pair must cost less than, to win a place."""
        leaders = self.leaders
        return leaders[-1].cost + 1 if len(leaders) == self.places else INFINITE

    def open(self) -> list[int]:
        """Return the guesses whose pairs could still change the outcome."""
        return [guess for guess, lower in self.lower_bounds.items() if lower < self.budget]

    def record(self, guess: int, found: list[Pair], lower_bound: int) -> None:
        """Take in some pairs, and a lower bound on the rest of a guess's pairs."""
        with self._lock:
            self.leaders = sorted({*self.leaders, *found})[: self.places]
            self.lower_bounds[guess] = max(self.lower_bounds[guess], lower_bound)
            self.on_result(guess, found, lower_bound)

    def prove(self, work: Work) -> None:
        """Rule out or solve every open pair."""

        def search(guess: int) -> None:
            others = self._partners[guess]
            result = self.searcher.run(_best_partners, guess, others, self.budget, self.places)
            self.record(guess, *result)

        work.map(search, self.open(), self._status, self.searcher.runner.jobs)

    def _status(self) -> str:
        if not self.leaders:
            return "No pair yet"
        cost, *pair = self.leaders[0]
        words = " ".join(map(self.searcher.problem.name, pair))
        return f"Best {words} {cost * float(self.searcher.scale.unit):,.7g}"
