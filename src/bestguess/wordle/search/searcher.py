"""Laying a problem out for the search kernels, and calling them."""

import math
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.calling import LANES
from bestguess.engine.randomness import random_keys
from bestguess.engine.table import aligned_zeros, new_table
from bestguess.engine.weights import as_shown, scale_weights
from bestguess.engine.work import Effort, OutOfEffort, Stopped, Work
from bestguess.wordle.core.codes import padded
from bestguess.wordle.kernels.calls import finish_groups, list_cheap, mark_facts, try_guesses
from bestguess.wordle.kernels.state import (
    EVERY_GUESS,
    INFINITE,
    LEVELS,
    NO_GUESS,
    NODE,
    RUN,
    SUMS,
    Layout,
    Scratch,
    Shortlists,
    new_labelling,
)
from bestguess.wordle.search.census import take_census
from bestguess.wordle.search.labelling import label_matrix
from bestguess.wordle.search.problem import Numbers, Objective, Problem

_SHORTLIST_CELLS = 48_000_000
_CENSUS_PAIRS = 2_000_000
_CALL_EFFORT = 300_000
_OTHER_TABLE_BITS = 22
R = TypeVar("R")
_NO_PATHS = np.empty((0, 0), np.int64)


class Searcher:
    """A problem's costs, as whole numbers. Any thread may ask.

    `rows` are places among the problem's answers. At each position below the first guess, a search
    tries its `width` most promising guesses. A cost that reaches its budget is only a lower bound.
    """

    jobs: int | None = None  # the threads that should ask, where that is not the work's own number

    def __init__(self, problem: Problem, work: Work, table_bits: int) -> None:
        self.problem, self.guesses, answers = problem, problem.guesses, problem.answers
        self.turns = min(problem.turns, len(answers) + 1)
        self.guess_cost, self.penalty = problem.prices
        self._dearest = self.guess_cost * self.turns + self.penalty
        limit = INFINITE / (2 * max(self._dearest, 1) + 4)
        self.scale = scale_weights(problem.weights, limit, problem.estimated)
        self.weights, self.weight = self.scale.whole, int(self.scale.whole.sum())
        self.columns = np.full(self.guesses.max() + 1, NO_GUESS, np.int64)
        self.columns[self.guesses] = np.arange(len(self.guesses))
        self._scratches: dict[int, Scratch] = {}
        self.matrix = label_matrix(
            lambda part: problem.labels(self.guesses[part], answers),
            len(self.guesses),
            self.weights,
            problem.outcomes,
            work,
        )
        self.layout = Layout(
            cells=self.matrix.cells.ravel(),
            weights=self.weights,
            keys=random_keys(len(answers)),
            as_guess=self.columns[answers],
            facts=problem.facts,
            clue_keys=random_keys(2 * int(problem.facts.max()) + 2, stream=1),
            table=new_table(table_bits),
            flag=work.flag,
            hard=int(problem.mode != "normal"),
            strict=int(problem.mode == "strict"),
            finer_is_better=int(problem.finer_is_better),
            guess_cost=self.guess_cost,
            penalty=self.penalty,
        )
        self._floors = 3 * self.weight - self.matrix.heads
        self._floors[self.layout.as_guess] -= self.weights

    def _new_shortlists(self) -> Shortlists:
        (cells, heads, groups), length = self.matrix, len(self.guesses)
        rows = np.arange(len(cells), dtype=np.uint32) * np.uint32(cells.shape[1])
        lists = Shortlists(
            cells=aligned_zeros(min(2 * cells.size, _SHORTLIST_CELLS), cells.dtype),
            ends=np.zeros(LEVELS, np.int64),
            lengths=np.full(LEVELS, length, np.int64),
            rows=np.tile(rows, (LEVELS, 1)),
            guesses=np.tile(np.arange(length, dtype=np.uint32), (LEVELS, 1)),
            columns=np.tile(np.arange(length, dtype=np.uint32), (LEVELS, 1)),
            heads=np.tile(np.maximum.accumulate(heads[::-1])[::-1][::LANES], (LEVELS, 1)),
            groups=np.tile(groups, (LEVELS, 1)),
            masks=np.zeros(
                (LEVELS, len(self.layout.clue_keys) // 2, padded(len(groups))), np.int64
            ),
        )
        mark_facts(self.layout.facts, lists.guesses[0], lists.masks[0])
        probes = np.packbits(self.problem.probes, bitorder="little")
        lists.masks[0, 0].view(np.uint8)[: len(probes)] = probes
        return lists

    def _new_scratch(self) -> Scratch:
        words, columns = self.matrix.cells.shape
        depths, tiles, labels = self.turns + 1, padded(len(self.matrix.groups)), max(words, 256)
        return Scratch(
            lists=self._new_shortlists(),
            labelling=new_labelling(words, labels),
            run=np.zeros(1, RUN),
            members=np.zeros((depths, words), np.uint32),
            nodes=np.zeros((depths, words), NODE),
            order=np.empty((depths, words), np.uint32),
            queues=np.empty((depths, columns), np.int64),
            clues=np.empty(depths * self.layout.facts.shape[1], np.int64),
            visiting=np.zeros(depths, np.int64),
            unvisited=np.zeros(depths, np.int64),
            labels=np.empty(words, np.uint32),
            seen=np.empty(words + 1, np.uint32),
            sums=np.zeros(labels, SUMS),
            places=np.empty(labels, np.uint32),
            crowds=np.zeros(labels, np.uint32),
            holders=np.zeros(len(self.layout.clue_keys) // 2, np.int64),
            telling=np.zeros(columns, np.uint32),
            rivals=np.empty(LANES, np.int64),
            untried=np.empty(columns, np.int64),
            sources=np.empty(columns, np.uint32),
            weights=np.empty(words, np.int64),
            codes=np.empty(words, np.uint32),
            own=np.zeros(columns, np.int64),
            own_tiles=np.zeros(tiles, np.int64),
            legal=np.zeros(tiles, np.int64),
            offsets=np.zeros(words + 1, np.int64),
            units=np.zeros(words + 1, np.uint16),
            small_units=np.zeros(words + 1, np.uint8),
            gathered=aligned_zeros(words * LANES, self.layout.cells.dtype),
            picked=np.zeros(LANES, np.uint32),
            collisions=np.zeros(LANES, np.uint16),
        )

    def _scratch(self) -> Scratch:
        thread = threading.get_ident()
        scratch = self._scratches.get(thread) or self._scratches.setdefault(
            thread, self._new_scratch()
        )
        scratch.nodes[0, 0]["turns"], scratch.nodes[0, 0]["clues"] = self.turns, 0
        return scratch

    @contextmanager
    def _running(
        self, rows: Numbers | None, turns: int, width: int, effort: Effort | None
    ) -> Iterator[Scratch]:
        """This thread's scratch, set up for one call of a kernel."""
        scratch = self._scratch()
        run, root = scratch.run[0], scratch.nodes[0, 0]
        rows = np.arange(len(self.weights), dtype=np.int64) if rows is None else rows
        scratch.members[0, : len(rows)] = rows
        root["size"], root["weight"], root["turns"] = len(rows), self.weights[rows].sum(), turns
        run["width"], run["effort"], run["stopped"] = width, 0, 0
        run["effort_limit"] = effort.left if effort else INFINITE
        yield scratch
        if effort:
            effort.left -= int(run["effort"]) + _CALL_EFFORT
        if run["stopped"]:
            raise Stopped if self.layout.flag[0] else OutOfEffort

    def take_census(self, guesses: Numbers, budgets: Numbers, work: Work) -> None:
        """Count the groups of many first guesses in bulk, where that is possible and quicker."""
        problem, order = self.problem, np.argsort(self.columns[guesses])
        bounding = self.turns >= 4 if self.guess_cost else self.turns == 3 and self.penalty
        large = len(guesses) * len(self.weights) > _CENSUS_PAIRS
        if bounding and large and not self.jobs and problem.probes.all() and not self.layout.strict:
            columns, lacking = self.columns[guesses], budgets - self.lower_bounds(guesses)
            take_census(self.layout, self._scratch, columns[order], lacking[order], work)

    @property
    def nodes(self) -> int:
        return sum(int(scratch.run["nodes"][0]) for scratch in list(self._scratches.values()))

    def lower_bounds(self, guesses: Numbers) -> Numbers:
        """A lower bound on the cost of each guess: the counting bound, or 1 on the last turn."""
        if self.turns == 1:
            return np.full(len(guesses), self.guess_cost * self.weight, np.int64)
        return self.guess_cost * self.promise(guesses)

    def promise(self, guesses: Numbers) -> Numbers:
        """Each guess's counting bound on the total. Low is good, whatever the prices."""
        return self._floors[self.columns[guesses]]

    def labels(self, guess: int) -> Numbers:
        """Answers with the same feedback to it have the same label."""
        return self.matrix.cells[:, self.columns[guess]].astype(np.int64)

    def priced(self, prices: Objective, work: Work) -> "Searcher":
        return Searcher(replace(self.problem, prices=prices), work, _OTHER_TABLE_BITS)

    def apply(self, task: Callable[..., R], *arguments: object) -> R:
        """`task(self, ...)`. On a cluster, it runs beside a worker's searcher."""
        return task(self, *arguments)

    def costs(
        self,
        guesses: Numbers,
        budgets: Numbers | int = INFINITE,
        width: int = EVERY_GUESS,
        effort: Effort | None = None,
        rows: Numbers | None = None,
        turns: int = INFINITE,
    ) -> Numbers:
        """The weighted total of guesses with each first guess, until one is under its budget."""
        costs = np.minimum(np.full(len(guesses), budgets, np.int64), INFINITE)
        with self._running(rows, min(turns, self.turns), width, effort) as scratch:
            done = try_guesses(self.layout, scratch, self.columns[guesses], costs, _NO_PATHS)
        return costs[:done]

    def cost(self, guess: int, width: int = EVERY_GUESS, effort: Effort | None = None) -> int:
        return int(self.costs(np.array([guess], np.int64), INFINITE, width, effort)[0])

    def paths(self, guess: int, width: int = EVERY_GUESS) -> Numbers:
        """Each answer's guesses in the strategy found, padded with `NO_GUESS`."""
        columns = np.full((len(self.weights), self.turns), NO_GUESS, np.int64)
        with self._running(None, self.turns, width, None) as scratch:
            budgets = np.array([INFINITE], np.int64)
            try_guesses(self.layout, scratch, self.columns[[guess]], budgets, columns)
        return self._named(columns)

    def finish(
        self,
        rows: Numbers,
        turns: int,
        budget: int = INFINITE,
        width: int = EVERY_GUESS,
        effort: Effort | None = None,
        line: Sequence[int] = (),
    ) -> tuple[int, Numbers]:
        """The cost of the best play on a group, and if that is under the budget, its paths.

        Some guess has been played already. In hard mode `line` has those since the problem's start.
        """
        columns = np.empty((len(self.weights), self.turns), np.int64)
        columns[rows] = NO_GUESS
        played = self.columns[list(line)]
        with self._running(rows, min(turns, self.turns - 1), width, effort) as scratch:
            sizes = np.array([len(rows)], np.int64)
            cost = finish_groups(self.layout, scratch, sizes, played, budget, columns)
        return cost, self._named(columns[rows])

    def finish_all(
        self,
        rows: Numbers,
        turns: int,
        budget: int = INFINITE,
        line: Sequence[int] = (),
        sizes: Numbers | None = None,
    ) -> int:
        """As `finish`, with no paths, and for `rows` that may be several groups of these sizes."""
        sizes = np.array([len(rows)], np.int64) if sizes is None else sizes
        played = self.columns[list(line)]
        with self._running(rows, min(turns, self.turns - 1), EVERY_GUESS, None) as scratch:
            return int(finish_groups(self.layout, scratch, sizes, played, budget, _NO_PATHS))

    def cheap(self, rows: Numbers, turns: int, line: Sequence[int], budget: int | None) -> Numbers:
        """Rows of a guess and its counting bound: all under the budget, or with none, the least."""
        found = np.empty((1 if budget is None else len(self.guesses) + 1, 2), np.int64)
        with self._running(rows, min(turns, self.turns), EVERY_GUESS, None) as scratch:
            count = list_cheap(
                self.layout, scratch, self.columns[list(line)], budget or INFINITE, found
            )
        return np.column_stack([self.guesses[found[:count, 0]], found[:count, 1]])

    def _named(self, columns: Numbers) -> Numbers:
        return np.where(columns == NO_GUESS, NO_GUESS, self.guesses[columns])

    def bounds(self, floor: int, cost: int = INFINITE, paths: Numbers | None = None) -> Bounds:
        """Costs as totals on the problem's own weights. `paths` attains `cost`."""
        scale, upper = self.scale, math.inf
        if paths is not None:
            upper = scale.total(self.charges(paths))
        elif cost < INFINITE:
            upper = scale.at_most(cost, self._dearest)
        lower = math.inf if floor >= INFINITE else scale.at_least(floor, self._dearest)
        return as_shown(Bounds(lower, upper, paths))

    def charges(self, paths: Numbers, rows: Numbers | slice = slice(None)) -> Numbers:
        """What each answer's game costs."""
        lost = (paths != self.problem.answers[rows, None]).all(1)
        return np.asarray(
            self.guess_cost * (paths != NO_GUESS).sum(1) + self.penalty * lost, np.int64
        )

    def lengths(self, paths: Numbers) -> Numbers:
        """The guesses that each answer takes; one more than the turns if it is lost."""
        won = paths == self.problem.answers[:, None]
        return np.where(won.any(1), won.argmax(1) + 1, self.turns + 1)
