"""The cheapest pairs of first guesses that are always both played, in normal mode.

A pair costs at least 3W and its collision, less what its own words save. That is counted for all of
a guess's partners at once, and leaves few to search.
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


def _partners(
    searcher: Searcher, guess: int, others: Numbers, budget: int, places: int
) -> tuple[list[Pair], int]:
    """Some of the guess's pairs, and a cost that all the rest reach."""
    weight, answers, labels = searcher.weight, searcher.problem.answers, searcher.labels(guess)
    own, shift = (
        np.zeros(len(searcher.columns), np.int64),
        (weight // (MAX_COLLISIONS - 1)).bit_length(),
    )
    own[answers] = searcher.weights
    saved = own[guess] + own[others] + np.maximum(own[guess], own[others])
    limit = max(budget - 3 * weight + int(saved.max()) >> shift, 0) + 1
    units, columns = (searcher.weights >> shift).astype(np.uint16), searcher.columns[others]
    collisions = collisions_after(searcher.matrix, labels, units, int(columns.min()), limit)
    floors, found = 3 * weight + (collisions[columns] << shift) - saved, list[Pair]()
    near = np.flatnonzero(floors < budget)
    for at in near[np.argsort(floors[near], kind="stable")].tolist():
        if floors[at] >= budget:
            break
        other = int(others[at])
        first, second = (other, guess) if own[other] > own[guess] else (guess, other)
        keys, spent = labels << 16 | searcher.labels(other), 2 * weight - int(own[first])
        rows = np.argsort(keys, kind="stable")
        rows = rows[(answers[rows] != first) & (answers[rows] != second)]
        sizes = np.unique(keys[rows], return_counts=True)[1].astype(np.int64)
        left = INFINITE if budget == INFINITE else budget - spent
        if (cost := searcher.finish_all(rows, searcher.problem.turns - 2, left, (), sizes)) < left:
            found = sorted([*found, Pair(spent + cost, first, second)])
            budget = found[places - 1].cost + 1 if len(found) >= places else budget
    return found, budget


class Pairs:
    """The `places` cheapest pairs of `guesses`, or those that have the `favourite`."""

    def __init__(
        self, searcher: Searcher, guesses: Numbers, favourite: int | None, places: int
    ) -> None:
        self.searcher, self.places, self.leaders = searcher, places, list[Pair]()
        guesses = guesses[guesses != favourite]
        self._guesses = guesses[np.argsort(searcher.columns[guesses])]
        firsts = self._guesses[:-1].tolist() if favourite is None else [favourite][: len(guesses)]
        # Each is paired with the guesses from this place on, so a pair comes up once.
        self._starts = {guess: (at + 1) * (favourite is None) for at, guess in enumerate(firsts)}
        # What each one's pairs cost at least, but for those that were found.
        self.lower_bounds = dict.fromkeys(firsts, 2 * searcher.weight - int(searcher.weights[0]))
        self.on_result: Callable[[int, list[Pair], int], None] = lambda *_: None
        self._lock = threading.Lock()

    @property
    def budget(self) -> int:
        leaders = self.leaders
        return leaders[-1].cost + 1 if len(leaders) == self.places else INFINITE

    def open(self) -> list[int]:
        return [guess for guess, floor in self.lower_bounds.items() if floor < self.budget]

    def record(self, guess: int, found: list[Pair], floor: int) -> None:
        with self._lock:
            self.leaders = sorted({*self.leaders, *found})[: self.places]
            self.lower_bounds[guess] = max(self.lower_bounds[guess], floor)
            self.on_result(guess, found, floor)

    def prove(self, work: Work) -> None:
        def judge(guess: int) -> None:
            others = self._guesses[self._starts[guess] :]
            found = self.searcher.apply(_partners, guess, others, self.budget, self.places)
            self.record(guess, *found)

        work.map(judge, self.open(), self._status, self.searcher.jobs)

    def _status(self) -> str:
        if not (leaders := self.leaders):
            return "No pair yet"
        words = " ".join(map(self.searcher.problem.name, leaders[0][1:]))
        return f"Best {words} {leaders[0].cost * float(self.searcher.scale.unit):,.7g}"
