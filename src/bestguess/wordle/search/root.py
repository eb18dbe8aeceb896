"""Branch and bound over first guesses: each must beat the worst of the leaders so far."""

import threading
from bisect import insort
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.work import Effort, Work, batches
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE
from bestguess.wordle.search.long_tail import HeavyWords, count_heavy
from bestguess.wordle.search.problem import SURE_WIN, Numbers
from bestguess.wordle.search.searcher import Searcher
from bestguess.wordle.search.sharing import shared_set

# The narrow searches: each one's width, and how many first guesses are worth trying at that width.
GUESSES_AT_WIDTH = {2: 6, 5: 20, 16: 60}
WIDTHS = (*GUESSES_AT_WIDTH, *(48 << doubling for doubling in range(24)))
_SHARING_TURNS = 4  # shared sets pay with just so many turns,
_SHARING_GUESSES = 100  # and with so many open guesses for each place


class Leader(NamedTuple):
    cost: int
    precedence: int  # of two with one cost, the lower comes first
    guess: int
    width: int  # of the search that found the cost


class RootSearch:
    """Finds the `places` cheapest of some first guesses. Ties go to the guess listed first.

    The outcome of a finished round does not depend on the order in which its results arrive.

    Args:
        ties: Rule a guess out only if it costs more than the leaders, and not if it ties.
        keep_strategy: Write out the strategy behind each new best cost, so that a stop leaves one.

    Attributes:
        leaders: The best guesses so far, cheapest first.
        lower_bounds: What each guess is proven to cost at least, by its number.
        hints: Guesses to try before the others.
        on_result: Is called with each exhaustive result's guess, cost, and whether that is exact.
    """

    def __init__(
        self,
        searcher: Searcher,
        guesses: Numbers,
        places: int,
        ties: bool = False,
        keep_strategy: bool = False,
    ) -> None:
        self.searcher = searcher
        self.guesses = guesses
        self.places = places
        self.leaders: list[Leader] = []
        self.hints = guesses[:0]
        self.on_result: Callable[[int, int, bool], None] = lambda guess, cost, exact: None
        words = int(searcher.guesses.max()) + 1
        self.lower_bounds = np.full(words, INFINITE, np.int64)
        self.lower_bounds[guesses] = searcher.lower_bounds(guesses)
        self._precedence = np.zeros(words, np.int64)
        self._precedence[guesses] = np.arange(len(guesses))
        self._solved = np.zeros(words, bool)
        self._has_led: dict[int, Leader] = {}
        self._ties = ties
        self._keep_strategy = keep_strategy
        self._strategy = Bounds()
        self._lock = threading.Lock()

    @property
    def best_cost(self) -> int:
        with self._lock:
            return self.leaders[0].cost if self.leaders else INFINITE

    def bounds(self) -> Bounds:
        """Return bounds on the best cost, on the problem's weights, with any strategy kept."""
        return self.searcher.bounds(int(self.lower_bounds.min()), paths=self._strategy.strategy)

    def lower_bounds_by_place(self) -> list[int]:
        """Return what the best guess costs at least, then the second best, and so on."""
        return list(np.sort(self.lower_bounds[self.guesses])[: self.places].tolist())

    def budgets(self, guesses: Numbers) -> Numbers:
        """Return what each guess must cost less than, to win a place."""
        with self._lock:
            if len(self.leaders) < self.places:
                return np.full(len(guesses), INFINITE, np.int64)
            last = self.leaders[-1]
        if self._ties and last.cost > 0:
            return np.full(len(guesses), last.cost + 1, np.int64)
        wins_a_tie = self._precedence[guesses] <= last.precedence
        return last.cost + wins_a_tie.astype(np.int64)

    def open(self, guesses: Numbers) -> Numbers:
        """Return those of the guesses that could still change the outcome."""
        could_lead = self.lower_bounds[guesses] < self.budgets(guesses)
        return guesses[could_lead & ~self._solved[guesses]]

    def best_first(self) -> Numbers:
        """Return the leaders, and then the open guesses: any hints, and the rest by bound."""
        first = np.array([leader.guess for leader in self.leaders], np.int64)
        if len(self.hints):
            first = np.concatenate([first, self.open(self.hints[~np.isin(self.hints, first)])])
        rest = self.open(self.guesses[~np.isin(self.guesses, first)])
        order = np.lexsort((self.searcher.counting_bounds(rest), self.lower_bounds[rest]))
        return np.concatenate([first, rest[order]])

    def record(self, guess: int, cost: int, attained: bool, width: int = EVERY_GUESS) -> None:
        """Take in a search's result: a cost that a strategy has `attained`, or a lower bound."""
        with self._lock:
            if width == EVERY_GUESS:
                self.lower_bounds[guess] = max(self.lower_bounds[guess], cost)
                self._solved[guess] |= attained
                self.on_result(guess, cost, attained)
            if attained:
                if guess in self._has_led and self._has_led[guess] in self.leaders:
                    self.leaders.remove(self._has_led[guess])
                self._has_led[guess] = Leader(cost, int(self._precedence[guess]), guess, width)
                insort(self.leaders, self._has_led[guess])
                del self.leaders[self.places :]

    def search(
        self, guesses: Numbers, width: int, effort: Effort | None = None, aim: int = INFINITE
    ) -> None:
        """Search guesses in order on this thread, each only until it is known to cost `aim`."""
        every = self.places >= len(self.guesses)  # then no result can spare another search
        while len(guesses := self.open(guesses)):
            budgets = np.minimum(self.budgets(guesses), aim)
            costs = self.searcher.run(
                Searcher.costs, guesses, budgets, width, effort, None, INFINITE, every
            )
            results = zip(guesses.tolist(), costs.tolist(), budgets.tolist(), strict=False)
            for guess, cost, budget in results:
                is_new_best = self._keep_strategy and cost < budget and cost < self.best_cost
                self.record(guess, cost, cost < budget, width)
                if is_new_best:
                    paths = self.searcher.run(Searcher.paths, guess, width)
                    with self._lock:
                        self._strategy = self._strategy.lowered(cost, paths)
            guesses = guesses[len(costs) :]

    def search_in_parallel(
        self, guesses: Numbers, width: int, work: Work, aim: int = INFINITE
    ) -> None:
        """Search guesses on all threads. The first are the hardest, so they go one by one."""
        answers = len(self.searcher.weights)
        alone, rest = guesses[:32], guesses[32:]
        # A task is small enough to share out evenly. With many places, most guesses need their
        # exact cost, which is far more work than being ruled out.
        many_places = self.places >= min(100, len(self.guesses))
        size = 1 + (200_000 // answers**2 if many_places else 40_000 // answers)
        if self.places >= len(self.guesses):
            # No result can spare another search, but like guesses find their groups in the table.
            rest, size = self.searcher.like_together(rest), max(size, min(len(rest) // 32, 32))
        tasks = [*alone[:, None], *(rest[part] for part in batches(len(rest), size))]
        jobs = self.searcher.runner.jobs
        work.map(lambda task: self.search(task, width, aim=aim), tasks, self.status, jobs)

    def find(self, work: Work) -> None:
        """Search the most promising guesses narrowly, for a cost to beat."""
        narrowest, wider, widest = GUESSES_AT_WIDTH

        def search(width: int, count: int) -> None:
            self.search_in_parallel(self.best_first()[: self.places + count], width, work)

        search(narrowest, GUESSES_AT_WIDTH[narrowest])
        search(wider, GUESSES_AT_WIDTH[wider])
        if not self.leaders:
            search(widest, GUESSES_AT_WIDTH[wider])

    def prove(self, work: Work, aim: int = INFINITE) -> None:
        """Rule out or solve every open guess, unless it is found to cost `aim` or more."""
        if self.searcher.turns == _SHARING_TURNS and self.searcher.problem.finer_is_better:
            self._rule_out_by_shared_sets(work)
        self._rule_out_by_heavy_words(work)
        self.take_census(work, aim)
        guesses = self.open(self.best_first())
        self.search_in_parallel(guesses[self.lower_bounds[guesses] < aim], EVERY_GUESS, work, aim)

    def take_census(self, work: Work, aim: int = INFINITE) -> None:
        """Raise the open guesses' lower bounds by counting all their groups at once."""
        guesses = self.open(self.guesses)
        bounds = self.searcher.census_bounds(guesses, np.minimum(self.budgets(guesses), aim), work)
        raised = bounds > self.lower_bounds[guesses]
        for guess, bound in zip(guesses[raised].tolist(), bounds[raised].tolist(), strict=True):
            self.record(guess, bound, attained=False)

    def _rule_out_by_heavy_words(self, work: Work) -> None:
        """Where most words are light, rule guesses out by their cost on the heavy ones."""
        searcher, guesses = self.searcher, self.open(self.guesses)
        count, budget = count_heavy(searcher), self.budgets(guesses).max(initial=0)
        possible = searcher.objective.counts_guesses and searcher.turns >= 3 and budget < INFINITE
        if possible and 2 * count <= len(searcher.weights) and searcher.is_large(guesses):
            heavy = HeavyWords(searcher, count, work)
            search = RootSearch(heavy.searcher, guesses, len(guesses))
            search.on_result = lambda guess, cost, _: self.record(
                guess, min(heavy.whole_bound(cost), INFINITE), attained=False
            )
            search.prove(work, heavy.cost_to_reach(int(budget)))
            searcher.helpers_nodes += heavy.searcher.nodes

    def _rule_out_by_shared_sets(self, work: Work) -> None:
        """Where only losses can rule a guess out, let one costly set of answers rule out many."""
        searcher, best_first = self.searcher, self.best_first()
        if len(best_first) < _SHARING_GUESSES * self.places or not searcher.runner.local:
            return
        if not searcher.objective.counts_guesses:
            judge = searcher
            # The best go first, since a low cost to beat makes the sets small.
            self.search_in_parallel(best_first[: len(best_first) // 20], EVERY_GUESS, work)
        elif self.leaders:
            return  # a total to beat rules guesses out sooner
        else:
            judge = searcher.with_objective(SURE_WIN, work)
        worst_first = best_first[::-1]
        size = 3.0  # of the sets: it shrinks while they are costly enough, and grows otherwise

        def rule_out(guess: int) -> None:
            nonlocal size
            while len(self.open(np.array([guess], np.int64))):
                rows, sharers = shared_set(searcher, guess, self.open(worst_first), int(size))
                if len(sharers) < 2:
                    return
                budget = int(self.budgets(sharers).max())
                cost = judge.finish_cost(rows, searcher.turns - 1, budget)
                if cost >= budget:
                    for sharer in sharers.tolist():
                        self.record(sharer, cost, attained=False)
                size *= 0.98 if cost >= budget else 1.1

        work.map(rule_out, worst_first.tolist(), self.status)

    def status(self) -> str:
        """Return a line for the progress report."""
        unit = float(self.searcher.scale.unit)
        lower = int(self.lower_bounds.min())
        bound = f"lower bound {lower * unit:,.7g}" if lower < INFINITE else "none left"
        with self._lock:
            if not self.leaders:
                return f"No strategy yet, {bound}"
            best = self.leaders[0]
        word = self.searcher.problem.name(best.guess)
        verb = "" if self.searcher.objective.counts_guesses else "loses "
        return f"Best {word} {verb}{best.cost * unit:,.7g}, {bound}"
