"""Laying words of one length out for the search kernels, and calling them."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bestguess.common.errors import InputError
from bestguess.engine.calling import LANES
from bestguess.engine.randomness import random_keys
from bestguess.engine.table import aligned_zeros, new_table
from bestguess.engine.weights import scale_weights
from bestguess.engine.work import Effort, OutOfEffort, Stopped, Work
from bestguess.hangman.core.dictionary import Candidates, Rows
from bestguess.hangman.kernels.calls import evaluate, write_strategy
from bestguess.hangman.kernels.state import (
    INFINITE,
    LETTER_BITS,
    NO_LETTER,
    NODE,
    RUN,
    Layout,
    Scratch,
)

_MAX_CELLS = 400_000_000
_BUSY_BITS = 14


class Objective(NamedTuple):
    """What a strategy costs: a price for each lost game, and one for each miss, by weight."""

    loss_cost: int
    miss_cost: int
    limit: float  # of the weights' sum, so that costs fit 60 bits

    def parts(self, cost: int) -> tuple[int, int]:
        """Return the weight lost and the misses. The smaller price's count is in the low bits."""
        if self.miss_cost == 1:
            return divmod(cost, self.loss_cost)
        lost = cost % self.miss_cost
        return lost, (cost - lost * self.loss_cost) // self.miss_cost


_WIDEST = 2.0 ** (62 - LETTER_BITS)  # a weight shares 63 bits with a letter
_NARROW = 1e9  # up to here the search adds weights in 32 bits, which is faster
LOSSES, MISSES = Objective(1, 0, _WIDEST), Objective(0, 1, _WIDEST)
LOSSES_THEN_MISSES = Objective(1 << 34, 1, 1e7)
# Against a person a loss counts as 100 misses: no sure miss is made for a word nobody would set.
AGAINST_PEOPLE = Objective((100 << 24) + 1, 1 << 24, 1e7)


class Strategy(NamedTuple):
    """A strategy, played against each word."""

    paths: NDArray[np.int32]  # [word, call]: letters, then `NO_LETTER` once it alone is left
    misses: Rows


def label_places(candidates: Candidates, alphabet: str, columns: int) -> NDArray[np.uint16]:
    """Return labels by word and letter: 0 if the word lacks it, else a number for its places."""
    if len(candidates) * columns > _MAX_CELLS:
        raise InputError(
            f"{len(candidates):,} words by {len(alphabet):,} letters are over the search's limit "
            f"of {_MAX_CELLS:,} pairs"
        )
    labels = aligned_zeros(len(candidates) * columns, np.uint16).reshape(-1, columns)
    letters, length = candidates.letters, candidates.letters.shape[1]
    # Places are bits while they fit; in longer words, random keys stand in for the bits.
    bits = 1 << np.arange(length, dtype=np.int64) if length < 63 else random_keys(length)[:, 0]
    places = np.zeros((len(candidates), len(candidates.alphabet) + 1), np.int64)
    rows = np.arange(len(candidates))[:, None]
    np.add.at(places, (rows, letters), np.tile(bits, (len(candidates), 1)))
    # Sort each letter's words by those places, and number the distinct ones from 1.
    present, words = np.nonzero(places.T[:-1])
    order = np.lexsort((places[words, present], present))
    words = words[order]
    found = places[words, present]
    numbers = np.cumsum(np.append(False, found[1:] != found[:-1]))
    numbers += 1 - numbers[np.searchsorted(present, present)]
    if numbers.max() >= 1 << 16:
        raise InputError("a letter falls in over 65,535 different ways, the search's limit")
    labels[words, np.array([alphabet.index(c) for c in candidates.alphabet])[present]] = numbers
    return labels


class Searcher:
    """Gives the costs of sets of candidates, as whole numbers. Any thread may ask."""

    def __init__(
        self,
        candidates: Candidates,
        objective: Objective,
        work: Work,
        table_bits: int,
        least: int = 1,
    ) -> None:
        """With `least` 0, a word too light to count is not rounded up."""
        self.candidates, self.objective = candidates, objective
        self.rows = np.arange(len(candidates), dtype=np.int64)
        limit = objective.limit
        if candidates.estimated:
            limit, least = min(limit, _NARROW), 1
        self.scale = scale_weights(candidates.weights, limit, candidates.estimated, least)
        self.weights = self.scale.whole
        # The last column is always empty: it stands for any letter that no word has.
        columns = (len(candidates.alphabet) // LANES + 1) * LANES
        self.labels = label_places(candidates, candidates.alphabet, columns)
        self.table = new_table(table_bits)
        self._layout = Layout(
            labels=self.labels,
            weights=self.weights,
            keys=random_keys(len(candidates)),
            table=self.table,
            flag=work.flag,
            busy=np.zeros(1 << min(table_bits, _BUSY_BITS), np.int64),
            loss_cost=objective.loss_cost,
            miss_cost=objective.miss_cost,
            worst_cost=objective.loss_cost + objective.miss_cost * columns,
        )
        self._scratches: dict[int, Scratch] = {}

    def _scratch(self) -> Scratch:
        thread = threading.get_ident()
        if thread not in self._scratches:
            words, columns = self.labels.shape
            depths, groups = (
                min(len(self.candidates.alphabet), words) + 3,
                int(self.labels.max()) + 1,
            )
            self._scratches[thread] = Scratch(
                run=np.zeros(1, RUN),
                members=np.empty((depths, words), np.uint32),
                nodes=np.zeros((depths, groups), NODE),
                order=np.zeros((depths, groups), np.int64),
                letters=np.empty((depths, columns), np.int64),
                slots=np.zeros(groups, np.uint32),
                absent=np.zeros(LANES, np.uint32 if self.weights.sum() < 2**32 else np.int64),
                waiting=np.zeros(depths, np.int64),
            )
        return self._scratches[thread]

    @property
    def nodes(self) -> int:
        return sum(int(scratch.run["nodes"][0]) for scratch in list(self._scratches.values()))

    def _evaluate(
        self, rows: Rows, lives: int, letters: Rows, budget: int, width: int, effort: Effort | None
    ) -> list[int]:
        costs = np.full(len(letters), budget, np.int64)
        allowance = effort.left if effort else INFINITE
        left = evaluate(
            self._layout, self._scratch(), rows, lives, letters, costs, width, allowance
        )
        if effort:
            effort.left = max(left, 0)
        if left < 0:
            raise Stopped if self._layout.flag[0] else OutOfEffort
        return list(costs.tolist())

    def costs(
        self,
        rows: Rows,
        lives: int,
        letters: Sequence[int],
        width: int,
        budget: int = INFINITE,
        effort: Effort | None = None,
    ) -> list[int]:
        """Return the cost of calling each letter first. One that reaches the budget is a bound."""
        return self._evaluate(rows, lives, np.array(letters, np.int64), budget, width, effort)

    def best(
        self,
        rows: Rows,
        lives: int,
        width: int,
        effort: Effort | None = None,
        budget: int = INFINITE,
    ) -> tuple[int, int]:
        """Return the best letter and its cost. Where play cannot matter, it is the commonest."""
        letters = np.array([NO_LETTER], np.int64)
        cost = self._evaluate(rows, lives, letters, budget, width, effort)[0]
        return int(letters[0] if letters[0] != NO_LETTER else self.splitting(rows)[0]), cost

    def splitting(self, rows: Rows) -> Rows:
        """Return the letters that tell some of these words apart, commonest first."""
        labels = self.labels[rows]
        letters = np.flatnonzero((labels != labels[0]).any(0))
        return letters[np.argsort(self.weights[rows] @ (labels[:, letters] == 0), kind="stable")]

    def strategy(self, lives: int, width: int) -> Strategy:
        """Return the best strategy of a width, over all the words. Nothing stops width 1."""
        scratch = self._scratch()
        paths = np.full(scratch.members.shape[::-1], NO_LETTER, np.int32)
        misses = np.zeros(len(self.rows), np.int64)
        if not write_strategy(self._layout, scratch, self.rows, lives, width, paths, misses):
            raise Stopped
        return Strategy(paths, misses)

    def replay(self, paths: NDArray[Any]) -> Strategy | None:
        """Return some paths with their misses, or None if they do not find every word."""
        words, letters = len(self.rows), len(self.candidates.alphabet)
        if paths.dtype.kind != "i" or paths.ndim != 2 or len(paths) != words:
            return None
        if not ((paths >= NO_LETTER) & (paths < letters)).all():
            return None
        ordered = np.sort(paths, axis=1)
        if ((ordered[:, 1:] == ordered[:, :-1]) & (ordered[:, 1:] != NO_LETTER)).any():
            return None  # a letter is called twice
        misses = np.zeros(words, np.int64)
        shown = np.zeros(words, np.int64)  # the same for words whose games look alike so far
        for calls in (*paths.T, np.full(words, NO_LETTER)):
            _, firsts, groups, sizes = np.unique(
                shown, return_index=True, return_inverse=True, return_counts=True
            )
            playing = calls != NO_LETTER
            if (calls != calls[firsts][groups]).any() or (playing != (sizes[groups] > 1)).any():
                return None
            labels = self.labels[self.rows, calls]
            misses += playing & (labels == 0)
            shown = groups.astype(np.int64) << 16 | labels
        return Strategy(paths.astype(np.int32), misses)
