"""Closing in on an optimum: ever wider strategies from above, rising budgets from below."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.work import Effort, OutOfEffort, Work
from bestguess.hangman.core.dictionary import Rows
from bestguess.hangman.kernels.state import EVERY_LETTER
from bestguess.hangman.search.searcher import Searcher, Strategy

_WIDTHS = (2, 3, 4, 5, 6, 8, 10, 13)
_FINDING_SHARE = 0.25  # of the effort goes to better strategies, and the rest to the bound
_HEAD_START = 1_000_000_000
_SLICE = 500_000_000  # how long a thread works between pauses


class Proof:
    """`lives` is 0 when misses are counted. `bounds` are in the searcher's units."""

    def __init__(self, searcher: Searcher, lives: int, work: Work) -> None:
        self.searcher = searcher
        self.lives = lives
        self._work = work
        self._letters: list[int] = searcher.splitting(searcher.rows).tolist()
        self.on_pause: Callable[[], None] = lambda: None  # called often, on one thread at a time
        self.bounds = Bounds()
        self.adopt(searcher.strategy(lives, 1))

    @property
    def _value(self) -> int:
        return int(self.bounds.upper)

    def charges(self, strategy: Strategy) -> Rows:
        """Return what each word costs, before it is weighted."""
        return (strategy.misses >= self.lives).astype(np.int64) if self.lives else strategy.misses

    def adopt(self, strategy: Strategy) -> None:
        """Take a strategy, unless it costs more than the best so far."""
        self.bounds = self.bounds.lowered(
            int(self.searcher.weights @ self.charges(strategy)), strategy
        )

    def _adopt_best_at(self, width: int) -> None:
        strategy = self._work.call(
            lambda _: self.searcher.strategy(self.lives, width), self._status()
        )
        self.adopt(strategy)

    def _status(self) -> str:
        unit = float(self.searcher.scale.unit)
        return f"Best {self._value * unit:,.7g}, lower bound {self.bounds.lower * unit:,.7g}"

    def run(self) -> None:
        """Raise the lower bound in steps, with wider searches between, until the bounds meet."""
        widths = list(_WIDTHS)
        finding, proving = 0, _HEAD_START  # the effort spent on strategies, and on bounds
        step = self._value // 16 + 1  # by which the lower bound is raised
        last = 0  # the effort that the last step took
        while self._letters:
            while widths and (allowance := int(_FINDING_SHARE * (finding + proving)) - finding) > 0:
                finding += self._find(widths, allowance)
            # One past the best value, so that the strategy kept is the same on every run.
            budget = min(int(self.bounds.lower) + step, self._value + 1)
            bound, spent = self._bound(budget)
            self.bounds = self.bounds.raised(bound)
            if bound < budget:
                self._adopt_best_at(EVERY_LETTER)
                return
            # Each step repeats part of the last, so a long one should take about twice as long.
            if spent < max(1.4 * last, _HEAD_START):
                step = min(step * 3 // 2, self._value // 12) + 1
            elif spent > max(2.5 * last, 5 * _HEAD_START):
                step = max(step * 2 // 3, self._value // 100) + 1
            proving += spent
            last = spent

    def _find(self, widths: list[int], allowance: int) -> int:
        """Work on the next width, and return the effort spent. The table keeps what is undone."""
        searcher, letters = self.searcher, self._letters[: widths[0]]
        efforts = [Effort(max(allowance, _HEAD_START) // len(letters)) for _ in letters]
        given = sum(effort.left for effort in efforts)

        def search(number: int) -> int | None:
            with suppress(OutOfEffort):
                letter, effort = letters[number : number + 1], efforts[number]
                return searcher.costs(
                    searcher.rows, self.lives, letter, widths[0], self._value, effort
                )[0]
            return None

        costs = self._work.map(search, range(len(letters)), self._status)
        if None not in costs:
            width = widths.pop(0)
            if any(cost is not None and cost < self._value for cost in costs):
                self._adopt_best_at(width)
        return given - sum(effort.left for effort in efforts)

    def _bound(self, budget: int) -> tuple[int, int]:
        """Return the exhaustive search's result under a budget, and the effort that it took.

        Every thread searches the whole position, and they share out its letters as they go.
        """
        searcher, rows = self.searcher, self.searcher.rows
        costs: list[int] = []

        def search(thread: int) -> int:
            spent = 0
            while not costs:
                effort = Effort(_SLICE)
                with suppress(OutOfEffort):
                    costs.append(searcher.best(rows, self.lives, EVERY_LETTER, effort, budget)[1])
                spent += _SLICE - effort.left
                if thread == 0:
                    self.on_pause()
            return spent

        spent = sum(self._work.map(search, range(self._work.jobs), self._status))
        return costs[0], spent
