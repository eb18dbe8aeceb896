"""Closing in on an optimum: ever wider strategies from above, rising budgets from below."""

from contextlib import suppress

import numpy as np

from bestguess.engine.work import Effort, OutOfEffort, Work
from bestguess.hangman.core.dictionary import Rows
from bestguess.hangman.search.nodes import EVERY_LETTER, INFINITE, NO_LETTER
from bestguess.hangman.search.searcher import Searcher
from bestguess.hangman.trees.tree import Tree, places

_WIDTHS = (2, 3, 4, 5, 6, 8, 10, 13)
_FINDING_SHARE = 0.25  # of the effort goes to better strategies, and the rest to the bound
_HEAD_START = 1_000_000_000
_SLICE = 200_000_000  # how long a helping thread works before it looks up
_FAMILY_SIZES = (30, 120, 480)
_CORE_SHARE, _CORE_REACH = 0.7, 0.95


class Proof:
    """`lives` is 0 when misses are counted. `tree` is kept up only `with_tree`."""

    def __init__(self, searcher: Searcher, lives: int, with_tree: bool, work: Work) -> None:
        self._searcher, self._lives, self._with_tree, self._work = searcher, lives, with_tree, work
        self._letters: list[int] = searcher.splitting(searcher.rows).tolist()
        self._cores: list[tuple[Rows, int]] | None = None
        self.tree: Tree | str = searcher.shelf.words[0]
        self.first, self.value, self.bound = int(searcher.shelf.letters[0, 0]), 0, 0
        if self._letters:
            self._adopt(work.untimed(), 1, INFINITE)

    def _status(self) -> str:
        unit = self._searcher.unit
        return f"Best {self.value * unit:,.7g}, lower bound {self.bound * unit:,.7g}"

    def run(self) -> None:
        widths, finding, proving = list(_WIDTHS), 0, _HEAD_START
        step, last = self.value // 16 + 1, 0
        while self._letters:
            while widths and (allowance := int(_FINDING_SHARE * (finding + proving)) - finding) > 0:
                finding += self._find(widths, allowance)
            # One past the best value, so that the strategy kept is the same on every run.
            budget = min(self.bound + step, self.value + 1)
            rows = self._words_for(budget) if proving > _HEAD_START else self._searcher.rows
            bound, spent = self._bound(rows, budget)
            self.bound = max(bound, self.bound)
            if bound < budget and rows is self._searcher.rows:
                self._adopt(self._work, EVERY_LETTER, budget)
                return
            if bound < budget and self._cores:
                del self._cores[0]
            # Each step repeats part of the last, so a long one should take about twice as long.
            if spent < max(1.4 * last, _HEAD_START):
                step = min(step * 3 // 2, self.value // 12) + 1
            elif spent > max(2.5 * last, 5 * _HEAD_START):
                step = max(step * 2 // 3, self.value // 100) + 1
            proving, last = proving + spent, spent

    def _find(self, widths: list[int], allowance: int) -> int:
        """Work on the next width. What is left undone waits in the table for the next try."""
        searcher, letters = self._searcher, self._letters[: widths[0]]
        efforts = [Effort(max(allowance, _HEAD_START) // len(letters)) for _ in letters]
        given = sum(effort.left for effort in efforts)

        def search(number: int) -> int | None:
            with suppress(OutOfEffort):
                letter, effort = letters[number : number + 1], efforts[number]
                return searcher.costs(
                    searcher.rows, self._lives, letter, widths[0], self.value, effort
                )[0]
            return None

        costs = self._work.map(search, range(len(letters)), self._status)
        if None not in costs:
            width = widths.pop(0)
            if any(cost is not None and cost < self.value for cost in costs):
                self._adopt(self._work, width, self.value)
        return given - sum(effort.left for effort in efforts)

    def _words_for(self, budget: int) -> Rows:
        """The fewest words that can prove a bound: a subset never costs more than the whole."""
        if self._cores is None:
            self._cores = self._work.call(lambda _: self._hard_cores(), self._status())
        self._cores = [core for core in self._cores if budget <= _CORE_REACH * core[1]]
        return self._cores[0][0] if self._cores else self._searcher.rows

    def _hard_cores(self) -> list[tuple[Rows, int]]:
        """Sets made of the families in which games are lost, each with the most it can cost."""
        searcher, cores = self._searcher, []
        for size in _FAMILY_SIZES if self._lives else ():
            families = self._losing_families(searcher.rows, self._lives, size)
            if 1 < sum(map(len, families)) < _CORE_SHARE * len(searcher.rows):
                rows = np.sort(np.concatenate(families))
                cores.append((rows, searcher.best(rows, self._lives, 3)[1]))
        return cores

    def _losing_families(self, rows: Rows, lives: int, size: int) -> list[Rows]:
        if lives == 0:
            return [rows]
        letter, cost = self._searcher.best(rows, lives, 2) if len(rows) > 1 else (NO_LETTER, 0)
        if cost == 0 or len(rows) <= size:
            return [rows] * (cost > 0)
        groups = self._searcher.groups(rows, letter).items()
        return [
            f for label, g in groups for f in self._losing_families(g, lives - (label == 0), size)
        ]

    def _bound(self, rows: Rows, budget: int) -> tuple[int, int]:
        """The exhaustive search's result under a budget, and the effort it took.

        For misses, threads take the first letters in turn. Losses need few of them searched, so
        one thread takes the whole position, and others fill the table from the far end.
        """
        searcher, costs = self._searcher, dict[int, int]()

        def search(letter: int) -> int:
            spent, allowance = 0, _SLICE if self._lives and letter != NO_LETTER else INFINITE
            while letter not in costs and NO_LETTER not in costs:
                effort = Effort(allowance)
                with suppress(OutOfEffort):
                    costs[letter] = searcher.costs(
                        rows, self._lives, [letter], EVERY_LETTER, budget, effort
                    )[0]
                spent += allowance - effort.left
            return spent

        letters = searcher.splitting(rows).tolist()
        tasks = [NO_LETTER, *letters[:0:-1]] if self._lives else letters
        spent = sum(self._work.map(search, tasks, self._status))
        return costs.get(NO_LETTER, min(costs.values())), spent

    def _adopt(self, work: Work, width: int, budget: int) -> None:
        """Take on the best strategy of a width, which is known to cost less than the budget."""
        searcher = self._searcher

        def follow(_: Work) -> tuple[int, int, Tree | str]:
            first, value = searcher.best(searcher.rows, self._lives, width, budget=budget)
            tree = self._grow(searcher.rows, self._lives, width) if self._with_tree else self.tree
            return first, value, tree

        self.first, self.value, self.tree = work.call(follow, "Following the best strategy")

    def _grow(self, rows: Rows, lives: int, width: int) -> Tree | str:
        searcher, words = self._searcher, self._searcher.shelf.words
        if len(rows) == 1:
            return words[int(rows[0])]
        letter = searcher.best(rows, lives, width)[0]
        tree = Tree(searcher.shelf.alphabet[letter])
        for label, group in searcher.groups(rows, letter).items():
            branch = self._grow(group, lives - (label == 0), width)
            tree.branches[places(tree.letter, words[group[0]])] = branch
        return tree
