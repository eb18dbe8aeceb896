"""The sets that split the answers into the most feedback groups."""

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
from bestguess.wordle.kernels.state import BARRED
from bestguess.wordle.opener_sets.wishes import Wishes
from bestguess.wordle.search.labelling import Labelled, check_fits, clashes_after, label_matrix

_EXHAUSTIVE_PREFIXES = 60_000
_STARTS, _ROUNDS, _BATCH = 256, 100, 256
_SWAPS, _SLACK = 12, 1.3  # a set leads to its best few swaps, if they are not this much worse
_Entry = tuple[int, tuple[int, ...]]  # clashes, then the words' columns


class Identifier:
    """Keeps the `places` best sets seen. Their order does not depend on the threads."""

    def __init__(self, wishes: Wishes, pool: list[str], places: int, work: Work) -> None:
        game = wishes.game
        check_fits(len(game.answers), len(pool), 3**game.length)
        self._wishes, self._places, self._work = wishes, places, work
        groups = measure(Position.start(game), game.encode(pool), work).groups
        self._pool = [pool[i] for i in np.argsort(-groups, kind="stable").tolist()]
        ones, outcomes = np.ones(len(game.answers), np.int64), 3**game.length

        def labelled(words: Sequence[str]) -> Labelled:
            letters, answers = game.encode(words), game.letters[game.answers]
            return label_matrix(
                lambda part: feedback_codes(letters[part], answers),
                len(words),
                ones,
                outcomes,
                work,
            )

        self._given = self._keys(
            labelled(wishes.required).cells.T[: len(wishes.required)], 0 * ones
        )
        self._labelled = labelled(self._pool)
        wanted = sorted(wishes.required_letters - wishes.given_letters)
        self._has = np.array([[c in word for word in self._pool] for c in wanted], bool).reshape(
            -1, len(pool)
        )
        self._best: list[_Entry] = []
        self._lock = threading.Lock()

    @staticmethod
    def _keys(labels: Array, keys: Indices) -> Indices:
        for row in labels:
            keys = keys << 16 | row  # four words fit, and the last of a set needs no key
        return keys

    def sets(self) -> list[tuple[str, ...]]:
        required = self._wishes.required
        return [(*required, *(self._pool[c] for c in columns)) for _, columns in self._best]

    def search(self) -> bool:
        """Returns whether every set was tried."""
        words, free = len(self._pool), self._wishes.free
        with self._work.until_stopped():
            if math.comb(words, free - 1) > _EXHAUSTIVE_PREFIXES:
                self._flood()
                return False
            self._work.map(
                self._complete, list(combinations(range(words - 1), free - 1)), self._status
            )
            return True
        return False

    def _status(self) -> str:
        best = self._best
        return f"Best {len(self._given) - best[0][0]:,} groups" if best else "Searching"

    @property
    def _limit(self) -> int:
        best = self._best
        return best[-1][0] + 1 if len(best) == self._places else BARRED

    def _clashes(self, others: list[int], first: int, limit: int) -> Indices:
        """What each word would leave as the last of the set. From `limit` up, only a bound."""
        keys = self._keys(self._labelled.cells[:, others].T, self._given)
        clashes = clashes_after(self._labelled, keys, np.ones(len(keys), np.uint16), first, limit)
        clashes[others] = BARRED
        return clashes[: len(self._pool)]

    def _lacking(self, others: list[int]) -> Indices:
        """How many required letters the set would lack, with each word as its last."""
        lacking: Indices = (~self._has[~self._has[:, others].any(1)]).sum(0)
        return lacking

    def _offer(self, others: list[int], clashes: Indices, limit: int) -> None:
        columns = np.flatnonzero(clashes < min(limit, self._limit))
        if len(columns) and len(self._has):
            columns = columns[self._lacking(others)[columns] == 0]
        if len(columns):
            columns = columns[np.argsort(clashes[columns], kind="stable")[: self._places]]
            found = {(int(clashes[c]), tuple(sorted([*others, c]))) for c in columns.tolist()}
            with self._lock:
                self._best = sorted(found.union(self._best))[: self._places]

    def _complete(self, prefix: tuple[int, ...]) -> None:
        others, limit = list(prefix), self._limit
        self._offer(others, self._clashes(others, max(prefix, default=-1) + 1, limit), limit)

    def _flood(self) -> None:
        """Swap one word at a time, always in the best set that has a swap left to try."""
        draw, size = random.Random(0), self._wishes.free - 1
        starts = {tuple(sorted(draw.sample(range(len(self._pool)), size))) for _ in range(_STARTS)}
        seen = set(starts)
        waiting: list[_Entry] = []
        batch = [(BARRED, others) for others in sorted(starts)]
        for _ in range(_ROUNDS):
            for found in self._work.map(self._best_swaps, batch, self._status):
                for clashes, columns in found:
                    for others in set(combinations(columns, size)) - seen:
                        seen.add(others)
                        heapq.heappush(waiting, (clashes, others))
            batch = [heapq.heappop(waiting) for _ in range(min(_BATCH, len(waiting)))]

    def _best_swaps(self, entry: _Entry) -> list[_Entry]:
        others, limit = list(entry[1]), min(int(entry[0] * _SLACK) + 5, BARRED)
        clashes = self._clashes(others, 0, limit)
        self._offer(others, clashes, limit)
        near = np.flatnonzero(clashes < limit)
        costs = clashes[near] + len(self._given) * self._lacking(others)[near]
        best = np.argsort(costs, kind="stable")[:_SWAPS]
        return [(int(costs[i]), tuple(sorted([*others, int(near[i])]))) for i in best.tolist()]
