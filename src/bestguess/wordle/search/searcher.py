"""Laying a problem out for the search kernels, and calling them."""

import math
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.randomness import random_keys
from bestguess.engine.table import new_table
from bestguess.engine.weights import scale_weights, shown_bounds
from bestguess.engine.work import Effort, OutOfEffort, Stopped, Work
from bestguess.wordle.kernels.calls import finish_groups, list_cheap, try_guesses
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE, NO_GUESS, Layout, Scratch
from bestguess.wordle.search.census import Census
from bestguess.wordle.search.labelling import label_matrix
from bestguess.wordle.search.memory import new_scratch
from bestguess.wordle.search.problem import Numbers, Objective, Problem

R = TypeVar("R")
_LARGE_PAIRS = 2_000_000  # first guesses times answers
_CALL_EFFORT = 300_000  # the cycles that Python spends on one call of a kernel
_SIDE_TABLE_BITS = 22
_NO_PATHS = np.empty((0, 0), np.int64)


class Runner:
    """What runs a searcher's tasks. This one runs them here; `proving.cluster` has another.

    Attributes:
        local: Whether the tasks fill this process's own table.
        jobs: How many threads should hand it tasks, if that is not the work's own number.
    """

    local = True
    jobs: int | None = None

    def run(self, searcher: "Searcher", task: Callable[..., R], *arguments: object) -> R:
        return task(searcher, *arguments)


class Searcher:
    """Gives the costs of a problem's guesses, as whole numbers. Any thread may ask.

    A cost under its `budget` is that of a strategy, and any other is a lower bound. Below the first
    guess, a search tries the `width` most promising guesses at each node, so only `EVERY_GUESS`
    proves anything. `rows` are places among the problem's answers. A strategy is given as `paths`:
    each answer's guesses, padded with `NO_GUESS`.
    """

    def __init__(
        self, problem: Problem, work: Work, table_bits: int, runner: Runner | None = None
    ) -> None:
        self.problem = problem
        self.runner = runner or Runner()
        self.objective = objective = problem.objective
        self.guesses = problem.guesses
        self.turns = min(problem.turns, len(problem.answers) + 1)
        self._max_charge = objective.guess_cost * self.turns + objective.loss_cost
        limit = INFINITE / (2 * max(self._max_charge, 1) + 4)
        self.scale = scale_weights(problem.weights, limit, problem.estimated)
        self.weights = self.scale.whole
        self.weight = int(self.weights.sum())
        self.columns = np.full(self.guesses.max() + 1, NO_GUESS, np.int64)
        self.columns[self.guesses] = np.arange(len(self.guesses))
        self.matrix = label_matrix(
            lambda part: problem.labels(self.guesses[part], problem.answers),
            len(self.guesses),
            self.weights,
            problem.outcomes,
            work,
        )
        self.layout = Layout(
            cells=self.matrix.cells.ravel(),
            weights=self.weights,
            keys=random_keys(len(problem.answers)),
            as_guess=self.columns[problem.answers],
            facts=problem.facts,
            clue_keys=random_keys(2 * int(problem.facts.max()) + 2, stream=1),
            table=new_table(table_bits),
            flag=work.flag,
            hard=int(problem.mode != "normal"),
            strict=int(problem.mode == "strict"),
            finer_is_better=int(problem.finer_is_better),
            guess_cost=objective.guess_cost,
            loss_cost=objective.loss_cost,
        )
        self._counting_bounds = 3 * self.weight - self.matrix.heads
        self._counting_bounds[self.layout.as_guess] -= self.weights
        self._scratches: dict[int, Scratch] = {}
        self.helpers_nodes = 0  # those of other searchers that have worked for this one

    def run(self, task: Callable[..., R], *arguments: object) -> R:
        """Return `task(searcher, *arguments)`, which the runner may work out elsewhere."""
        return self.runner.run(self, task, *arguments)

    def with_objective(self, objective: Objective, work: Work) -> "Searcher":
        """Return a local searcher of the same problem, with another objective."""
        return Searcher(replace(self.problem, objective=objective), work, _SIDE_TABLE_BITS)

    @property
    def nodes(self) -> int:
        """The number of guesses tried so far, at all nodes."""
        own = (int(scratch.run["nodes"][0]) for scratch in list(self._scratches.values()))
        return self.helpers_nodes + sum(own)

    def labels(self, guess: int) -> Numbers:
        """Return a label for each answer. Those with the same feedback have the same label."""
        return self.matrix.cells[:, self.columns[guess]].astype(np.int64)

    def counting_bounds(self, guesses: Numbers) -> Numbers:
        """Return each guess's counting bound on the total. Low is good, whatever the objective."""
        return self._counting_bounds[self.columns[guesses]]

    def lower_bounds(self, guesses: Numbers) -> Numbers:
        """Return a lower bound on the cost of each first guess, without a search."""
        if self.turns == 1:
            return np.full(len(guesses), self.objective.guess_cost * self.weight, np.int64)
        return self.objective.guess_cost * self.counting_bounds(guesses)

    def like_together(self, guesses: Numbers) -> Numbers:
        """Sort guesses so that neighbours differ only in facts that few answers have."""
        facts = self.problem.facts
        holders = np.bincount(facts[self.layout.as_guess].ravel(), minlength=facts.max() + 1)
        places = np.argsort(np.argsort(-holders, kind="stable"))
        # A guess's facts are its letters' places, and then their copies. The copies are broader,
        # and sort first, since they alone fix the largest groups.
        narrow, broad = np.array_split(places[facts[self.columns[guesses]]], 2, axis=1)
        return guesses[np.lexsort(np.hstack([np.sort(broad), np.sort(narrow)]).T[::-1])]

    def is_large(self, guesses: Numbers) -> bool:
        """Return whether so many first guesses are worth bounding together."""
        return len(guesses) * len(self.weights) > _LARGE_PAIRS

    def census_bounds(self, guesses: Numbers, budgets: Numbers, work: Work) -> Numbers:
        """Return lower bounds on first guesses, by counting all their groups at once.

        It works only towards the budgets, and only where it is possible and quicker than searching.
        """
        if self.objective.counts_guesses:
            useful = self.turns >= 4
        else:
            useful = self.turns == 3 and self.objective.allows_losses
        exact_labels = self.problem.finer_is_better or self.problem.mode == "hard"
        possible = exact_labels and self.problem.probes.all() and self.runner.local
        bounds = self.lower_bounds(guesses)
        if useful and possible and self.is_large(guesses):
            census = Census(self.layout, self._scratch, work)
            bounds += census.gains(self.columns[guesses], budgets - bounds)
        return bounds

    def costs(
        self,
        guesses: Numbers,
        budgets: Numbers | int = INFINITE,
        width: int = EVERY_GUESS,
        effort: Effort | None = None,
        rows: Numbers | None = None,
        turns: int = INFINITE,
        every: bool = False,
    ) -> Numbers:
        """Return the first guesses' costs: up to the first under its budget, or `every` one."""
        costs = np.minimum(np.full(len(guesses), budgets, np.int64), INFINITE)
        columns = self.columns[guesses]
        with self._call(rows, min(turns, self.turns), width, effort) as scratch:
            done = try_guesses(self.layout, scratch, columns, costs, int(every), _NO_PATHS)
        return costs[:done]

    def cost(self, guess: int, width: int = EVERY_GUESS, effort: Effort | None = None) -> int:
        """Return the cost of one first guess."""
        return int(self.costs(np.array([guess], np.int64), INFINITE, width, effort)[0])

    def paths(self, guess: int, width: int = EVERY_GUESS) -> Numbers:
        """Return the best strategy that a search of this width finds after a first guess."""
        paths = np.full((len(self.weights), self.turns), NO_GUESS, np.int64)
        budgets = np.array([INFINITE], np.int64)
        with self._call(None, self.turns, width, None) as scratch:
            try_guesses(self.layout, scratch, self.columns[[guess]], budgets, 0, paths)
        return self._as_guesses(paths)

    def finish(
        self,
        rows: Numbers,
        turns: int,
        budget: int = INFINITE,
        width: int = EVERY_GUESS,
        effort: Effort | None = None,
        line: Sequence[int] = (),
        sizes: Numbers | None = None,
    ) -> tuple[int, Numbers]:
        """Return the cost of the best play on a group, and if that is under the budget, its paths.

        Some guess has been played already. In hard mode, `line` has the guesses since the problem's
        start. With `sizes`, the rows are several groups, one after another, each in rising order.
        """
        paths = np.empty((len(self.weights), self.turns), np.int64)
        paths[rows] = NO_GUESS
        cost = self._finish(rows, turns, budget, width, effort, line, sizes, paths)
        return cost, self._as_guesses(paths[rows])

    def finish_cost(
        self,
        rows: Numbers,
        turns: int,
        budget: int = INFINITE,
        line: Sequence[int] = (),
        sizes: Numbers | None = None,
    ) -> int:
        """Return the cost that an exhaustive `finish` would, without the work on its paths."""
        return self._finish(rows, turns, budget, EVERY_GUESS, None, line, sizes, _NO_PATHS)

    def _finish(
        self,
        rows: Numbers,
        turns: int,
        budget: int,
        width: int,
        effort: Effort | None,
        line: Sequence[int],
        sizes: Numbers | None,
        paths: Numbers,
    ) -> int:
        if sizes is None:
            sizes = np.array([len(rows)], np.int64)
        played = self.columns[list(line)]
        with self._call(rows, min(turns, self.turns - 1), width, effort) as scratch:
            return int(finish_groups(self.layout, scratch, sizes, played, budget, paths))

    def cheap(self, rows: Numbers, turns: int, line: Sequence[int], budget: int | None) -> Numbers:
        """Return pairs of a guess and its counting bound: all under the budget, or the least."""
        found = np.empty((1 if budget is None else len(self.guesses) + 1, 2), np.int64)
        played = self.columns[list(line)]
        with self._call(rows, min(turns, self.turns), EVERY_GUESS, None) as scratch:
            count = list_cheap(self.layout, scratch, played, budget or INFINITE, found)
        return np.column_stack([self.guesses[found[:count, 0]], found[:count, 1]])

    def bounds(self, floor: int, cost: int = INFINITE, paths: Numbers | None = None) -> Bounds:
        """Return a lower bound, and a cost or a strategy, as bounds on the problem's weights."""
        lower = upper = math.inf
        if floor < INFINITE:
            lower = self.scale.at_least(floor, self._max_charge)
        if paths is not None:
            upper = self.scale.total(self.charges(paths))
        elif cost < INFINITE:
            upper = self.scale.at_most(cost, self._max_charge)
        return shown_bounds(lower, upper, paths)

    def charges(self, paths: Numbers, rows: Numbers | slice = slice(None)) -> Numbers:
        """Return what each answer's game costs, before it is weighted."""
        guesses = (paths != NO_GUESS).sum(1)
        lost = (paths != self.problem.answers[rows, None]).all(1)
        guess_cost, loss_cost = self.objective
        return np.asarray(guess_cost * guesses + loss_cost * lost, np.int64)

    def lengths(self, paths: Numbers) -> Numbers:
        """Return the guesses that each answer takes: one more than the turns, if it is lost."""
        won = paths == self.problem.answers[:, None]
        return np.where(won.any(1), won.argmax(1) + 1, self.turns + 1)

    def _as_guesses(self, columns: Numbers) -> Numbers:
        return np.where(columns == NO_GUESS, NO_GUESS, self.guesses[columns])

    def _scratch(self) -> Scratch:
        """Return this thread's memory, with its root at the problem's start."""
        thread = threading.get_ident()
        if thread not in self._scratches:
            probes = self.problem.probes
            self._scratches[thread] = new_scratch(self.layout, self.matrix, probes, self.turns)
        scratch = self._scratches[thread]
        root = scratch.nodes[0, 0]
        root["turns"], root["clues"] = self.turns, 0
        return scratch

    @contextmanager
    def _call(
        self, rows: Numbers | None, turns: int, width: int, effort: Effort | None
    ) -> Iterator[Scratch]:
        """Set this thread's memory up for one call of a kernel, and raise if that was stopped."""
        if rows is None:
            rows = np.arange(len(self.weights), dtype=np.int64)
        scratch = self._scratch()
        scratch.members[0, : len(rows)] = rows
        run, root = scratch.run[0], scratch.nodes[0, 0]
        root["size"], root["weight"], root["turns"] = len(rows), self.weights[rows].sum(), turns
        run["width"], run["effort"], run["stopped"] = width, 0, 0
        run["effort_limit"] = effort.left if effort else INFINITE
        yield scratch
        if effort:
            effort.left -= int(run["effort"]) + _CALL_EFFORT
        if run["stopped"]:
            raise Stopped if self.layout.flag[0] else OutOfEffort


def exact_searcher(
    problem: Problem, work: Work, long: bool = False, runner: Runner | None = None
) -> Searcher:
    """Return a searcher for a proof. Only a `long` one repays the time to clear a large table."""
    bits = min(2 * len(problem.answers).bit_length() + 1, 24 if long else 21)
    return Searcher(problem, work, bits, runner)
