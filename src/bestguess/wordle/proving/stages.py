"""The stages of a proof over all openers. `proof.py` has the plan that orders them.

A stage takes the proof and the bounds so far, and returns what it has found. It may be stopped at
any moment: whatever it has told the root search by then still counts.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import shares, shown_bounds
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import measure
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE
from bestguess.wordle.proving.checkpoint import Checkpoint
from bestguess.wordle.proving.opening import QUICK_WIDTHS, Opening
from bestguess.wordle.proving.traps import TrapSearch, trap_weights
from bestguess.wordle.search.problem import Objective
from bestguess.wordle.search.root import RootSearch

_TRAP_OPENERS = 16  # so many are tried for a first strategy
_LIKELIEST = 100  # so many have their bounds raised together
_STEP = 0.005  # of the best total, by which they rise; a long step can overshoot at great cost
_NEAR = 0.02  # of the best total: nearer than this, a lower bound is not worth raising in steps
_SOFT_CAP = Objective(guess_cost=1, loss_cost=1000)
_SOFT_CAP_OPENERS = (324, 108, 36, 12)  # how many are searched at each of the quick widths
_FINALISTS, _FINALIST_ROUNDS = 4, 3


@dataclass(frozen=True)
class Proof:
    """What the stages share. `root` holds each opener's lower bound, and the best so far."""

    position: Position
    policy: Policy
    root: RootSearch
    work: Work
    checkpoint: Checkpoint | None

    def opening(self, opener: int) -> Opening:
        game = self.position.game
        return Opening(self.root.searcher, game, [game.words[opener]], checkpoint=self.checkpoint)


Stage = Callable[[Proof, Bounds], Bounds]


def tighter(bounds: Bounds, found: Bounds) -> Bounds:
    """Return the higher of two lower bounds, with the cheaper strategy; in a tie, the one found."""
    best = found if found.upper <= bounds.upper else bounds
    return shown_bounds(max(bounds.lower, found.lower), best.upper, best.strategy)


def search_narrowly(proof: Proof, bounds: Bounds) -> Bounds:
    """Find a total to beat, by narrow searches of the most promising openers."""
    proof.root.find(proof.work)
    return proof.root.bounds()


def solve_leader(proof: Proof, bounds: Bounds) -> Bounds:
    """Solve the best opener so far, with all threads on its groups."""
    return _solve_opener(proof, proof.root.leaders[0].guess, bounds.strategy)


def avoid_traps(proof: Proof, bounds: Bounds) -> Bounds:
    """Find any strategy within a tight cap, by weighing the traps heavily."""
    traps = TrapSearch(proof.position, proof.policy, proof.work)
    for opener in traps.best_first(proof.root.best_first())[:_TRAP_OPENERS].tolist():
        paths = traps.strategy([opener])
        if paths is not None:
            opening = proof.opening(opener)
            opening.adopt(paths)
            proof.root.record(opener, int(opening.cost), attained=True, width=QUICK_WIDTHS[0])
            return _strategy_of(opening)
    return bounds


def search_with_soft_cap(proof: Proof, bounds: Bounds) -> Bounds:
    """Find good openers under a tight cap, by narrow searches in which a loss has a price."""
    position, work, game = proof.position, proof.work, proof.position.game
    soft = proof.root.searcher.with_objective(_SOFT_CAP, work)
    guesses = proof.root.best_first()
    chances = shares(np.sqrt(trap_weights(game.spell(position.candidates))))
    costs = -measure(position, game.letters[guesses], work, chances).bits
    for width, count in zip(QUICK_WIDTHS, _SOFT_CAP_OPENERS, strict=True):
        guesses = guesses[np.argsort(costs, kind="stable")][:count]
        search = partial(soft.cost, width=width)
        costs = np.array(work.map(search, guesses.tolist(), "Looking for openers"))
    finalists = guesses[np.argsort(costs, kind="stable")][:_FINALISTS].tolist()
    strategies = work.map(partial(soft.paths, width=QUICK_WIDTHS[-1]), finalists)
    for opener, paths in zip(finalists, strategies, strict=True):
        bounds = tighter(bounds, _solve_opener(proof, opener, paths, _FINALIST_ROUNDS))
    return bounds


def take_census(proof: Proof, bounds: Bounds) -> Bounds:
    """Raise all openers' lower bounds to the counting bounds of their groups."""
    proof.root.take_census(proof.work)
    return proof.root.bounds()


def raise_likeliest(proof: Proof, bounds: Bounds) -> Bounds:
    """Raise the likeliest openers' lower bounds together, until one of them is solved.

    With only a poor total to beat, each would otherwise be searched far too deeply.
    """
    return _raise_in_steps(proof, proof.root.best_first()[:_LIKELIEST], 0)


def raise_all(proof: Proof, bounds: Bounds) -> Bounds:
    """Raise all openers' lower bounds together, so that a stop leaves a high one."""
    return _raise_in_steps(proof, proof.root.guesses, _NEAR)


def rule_out_the_rest(proof: Proof, bounds: Bounds) -> Bounds:
    """Rule out or solve every opener. After this the total is proven."""
    proof.root.prove(proof.work)
    return proof.root.bounds()


def write_best_tree(proof: Proof, bounds: Bounds) -> Bounds:
    """Write out the best opener's strategy: the same on every run, and with short games."""
    if not proof.root.leaders:
        return bounds
    opening = proof.opening(proof.root.leaders[0].guess)
    with proof.work.until_stopped():
        opening.prove(proof.work)
        opening.shorten(proof.work)
    return _strategy_of(opening)


def _solve_opener(
    proof: Proof, opener: int, paths: Indices | None, rounds: int | None = None
) -> Bounds:
    """Solve an opener or rule it out. After so many `rounds`, give up unless it is in the lead."""
    budget = int(proof.root.budgets(np.array([opener], np.int64))[0])
    opening = proof.opening(opener)
    if budget < INFINITE:
        opening.budget = budget
    if paths is not None and paths[0, 0] == opener:
        opening.adopt(paths)
    with proof.work.until_stopped():
        opening.prove(proof.work, rounds)
        if opening.cost < budget:
            opening.prove(proof.work)
        solved = opening.lower_bound == opening.cost < budget
        proof.root.record(opener, int(min(opening.lower_bound, INFINITE)), solved)
    return _strategy_of(opening)


def _strategy_of(opening: Opening) -> Bounds:
    """Return an opening's strategy alone: its lower bound does not hold for other openers."""
    found = opening.bounds()
    return Bounds(0, found.upper, found.strategy)


def _raise_in_steps(proof: Proof, guesses: Indices, near: float) -> Bounds:
    """Raise the guesses' lower bounds until the least is within a share, `near`, of the best."""
    root = proof.root
    while root.leaders and len(root.open(guesses)):
        lower, upper = int(root.lower_bounds[guesses].min()), root.best_cost
        if upper - lower <= near * upper:
            break
        aim = lower + math.ceil(_STEP * upper)
        behind = root.open(guesses[root.lower_bounds[guesses] < aim])
        root.search_in_parallel(behind, EVERY_GUESS, proof.work, aim)
        if root.lower_bounds[guesses].min() == lower:
            break
    return root.bounds()
