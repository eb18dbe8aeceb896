"""The plan of a proof: a strategy first, then better ones, and then why none is better still.

After a stop at any moment, the bounds hold the best strategy found and what has been ruled out.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import exact_total
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.proving import stages
from bestguess.wordle.proving.opening import Opening
from bestguess.wordle.proving.resources import Resources
from bestguess.wordle.proving.stages import Proof, Stage, tighter
from bestguess.wordle.proving.traps import Trap, TrapSearch, find_trap
from bestguess.wordle.search.problem import TOTAL, Objective
from bestguess.wordle.search.root import GUESSES_AT_WIDTH, RootSearch
from bestguess.wordle.search.searcher import Searcher

_LARGE = 500  # candidates; with fewer, the exhaustive search soon finds a good strategy itself
_HUGE = 4000  # with more, solving even one opener takes long, so it must be a good one
_PROVING_SHARE = 2 / 3  # of a time limit; if that is too little, the rest raises the lower bound


@dataclass(frozen=True)
class Findings:
    """What a proof found.

    Attributes:
        bounds: On the least cost. The strategy is each candidate's guesses.
        nodes: The number of guesses that the search tried.
        trap: Why the given openers cannot always win, if they cannot.
        tied: The openers that may be as good as the best, if none was given.
    """

    bounds: Bounds
    nodes: int = 0
    trap: Trap | None = None
    tied: Indices | None = None


def trivial_bounds(position: Position, objective: Objective = TOTAL) -> Bounds:
    """Return what is known with no search: each game takes a guess, if any is left to take."""
    if not len(position.candidates) or len(position.rows) >= position.game.max_guesses:
        return Bounds(math.inf)
    weight = exact_total(position.game.weights[position.candidates].sum())
    return Bounds(objective.guess_cost * weight)


def prove(
    position: Position,
    policy: Policy,
    openers: list[int],
    resources: Resources,
    objective: Objective = TOTAL,
    among: Indices | None = None,
) -> Findings:
    """Find the best strategy that starts with the openers, or else with a guess `among` some."""
    bounds = trivial_bounds(position, objective)
    if bounds.proven:
        return Findings(bounds)
    openers = openers[: position.turns]  # any more would come too late
    with resources.work.until_stopped():
        long = not openers and len(position.likely) > _HUGE
        searcher = resources.searcher(position, policy, objective, openers, long)
        if openers:
            return _prove_opening(position, policy, openers, resources, searcher)
        root = _root_search(position, searcher, searcher.guesses if among is None else among)
        if resources.checkpoint:
            resources.checkpoint.resume(root)
        bounds = _follow_plan(Proof(position, policy, root, resources.work, resources.checkpoint))
        tied = root.guesses[root.lower_bounds[root.guesses] <= root.best_cost]
        return Findings(bounds, searcher.nodes, tied=tied)
    return Findings(bounds)


def _follow_plan(proof: Proof) -> Bounds:
    """Run the stages of a proof over all openers."""
    bounds = _run(proof, Bounds(), [stages.search_narrowly])

    candidates = len(proof.position.candidates)
    improving: list[Stage]
    if candidates <= _LARGE:
        improving = []
    elif proof.root.leaders:
        improving = [stages.solve_leader]
    elif candidates <= _HUGE:  # the cap is too tight for a narrow search
        improving = [stages.avoid_traps, stages.raise_likeliest]
    else:  # a whole proof is unlikely to end, so the lower bound comes first
        improving = [stages.avoid_traps, stages.search_with_soft_cap]
        improving += [stages.take_census, stages.raise_all]
    with proof.work.for_at_most(_PROVING_SHARE * proof.work.seconds_left):
        bounds = _run(proof, bounds, [*improving, stages.rule_out_the_rest])

    # The first two have nothing to do unless the time above ran out.
    return _run(proof, bounds, [stages.raise_all, stages.rule_out_the_rest, stages.write_best_tree])


def _run(proof: Proof, bounds: Bounds, plan: Iterable[Stage]) -> Bounds:
    """Run stages in order, until the work is stopped."""
    with proof.work.until_stopped():
        for stage in plan:
            if not proof.work.stopped:
                bounds = tighter(bounds, stage(proof, bounds))
    return tighter(proof.root.bounds(), bounds)


def _root_search(position: Position, searcher: Searcher, guesses: Indices) -> RootSearch:
    """Return a search for the best guess. A tie goes to a candidate, and then by the alphabet."""
    guesses = np.sort(guesses)
    guesses = guesses[np.argsort(~np.isin(guesses, position.candidates), kind="stable")]
    # Among the guesses with the fewest losses, a second proof looks for the least total.
    ties = not searcher.objective.counts_guesses
    return RootSearch(searcher, guesses, 1, ties=ties, keep_strategy=True)


def _prove_opening(
    position: Position, policy: Policy, openers: list[int], resources: Resources, searcher: Searcher
) -> Findings:
    """Find the best strategy that starts with the openers."""
    work, game, checkpoint = resources.work, position.game, resources.checkpoint
    if checkpoint:
        checkpoint.start(searcher)
    opening = Opening(searcher, game, [game.words[n] for n in openers], checkpoint=checkpoint)
    trap = None
    with work.until_stopped():
        opening.find(tuple(GUESSES_AT_WIDTH), work)
        if opening.cost == math.inf and not opening.ruled_out and len(searcher.weights) > _LARGE:
            paths = TrapSearch(position, policy, work, openers).strategy(openers)
            if paths is not None:
                opening.adopt(paths)
        opening.prove(work)
        opening.shorten(work)
        trap = find_trap(position, opening, work)
    return Findings(opening.bounds(), searcher.nodes, trap)
