"""The sets that split the answers into the most feedback groups."""

import heapq
import math
import random
import threading
from itertools import combinations

import numpy as np

from bestguess.engine.compile import Array, inline, int64, kernel
from bestguess.engine.lanes import LANES, Lanes, lesser, load, mask_bits, prefetch, store, where
from bestguess.engine.work import Work
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.opener_sets.wishes import Wishes
from bestguess.wordle.search.clash import tile_clashes
from bestguess.wordle.search.searcher import check_fits, new_matrix

_EXHAUSTIVE_PREFIXES = 60_000
_STARTS, _ROUNDS, _BATCH = 256, 100, 256
_SWAPS, _SLACK = 12, 1.3  # a set leads to its best few swaps, if they are not this much worse
_AHEAD = 8 * LANES
_SMALL_GROUP = 12
_BARRED = 0xFFFF
_Entry = tuple[int, tuple[int, ...]]  # clashes, then the words' columns


@inline
def _add_clashes(total: Lanes, cells: Array, offsets: Array, size: int, column: int) -> Lanes:
    first = load(cells, offsets[0] + column)
    prefetch(cells, offsets[0] + column + _AHEAD)
    for i in range(1, size):
        prefetch(cells, offsets[i] + column + _AHEAD)
        label = load(cells, offsets[i] + column)
        gap = label ^ first
        for j in range(1, i):
            gap = lesser(gap, label ^ load(cells, offsets[j] + column))
        total = where(gap == 0, total + 1, total)
    return total


@kernel
def _count_clashes(
    cells: Array,
    groups: Array,
    keys: Array,
    order: Array,
    first: int,
    limit: int,
    scratch: tuple[Array, Array, Array],
    out: Array,
) -> None:
    """For each guess from tile `first` on: the answers that still repeat another's feedback.

    `keys` is each answer's feedback so far, and `order` sorts it. Counts past `limit` fall short.
    """
    offsets, ends, units = scratch
    count = kept = 0
    for i in range(len(order)):
        tied = i + 1 < len(order) and keys[order[i + 1]] == keys[order[i]]
        if tied or kept > ends[count]:
            offsets[kept] = order[i] * cells.shape[1]
            kept += 1
            if not tied:
                count += 1
                ends[count] = kept
    out[:] = 0
    for group in range(count):
        start, size = ends[group], ends[group + 1] - ends[group]
        # `units` is ones and then zeros, which pad the last rows as `tile_clashes` expects.
        rows, own = offsets[start:], units[len(order) - size :]
        for tile in range(first, len(groups)):
            column = tile * LANES
            total = load(out, column)
            if mask_bits(total < limit) == 0:
                continue
            if size <= _SMALL_GROUP:
                store(out, column, _add_clashes(total, cells, rows, size, column))
            else:
                clash = tile_clashes(cells, rows, own, size, column, groups[tile], int64(_BARRED))
                store(out, column, total + clash)


class Identifier:
    """Keeps the `places` best sets seen. Their order does not depend on the threads."""

    def __init__(self, wishes: Wishes, pool: list[str], places: int, work: Work) -> None:
        game = wishes.game
        check_fits(Position.start(game), len(pool))
        self._wishes, self._places, self._work = wishes, places, work
        answers = game.letters[game.answers]
        labels = _relabel(feedback_codes(game.encode([*wishes.required, *pool]), answers, work))
        self._given = self._keys(labels[: len(wishes.required)], np.zeros(len(answers), np.int64))
        labels = labels[len(wishes.required) :]
        order = np.argsort(-labels.max(1).astype(int), kind="stable")
        self._pool, self._labels = [pool[i] for i in order.tolist()], labels[order]
        self._groups = self._labels[::LANES].max(1).astype(np.int64) + 1
        self._cells = new_matrix(len(answers), len(pool), labels.dtype)
        self._cells[:, : len(pool)] = self._labels.T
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
        return best[-1][0] + 1 if len(best) == self._places else _BARRED

    def _clashes(self, others: list[int], first: int, limit: int) -> Indices:
        """What each word would leave as the last of the set. From `limit` up, only a bound."""
        keys, size = self._keys(self._labels[others], self._given), len(self._given)
        units = np.zeros(size + 3, np.uint16)
        units[:size] = 1
        scratch = np.zeros(size + 3, np.int64), np.zeros(size + 1, np.int64), units
        out = np.empty(self._cells.shape[1], np.uint16)
        limit = min(limit, _BARRED)
        _count_clashes(
            self._cells, self._groups, keys, keys.argsort(), first // LANES, limit, scratch, out
        )
        out[:first] = out[others] = _BARRED
        return out[: len(self._pool)].astype(np.int64)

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
        batch = [(_BARRED, others) for others in sorted(starts)]
        for _ in range(_ROUNDS):
            for found in self._work.map(self._best_swaps, batch, self._status):
                for clashes, columns in found:
                    for others in set(combinations(columns, size)) - seen:
                        seen.add(others)
                        heapq.heappush(waiting, (clashes, others))
            batch = [heapq.heappop(waiting) for _ in range(min(_BATCH, len(waiting)))]

    def _best_swaps(self, entry: _Entry) -> list[_Entry]:
        others, limit = list(entry[1]), min(int(entry[0] * _SLACK) + 5, _BARRED)
        clashes = self._clashes(others, 0, limit)
        self._offer(others, clashes, limit)
        near = np.flatnonzero(clashes < limit)
        costs = clashes[near] + len(self._given) * self._lacking(others)[near]
        best = np.argsort(costs, kind="stable")[:_SWAPS]
        return [(int(costs[i]), tuple(sorted([*others, int(near[i])]))) for i in best.tolist()]


def _relabel(codes: Array) -> Array:
    """Each guess's feedback codes, numbered from 0 without gaps."""
    small = min(codes.shape[1], int(codes.max()) + 1) <= 256
    labels = np.empty(codes.shape, np.uint8 if small else np.uint16)
    for row, own in zip(labels, codes, strict=True):
        if codes.dtype == np.uint8:
            row[:] = (np.bincount(own) > 0).cumsum().take(own) - 1
        else:
            row[:] = np.unique(own, return_inverse=True)[1]
    return labels
