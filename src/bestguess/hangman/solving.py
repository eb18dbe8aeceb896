"""`solve`: the best strategy for words of one length, by exhaustive search."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Unpack

from bestguess.engine.work import Effort, OutOfEffort, Progress, Work
from bestguess.errors import check_choice
from bestguess.hangman.dictionary import Options, Rows, load_dictionary
from bestguess.hangman.rules import check_lives
from bestguess.hangman.search.nodes import EVERY_LETTER, INFINITE
from bestguess.hangman.search.searcher import LOSSES, MISSES, Searcher
from bestguess.hangman.tree import OBJECTIVES, SavedTree, Tree, places, write_tree
from bestguess.storage import FilePath, check_writable
from bestguess.words.weights import exact_total

_WIDTHS = (2, 3, 4, 5, 6, 8, 10, 13)
_FINDING_SHARE = 0.4  # of the effort goes to better strategies, and the rest to the bound
_HEAD_START = 1_000_000_000
_STEPS = 50  # the bound rises by at least this part of the best value


@dataclass(frozen=True)
class Solution:
    """`value` sums each word's losses or misses times its weight; `mean` is for one game."""

    word_list: str
    length: int
    words: int
    objective: str
    lives: int
    first: str
    value: float
    mean: float
    lower_bound: float
    proven: bool
    nodes: int
    interrupted: bool
    notices: tuple[str, ...]


def solve(
    length: int,
    *,
    objective: str = "losses",
    lives: int = 6,
    save_tree: FilePath | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Solution:
    """At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound."""
    check_choice("objective", objective, OBJECTIVES)
    check_lives(lives)
    work, dictionary = Work(jobs, progress, time_limit), load_dictionary(**options)
    if save_tree is not None:
        check_writable(save_tree)
    shelf = dictionary.opening(length)
    bits = min(len(shelf).bit_length() + 14, 24)
    searcher = Searcher(shelf, LOSSES if objective == "losses" else MISSES, work, bits)
    proof = _Proof(searcher, lives if objective == "losses" else 0, save_tree is not None, work)
    with work.until_stopped():
        proof.run()
    value = exact_total(proof.value * searcher.unit)
    if save_tree is not None:
        weights = map(exact_total, (searcher.weights * searcher.unit).tolist())
        words = dict(zip(shelf.words, weights, strict=True))
        write_tree(
            save_tree, SavedTree(dictionary.name, objective, lives, value, words, proof.tree)
        )
    return Solution(
        word_list=dictionary.name,
        length=length,
        words=len(shelf),
        objective=objective,
        lives=lives,
        first=shelf.alphabet[proof.first],
        value=value,
        mean=proof.value / int(searcher.weights.sum()),
        lower_bound=exact_total(proof.bound * searcher.unit),
        proven=proof.bound == proof.value,
        nodes=searcher.nodes,
        interrupted=work.interrupted,
        notices=dictionary.notices,
    )


class _Proof:
    """Closes in from both sides: ever wider strategies from above, rising budgets from below."""

    def __init__(self, searcher: Searcher, lives: int, with_tree: bool, work: Work) -> None:
        self._searcher, self._lives, self._with_tree, self._work = searcher, lives, with_tree, work
        self._floors = dict.fromkeys(searcher.splitting(searcher.rows).tolist(), 0)
        self.tree: Tree | str = searcher.shelf.words[0]
        self.first, self.value = int(searcher.shelf.letters[0, 0]), 0
        if self._floors:
            self.value = INFINITE
            self._adopt(work.untimed(), 1, INFINITE)

    @property
    def bound(self) -> int:
        return min([self.value, *self._floors.values()])

    def _status(self) -> str:
        unit = self._searcher.unit
        return f"Best {self.value * unit:,.7g}, lower bound {self.bound * unit:,.7g}"

    def run(self) -> None:
        widths, finding, proving = list(_WIDTHS), 0, _HEAD_START
        step, last = 1, 0
        while self._floors:
            while widths and (allowance := int(_FINDING_SHARE * (finding + proving)) - finding) > 0:
                finding += self._find(widths, allowance)
            # One past the best value, so that the strategy kept is the same on every run.
            step = max(step, self.value // _STEPS)
            budget = min(self.bound + step, self.value + 1)
            spent = self._raise_floors(budget)
            if min(self._floors.values()) < budget:
                self._adopt(self._work, EVERY_LETTER, budget)
                return
            # Each step repeats part of the last, so it should take about twice as long.
            step = (
                step * 3 // 2 + 1
                if spent < 1.5 * last
                else step * 2 // 3
                if spent > 3 * last
                else step
            )
            proving, last = proving + spent, spent

    def _find(self, widths: list[int], allowance: int) -> int:
        """Work on the next width. What is left undone waits in the table for the next try."""
        searcher, letters = self._searcher, list(self._floors)[: widths[0]]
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

    def _raise_floors(self, budget: int) -> int:
        searcher = self._searcher

        def search(letter: int) -> int:
            effort = Effort(INFINITE)
            cost = searcher.costs(
                searcher.rows, self._lives, [letter], EVERY_LETTER, budget, effort
            )[0]
            self._floors[letter] = cost
            return INFINITE - effort.left

        letters = [letter for letter, floor in self._floors.items() if floor < budget]
        return sum(self._work.map(search, letters, self._status))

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
