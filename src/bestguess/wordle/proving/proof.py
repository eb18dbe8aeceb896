"""Closing in on a position's optimum: a strategy first, then better ones, then the proof."""

import math
import weakref
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import as_shown, exact_total, shares
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Column, measure
from bestguess.wordle.kernels.state import EVERY_GUESS
from bestguess.wordle.proving.plans import Plan
from bestguess.wordle.proving.traps import trap_weights
from bestguess.wordle.search.contest import Contest
from bestguess.wordle.search.labelling import check_fits
from bestguess.wordle.search.posing import pose
from bestguess.wordle.search.problem import Problem
from bestguess.wordle.search.searcher import Searcher

_FINDING_RUNGS, _TRAP_RUNGS = 3, 4
_TRAP_OPENERS = 16
_NEAR = 0.05  # a lower bound within this share of the best total is no longer raised in steps
_LARGE = 500  # candidates; with fewer, the exhaustive search soon finds a strategy itself


def exact_problem(
    position: Position,
    policy: Policy,
    work: Work,
    openers: Sequence[int] = (),
    weights: Column | None = None,
) -> Problem:
    """No game may be lost. `weights`, which fall as the candidates do, stand in for the game's."""
    game, playable = position.game, policy.playable(position)
    playable[list(openers)] = True
    legal = np.flatnonzero(playable)
    check_fits(len(position.candidates), len(legal), 3**game.length)
    splits = measure(
        position, game.letters[legal], work, None if weights is None else shares(weights)
    )
    problem = pose(position, legal, splits, position.legal & policy.probes(game))
    return problem if weights is None else replace(problem, weights=weights, estimated=False)


def exact_searcher(problem: Problem, work: Work, narrow: bool = False) -> Searcher:
    """A `narrow` one is for a few openers, and needs a smaller table."""
    return Searcher(
        problem, work, min(2 * len(problem.answers).bit_length(), 20 if narrow else 23) + 1
    )


def before_search(position: Position) -> Bounds:
    """Every word takes a guess, if there is one left."""
    if not len(position.candidates) or len(position.rows) >= position.game.max_guesses:
        return Bounds(math.inf)
    return Bounds(exact_total(position.game.weights[position.candidates].sum()))


class Proof:
    """After a stop at any moment, `bounds` holds the best found and what has been ruled out."""

    def __init__(self, position: Position, policy: Policy, openers: list[int], work: Work) -> None:
        self._position, self._policy, self._work = position, policy, work
        self._openers = openers[: position.turns]  # any more would come too late
        self._searcher: Searcher | None = None
        self._contest: Contest | None = None
        self._plan: Plan | None = None
        self._found = before_search(position)

    @property
    def nodes(self) -> int:
        return self._searcher.nodes if self._searcher else 0

    def bounds(self) -> Bounds:
        found, contest = self._found, self._contest
        if self._plan:
            planned = self._plan.bounds()
            found = found.lowered(planned.upper, planned.strategy)
            found = found if contest else found.raised(planned.lower)
        if contest:
            found = found.raised(contest.searcher.bounds(contest.lower_bound).lower)
        return as_shown(found)

    def run(self) -> None:
        if self._found.proven:
            return
        searcher = self._searcher = self._lay_out(self._position)
        plan: Plan | None
        if self._openers:
            plan = self._plan_for(searcher, self._openers)
            plan.find(_FINDING_RUNGS, self._work)
            if not plan.settled and (paths := self._around_traps()) is not None:
                plan.adopt(paths)
        else:
            plan = self._choose(searcher)
        if plan:
            plan.prove(self._work)
            plan.flatten(self._work)

    def _lay_out(self, position: Position, weights: Column | None = None) -> Searcher:
        problem = exact_problem(position, self._policy, self._work, self._openers, weights)
        return exact_searcher(problem, self._work, bool(self._openers) or weights is not None)

    def _new_plan(self, searcher: Searcher, openers: list[int]) -> Plan:
        game = self._position.game
        return Plan(searcher, game, [game.words[opener] for opener in openers])

    def _plan_for(self, searcher: Searcher, openers: list[int]) -> Plan:
        self._plan = self._new_plan(searcher, openers)
        return self._plan

    def _choose(self, searcher: Searcher) -> Plan | None:
        """The plan of the best opener, once every other is ruled out."""
        work, guesses = self._work, np.sort(searcher.guesses)
        guesses = guesses[np.argsort(~np.isin(guesses, self._position.candidates), kind="stable")]
        contest = self._contest = Contest(searcher, guesses, 1)
        proof = weakref.proxy(self)  # or a cycle would keep the table in memory
        contest.on_lead = lambda led: proof._keep(searcher, searcher.paths(led.guess, led.width))
        contest.find(work)
        if not contest.leaders and (paths := self._around_traps()) is not None:
            self._keep(searcher, paths)
        if self._found.strategy is not None and len(searcher.weights) > _LARGE:
            # All threads settle the leader first, so that a stop leaves its best tree.
            leader = self._found.strategy[0, :1]
            plan = self._plan_for(searcher, leader.tolist())
            plan.adopt(self._found.strategy)
            plan.prove(work, lambda: self._lift(contest))
            contest.run(leader, EVERY_GUESS, work)
            while work.is_timed and self._lift(contest):
                pass
        contest.finish(work)
        return self._plan_for(searcher, [contest.leaders[0].guess]) if contest.leaders else None

    def _keep(self, searcher: Searcher, paths: Indices) -> None:
        self._found = self._found.lowered(searcher.bounds(0, paths=paths).upper, paths)

    def _lift(self, contest: Contest) -> bool:
        """The lower bound is the least of all openers', so raise them all a step together."""
        upper, lower = self.bounds().upper / float(contest.searcher.scale.unit), contest.lower_bound
        if worthwhile := upper - lower > _NEAR * upper:
            contest.lift(lower + math.ceil((upper - lower) / 4), self._work)
        return bool(worthwhile and contest.lower_bound > lower)

    def _around_traps(self) -> Indices | None:
        if len(self._position.candidates) <= _LARGE:
            return None
        weights = trap_weights(self._position.game.spell(self._position.candidates))
        order = np.argsort(-weights, kind="stable")
        heavy = replace(self._position, candidates=self._position.candidates[order])
        searcher = self._lay_out(heavy, weights[order])
        likeliest = searcher.guesses[np.argsort(searcher.floors(searcher.guesses), kind="stable")]
        for openers in (
            [self._openers] if self._openers else likeliest[:_TRAP_OPENERS, None].tolist()
        ):
            plan = self._new_plan(searcher, openers)
            plan.find(_TRAP_RUNGS, self._work)
            if (paths := plan.bounds().strategy) is not None:
                return np.asarray(paths[np.argsort(order)])
        return None
