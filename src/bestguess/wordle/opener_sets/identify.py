"""The search for the sets that split the answers into the most feedback groups.

It minimises *collisions*: the number of answers less the number of groups. One kernel call counts
them for every word as the last of a set, so the search goes by *prefixes*: sets less one word.
"""

import heapq
import math
import random
import threading
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from bestguess.engine.calling import Array
from bestguess.engine.work import Work
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import measure
from bestguess.wordle.kernels.state import MAX_COLLISIONS
from bestguess.wordle.opener_sets.constraints import Constraints
from bestguess.wordle.search.labelling import (
    LabelMatrix,
    check_fits,
    collisions_after,
    label_matrix,
)

_EXHAUSTIVE_PREFIXES = 60_000
# The local search starts from random prefixes, and in each round tries the best ones waiting.
_STARTS, _ROUNDS, _PER_ROUND = 256, 100, 256
_SWAPS, _SLACK = 12, 1.3  # a set leads to its best few swaps, if they are not this much worse
_Entry = tuple[int, tuple[int, ...]]  # collisions, then the words' columns


def _group_keys(labels: Array, keys: Indices) -> Indices:
    """Extend each answer's key by its label under some words. Equal keys share a group."""
    for row in labels:
        keys = keys << 16 | row  # four words fit, and the last of a set needs no key
    return keys


class SetSearch:
    """Keeps the `wanted` best sets seen. Their order does not depend on the threads."""

    def __init__(self, constraints: Constraints, pool: list[str], wanted: int, work: Work) -> None:
        game = constraints.game
        check_fits(len(game.answers), len(pool), 3**game.length)
        self._constraints, self._wanted, self._work = constraints, wanted, work
        groups = measure(Position.start(game), game.encode(pool), work).groups
        self._pool = [pool[i] for i in np.argsort(-groups, kind="stable").tolist()]
        ones, outcomes = np.ones(len(game.answers), np.int64), 3**game.length

        def label(words: Sequence[str]) -> LabelMatrix:
            guesses, answers = game.encode(words), game.letters[game.answers]

            def codes(part: slice) -> Array:
                return feedback_codes(guesses[part], answers)

            return label_matrix(codes, len(words), ones, outcomes, work)

        required = label(constraints.required).cells.T[: len(constraints.required)]
        self._required_keys = _group_keys(required, np.zeros_like(ones))
        self._labels = label(self._pool)
        letters = sorted(constraints.required_letters - constraints.given_letters)
        has = [[letter in word for word in self._pool] for letter in letters]
        self._has = np.array(has, bool).reshape(-1, len(pool))  # by required letter and word
        self._best: list[_Entry] = []
        self._lock = threading.Lock()

    def sets(self) -> list[tuple[str, ...]]:
        """Return the sets kept, best first."""
        required = self._constraints.required
        return [(*required, *(self._pool[c] for c in columns)) for _, columns in self._best]

    def search(self) -> bool:
        """Search, and return whether every set was tried."""
        words, free = len(self._pool), self._constraints.free
        with self._work.until_stopped():
            if math.comb(words, free - 1) > _EXHAUSTIVE_PREFIXES:
                self._local_search()
                return False
            prefixes = list(combinations(range(words - 1), free - 1))
            self._work.map(self._complete, prefixes, self._status)
            return True
        return False

    def _status(self) -> str:
        best = self._best
        return f"Best {len(self._required_keys) - best[0][0]:,} groups" if best else "Searching"

    @property
    def _limit(self) -> int:
        """A set needs fewer collisions than this to be kept."""
        best = self._best
        return best[-1][0] + 1 if len(best) == self._wanted else MAX_COLLISIONS

    def _collisions(self, prefix: list[int], first: int, limit: int) -> Indices:
        """Count the collisions with each word as the set's last. From `limit` up, it is a bound."""
        keys = _group_keys(self._labels.cells[:, prefix].T, self._required_keys)
        weights = np.ones(len(keys), np.uint16)
        collisions = collisions_after(self._labels, keys, weights, first, limit)
        collisions[prefix] = MAX_COLLISIONS
        return collisions[: len(self._pool)]

    def _lacking(self, prefix: list[int]) -> Indices:
        """Count the required letters that the set would lack, with each word as its last."""
        lacking: Indices = (~self._has[~self._has[:, prefix].any(1)]).sum(0)
        return lacking

    def _offer(self, prefix: list[int], collisions: Indices, limit: int) -> None:
        """Keep those completions of a prefix that are among the best sets so far."""
        columns = np.flatnonzero(collisions < min(limit, self._limit))
        if len(columns) and len(self._has):
            columns = columns[self._lacking(prefix)[columns] == 0]
        if len(columns):
            columns = columns[np.argsort(collisions[columns], kind="stable")[: self._wanted]]
            found = {(int(collisions[c]), tuple(sorted([*prefix, c]))) for c in columns.tolist()}
            with self._lock:
                self._best = sorted(found.union(self._best))[: self._wanted]

    def _complete(self, columns: tuple[int, ...]) -> None:
        """Try each later word of the pool as the last of the set."""
        prefix, limit = list(columns), self._limit
        self._offer(prefix, self._collisions(prefix, max(prefix, default=-1) + 1, limit), limit)

    def _local_search(self) -> None:
        """Swap one word at a time, always in the best set that has a swap left to try."""
        draw, size = random.Random(0), self._constraints.free - 1
        starts = {tuple(sorted(draw.sample(range(len(self._pool)), size))) for _ in range(_STARTS)}
        seen = set(starts)
        waiting: list[_Entry] = []
        batch = [(MAX_COLLISIONS, prefix) for prefix in sorted(starts)]
        for _ in range(_ROUNDS):
            for found in self._work.map(self._best_swaps, batch, self._status):
                for collisions, columns in found:
                    for prefix in set(combinations(columns, size)) - seen:
                        seen.add(prefix)
                        heapq.heappush(waiting, (collisions, prefix))
            batch = [heapq.heappop(waiting) for _ in range(min(_PER_ROUND, len(waiting)))]

    def _best_swaps(self, entry: _Entry) -> list[_Entry]:
        prefix, limit = list(entry[1]), min(int(entry[0] * _SLACK) + 5, MAX_COLLISIONS)
        collisions = self._collisions(prefix, 0, limit)
        self._offer(prefix, collisions, limit)
        near = np.flatnonzero(collisions < limit)
        costs = collisions[near] + len(self._required_keys) * self._lacking(prefix)[near]
        best = np.argsort(costs, kind="stable")[:_SWAPS]
        return [(int(costs[i]), tuple(sorted([*prefix, int(near[i])]))) for i in best.tolist()]
