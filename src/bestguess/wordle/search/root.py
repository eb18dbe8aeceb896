"""Finding the best few guesses at the root: each must beat the worst of the leaders so far."""

import threading
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bestguess.engine.widening import widen
from bestguess.engine.work import Effort, Work, batches
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE
from bestguess.wordle.search.problem import SURE_WIN, Numbers
from bestguess.wordle.search.searcher import Searcher
from bestguess.wordle.search.sharing import shared_set

_PAIRS_PER_BATCH = 40_000
_TIGHT, _MANY, _SMALLEST_SET = 4, 100, 3  # turns; open guesses for each place; answers
# The rungs that every search climbs: its width, and how many first guesses it tries at that width.
GUESSES_AT_WIDTH = {2: 6, 5: 20, 16: 60}
WIDTHS = (*GUESSES_AT_WIDTH, *(48 << doubling for doubling in range(24)))


class Entry(NamedTuple):
    cost: int
    precedence: int
    guess: int
    width: int


class RootSearch:
    """The `places` cheapest of some guesses. Ties go to the guess listed first.

    The outcome of a finished round does not depend on the order in which results arrive.
    """

    def __init__(
        self, searcher: Searcher, guesses: Numbers, places: int, ties: bool = False
    ) -> None:
        """With `ties`, only a guess that costs more than the leaders is ruled out."""
        self._ties = ties
        self.searcher = searcher
        self.guesses = guesses
        self.places = places
        self.leaders: list[Entry] = []
        # Called under the lock with each exhaustive result: guess, cost, and whether it is exact.
        self.on_result: Callable[[int, int, bool], None] = lambda guess, cost, exact: None
        self.on_lead: Callable[[Entry], None] = lambda entry: None
        words = int(searcher.guesses.max()) + 1
        self._precedence = np.zeros(words, np.int64)
        self._precedence[guesses] = np.arange(len(guesses))
        self.lower_bounds = np.full(words, INFINITE, np.int64)  # proven lower bounds
        self.lower_bounds[guesses] = searcher.lower_bounds(guesses)
        self._exact = np.zeros(words, bool)
        self._lock = threading.Lock()

    @property
    def lower_bound(self) -> int:
        return int(self.lower_bounds.min())

    def lower_bounds_by_place(self) -> list[int]:
        """What the best guess costs at least, then the second best, and so on."""
        return list(np.sort(self.lower_bounds[self.guesses])[: self.places].tolist())

    def budgets(self, guesses: Numbers) -> Numbers:
        """What each guess must cost less than, to win a place."""
        leaders = self.leaders
        if len(leaders) < self.places:
            return np.full(len(guesses), INFINITE, np.int64)
        wins_a_tie = self._precedence[guesses] <= leaders[-1].precedence
        wins_a_tie |= self._ties and leaders[-1].cost > 0
        return leaders[-1].cost + wins_a_tie.astype(np.int64)

    def open(self, guesses: Numbers) -> Numbers:
        """Those that could still change the outcome."""
        return guesses[(self.lower_bounds[guesses] < self.budgets(guesses)) & ~self._exact[guesses]]

    def best_first(self) -> Numbers:
        """The open guesses: the leaders, then the rest by their bounds."""
        leaders = np.array([entry.guess for entry in self.leaders], np.int64)
        rest = self.open(self.guesses[~np.isin(self.guesses, leaders)])
        return np.concatenate(
            [leaders, rest[np.lexsort((self.searcher.promise(rest), self.lower_bounds[rest]))]]
        )

    def record(self, guesses: Numbers, budgets: Numbers, costs: Numbers, width: int) -> None:
        with self._lock:
            if width == EVERY_GUESS:
                self.lower_bounds[guesses] = np.maximum(self.lower_bounds[guesses], costs)
                self._exact[guesses] |= costs < budgets
            for guess, budget, cost in zip(
                guesses.tolist(), budgets.tolist(), costs.tolist(), strict=True
            ):
                if width == EVERY_GUESS:
                    self.on_result(guess, cost, cost < budget)
                if cost < budget:
                    self._admit(Entry(cost, int(self._precedence[guess]), guess, width))

    def _admit(self, entry: Entry) -> None:
        leaders = [other for other in self.leaders if other.guess != entry.guess]
        leaders = sorted([*leaders, entry])[: self.places]
        if leaders[0] is entry:
            self.on_lead(entry)
        self.leaders = leaders

    def search(
        self, guesses: Numbers, width: int, effort: Effort | None = None, aim: int = INFINITE
    ) -> None:
        """Try guesses in order on this thread, each only until it is known to cost `aim`."""
        while len(guesses := self.open(guesses)):
            budgets = np.minimum(self.budgets(guesses), aim)
            costs = self.searcher.costs(guesses, budgets, width, effort)
            done = len(costs)
            self.record(guesses[:done], budgets[:done], costs, width)
            guesses = guesses[done:]

    def lift(self, guesses: Numbers, aim: int, work: Work) -> None:
        """Show that each guess costs at least `aim`, which is far quicker than refuting it."""
        guesses = self.open(guesses[self.lower_bounds[guesses] < aim])
        work.map(
            lambda batch: self.search(batch, EVERY_GUESS, aim=aim),
            self.batches(guesses),
            self.status,
            self.searcher.jobs,
        )

    def batches(self, guesses: Numbers) -> list[Numbers]:
        """Small enough to share out evenly. The first are the hardest, so they go one by one."""
        size = 1 if self.places > 100 else 1 + _PAIRS_PER_BATCH // len(self.searcher.weights)
        alone, rest = guesses[:32], guesses[32:]
        return [*alone[:, None], *(rest[part] for part in batches(len(rest), size))]

    def search_in_parallel(self, guesses: Numbers, width: int, work: Work) -> None:
        """Try guesses on all threads."""
        work.map(
            lambda batch: self.search(batch, width),
            self.batches(guesses),
            self.status,
            self.searcher.jobs,
        )

    def find(self, work: Work) -> None:
        """Narrow searches of the most promising guesses, for a cost to beat."""

        def search(width: int, _: Effort | None) -> bool:
            tried = GUESSES_AT_WIDTH[min(width, WIDTHS[1])]
            self.search_in_parallel(self.best_first()[: self.places + tried], width, work)
            return width > WIDTHS[0] and bool(self.leaders)

        widen(search, WIDTHS[:3])

    def prove(self, work: Work) -> None:
        """Refute or solve every open guess."""
        if self.searcher.turns == _TIGHT and self.searcher.problem.finer_is_better:
            self._share_losses(work)
        guesses = self.open(self.best_first())
        self.searcher.take_census(guesses, self.budgets(guesses), work)
        self.search_in_parallel(guesses, EVERY_GUESS, work)

    def _share_losses(self, work: Work) -> None:
        """Where only losses can rule a guess out, one dear set of answers rules out many."""
        searcher, guesses, least = self.searcher, self.best_first()[::-1], float(_SMALLEST_SET)
        cheap = searcher.guess_cost and self.leaders
        if cheap or len(guesses) < _MANY * self.places or searcher.jobs:
            return
        judge = searcher.priced(SURE_WIN, work) if searcher.guess_cost else searcher
        if not searcher.guess_cost:  # the best first, since a low cost to beat makes the sets small
            self.search_in_parallel(guesses[::-1][: len(guesses) // 20], EVERY_GUESS, work)

        def refute(guess: int) -> None:
            nonlocal least
            while len(self.open(np.array([guess], np.int64))):
                rows, whole = shared_set(searcher, guess, self.open(guesses), int(least))
                if len(whole) < 2:
                    return
                budget = int((budgets := self.budgets(whole)).max())
                if (cost := judge.finish_all(rows, searcher.turns - 1, budget)) >= budget:
                    self.record(whole, budgets, np.full(len(whole), cost, np.int64), EVERY_GUESS)
                least *= 0.98 if cost >= budget else 1.1

        work.map(refute, guesses.tolist(), self.status)

    def status(self) -> str:
        searcher, leaders = self.searcher, self.leaders
        unit = float(searcher.scale.unit)
        bound = (
            f"lower bound {self.lower_bound * unit:,.7g}"
            if self.lower_bound < INFINITE
            else "none left"
        )
        if not leaders:
            return f"No strategy yet, {bound}"
        word = searcher.problem.name(leaders[0].guess)
        verb = "" if searcher.guess_cost else "loses "
        return f"Best {word} {verb}{leaders[0].cost * unit:,.7g}, {bound}"
