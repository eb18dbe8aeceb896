"""Closing in on a position's optimum: a strategy first, then better ones, then the proof."""

import math
import weakref
from dataclasses import replace
from functools import cached_property

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import as_shown, exact_total
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE
from bestguess.wordle.proving.hunting import promising
from bestguess.wordle.proving.opening import Opening
from bestguess.wordle.proving.resources import Resources, exact_problem, exact_searcher
from bestguess.wordle.proving.traps import Trap, find_trap, trap_weights
from bestguess.wordle.search.problem import TOTAL, Objective
from bestguess.wordle.search.root import WIDTHS, Entry, RootSearch
from bestguess.wordle.search.searcher import Searcher

__all__ = ["Means", "Proof", "before_search", "exact_problem", "exact_searcher"]  # ALIAS
Means = Resources  # ALIAS
_FINDING_RUNGS, _TRAP_RUNGS = 3, 4
_TRAP_OPENERS, _HUNTING_ROUNDS = 16, 3
_NEAR = 0.02  # a lower bound within this share of the best total is no longer raised in steps
_LARGE = 500  # candidates; with fewer, the exhaustive search soon finds a strategy itself
_HUGE, _LIFTED = 4000, 100  # candidates; and with fewer, the openers that are raised together
_PROVING_SHARE = 2 / 3  # of a time limit; if that is too little, the rest raises the lower bound


def before_search(position: Position, prices: Objective = TOTAL) -> Bounds:
    """Every word takes a guess, if there is one left."""
    if not len(position.candidates) or len(position.rows) >= position.game.max_guesses:
        return Bounds(math.inf)
    return Bounds(prices.guess_cost * exact_total(position.game.weights[position.candidates].sum()))


class Proof:
    """After a stop at any moment, `bounds` holds the best found and what has been ruled out.

    With no `openers`, the first guess is one of `entrants`, or any.
    """

    def __init__(
        self,
        position: Position,
        policy: Policy,
        openers: list[int],
        resources: Resources,
        prices: Objective = TOTAL,
        entrants: Indices | None = None,
    ) -> None:
        self._position, self._policy, self._prices = position, policy, prices
        self._means, self._work, self._entrants = resources, resources.work, entrants
        self._openers = openers[: position.turns]  # any more would come too late
        self._searcher: Searcher | None = None
        self._contest: RootSearch | None = None
        self._plan: Opening | None = None
        self._found = before_search(position, prices)

    @property
    def nodes(self) -> int:
        return self._searcher.nodes if self._searcher else 0

    def bounds(self) -> Bounds:
        found, contest = self._found, self._contest
        if self._plan:
            planned = self._plan.bounds()
            if planned.strategy is not None:
                found = found.lowered(planned.upper, planned.strategy)
            found = found if contest else found.raised(planned.lower)
        if contest:
            found = found.raised(contest.searcher.bounds(contest.lower_bound).lower)
        return as_shown(found)

    def tied(self) -> Indices | None:
        """The first guesses that may be as good as the best."""
        if not (contest := self._contest):
            return None
        return contest.guesses[contest.lower_bounds[contest.guesses] <= contest.leaders[0].cost]

    def trap(self) -> Trap | None:
        plan = self._plan if self._openers else None
        return None if plan is None else find_trap(self._position, plan, self._work)

    def run(self) -> None:
        if self._found.proven:
            return
        resources, work = self._means, self._work
        searcher = self._searcher = resources.searcher(
            self._position, self._policy, self._prices, self._openers
        )
        openers = self._openers or self._choose(searcher)
        if self._openers and resources.saved:
            resources.saved.open(searcher)
        if openers:
            plan = self._plan_for(searcher, openers)
            if self._openers:
                plan.find(_FINDING_RUNGS, work)
                stuck = not plan.settled and len(searcher.weights) > _LARGE
                if stuck and (paths := self._around_traps(openers)) is not None:
                    plan.adopt(paths)
            plan.prove(work)
            plan.flatten(work)

    def _plan_for(self, searcher: Searcher, openers: list[int]) -> Opening:
        if self._plan and (planned := self._plan.bounds()).upper < self._found.upper:
            self._found = self._found.lowered(planned.upper, planned.strategy)
        game = self._position.game
        words = [game.words[opener] for opener in openers]
        self._plan = Opening(searcher, game, words, saved=self._means.saved)
        return self._plan

    def _around_traps(self, openers: list[int]) -> Indices | None:
        """A strategy within the cap, where the usual narrow search finds none."""
        (searcher, order), game = self._with_heavy_traps, self._position.game
        plan = Opening(searcher, game, [game.words[opener] for opener in openers])
        plan.find(_TRAP_RUNGS, self._work)
        return None if (paths := plan.bounds().strategy) is None else paths[np.argsort(order)]

    @cached_property
    def _with_heavy_traps(self) -> tuple[Searcher, Indices]:
        weights = trap_weights(self._position.game.spell(self._position.candidates))
        order = np.argsort(-weights, kind="stable")
        heavy = replace(self._position, candidates=self._position.candidates[order])
        problem = exact_problem(heavy, self._policy, self._work, self._openers, weights[order])
        return exact_searcher(problem, self._work, True), order

    def _choose(self, searcher: Searcher) -> list[int]:
        """The best opener, if there is one, once every other is ruled out."""
        work, guesses = (
            self._work,
            np.sort(searcher.guesses if self._entrants is None else self._entrants),
        )
        guesses = guesses[np.argsort(~np.isin(guesses, self._position.candidates), kind="stable")]
        contest = self._contest = RootSearch(searcher, guesses, 1, ties=not searcher.guess_cost)
        if self._means.saved:
            self._means.saved.resume(contest)
        proof = weakref.proxy(self)  # or a cycle would keep the table in memory
        contest.on_lead = lambda led: proof._keep(searcher, led)
        contest.find(work)
        with work.for_at_most(_PROVING_SHARE * work.seconds_left):
            if len(searcher.weights) > _LARGE:
                self._settle_the_best(contest)
            contest.prove(work)
        while len(contest.open(guesses)) and self._lift(contest, guesses, _NEAR):
            pass
        contest.prove(work)
        return [entry.guess for entry in contest.leaders]

    def _settle_the_best(self, contest: RootSearch) -> None:
        """All threads work on one opener at a time, so that a stop leaves a good tree."""
        searcher, paths = contest.searcher, self._found.strategy
        if contest.leaders:
            self._settle(contest, contest.leaders[0].guess, paths, None)
        elif len(guesses := contest.best_first()):
            self._find_any(contest, guesses)
            if len(searcher.weights) > _HUGE:
                for opener, paths in promising(self._position, searcher, guesses, self._work):
                    self._settle(contest, opener, paths, _HUNTING_ROUNDS)
            else:  # with a poor total to beat, each opener would be searched far too deeply
                while self._lift(contest, guesses[:_LIFTED], 0):
                    pass

    def _find_any(self, contest: RootSearch, guesses: Indices) -> None:
        heavy = self._with_heavy_traps[0]
        for opener in guesses[np.argsort(heavy.promise(guesses), kind="stable")][:_TRAP_OPENERS]:
            if (paths := self._around_traps([int(opener)])) is not None:
                plan = self._plan_for(contest.searcher, [int(opener)])
                plan.adopt(paths)
                costs = np.array([[opener], [INFINITE], [plan.cost]], np.int64)
                contest.record(costs[0], costs[1], costs[2], WIDTHS[0])
                return

    def _settle(
        self, contest: RootSearch, opener: int, paths: Indices | None, rounds: int | None
    ) -> None:
        """After so many `rounds`, only an opener that has taken the lead is worth more."""
        guess, plan = np.array([opener], np.int64), self._plan_for(contest.searcher, [opener])
        budgets = contest.budgets(guess)
        plan.budget = math.inf if budgets[0] == INFINITE else int(budgets[0])
        if paths is not None and paths[0, 0] == opener:
            plan.adopt(paths)
        plan.prove(self._work, rounds)
        if plan.cost < budgets[0]:
            plan.prove(self._work)
        floor = np.array([min(plan.floor, INFINITE)], np.int64)
        contest.record(guess, budgets if plan.floor == plan.cost else floor, floor, EVERY_GUESS)

    def _keep(self, searcher: Searcher, led: Entry) -> None:
        if not (self._plan and self._plan.cost == led.cost):
            paths = searcher.paths(led.guess, led.width)
            self._found = self._found.lowered(searcher.bounds(0, paths=paths).upper, paths)

    def _lift(self, contest: RootSearch, guesses: Indices, near: float) -> bool:
        """Raise their bounds a step together, unless the least is `near` the best total."""
        upper = self.bounds().upper / float(contest.searcher.scale.unit)
        lower = int(contest.lower_bounds[guesses].min())
        if worthwhile := math.inf > upper - lower > near * upper:
            contest.lift(
                guesses, lower + math.ceil(max(upper - lower, _NEAR * upper) / 4), self._work
            )
        return bool(worthwhile and contest.lower_bounds[guesses].min() > lower)
