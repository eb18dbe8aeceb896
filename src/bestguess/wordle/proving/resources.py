"""What a proof works with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from bestguess.engine.weights import shares
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Column, measure
from bestguess.wordle.proving.checkpoint import Checkpoint
from bestguess.wordle.proving.cluster import spread
from bestguess.wordle.search.formulation import make_problem
from bestguess.wordle.search.labelling import check_fits
from bestguess.wordle.search.problem import Objective, Problem
from bestguess.wordle.search.searcher import Searcher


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
    problem = make_problem(position, legal, splits, position.legal & policy.probes(game))
    return problem if weights is None else replace(problem, weights=weights, estimated=False)


def exact_searcher(problem: Problem, work: Work, narrow: bool = False) -> Searcher:
    """A `narrow` one is for a few openers, and needs a smaller table."""
    return Searcher(
        problem, work, min(2 * len(problem.answers).bit_length(), 20 if narrow else 23) + 1
    )


def _searcher_for(
    position: Position, policy: Policy, openers: Sequence[int], prices: Objective, work: Work
) -> Searcher:
    problem = replace(exact_problem(position, policy, work, openers), prices=prices)
    return exact_searcher(problem, work, bool(openers))


@dataclass(frozen=True)
class Resources:
    """What a search has to work with."""

    work: Work
    saved: Checkpoint | None = None
    client: Any = None  # of a cluster

    def searcher(
        self, position: Position, policy: Policy, prices: Objective, openers: Sequence[int] = ()
    ) -> Searcher:
        searcher = _searcher_for(position, policy, openers, prices, self.work)
        if self.client:
            bare = Position(replace(position.game), position.rows, position.candidates)
            recipe = partial(_searcher_for, bare, policy, openers, prices)
            spread(searcher, recipe, self.client, self.work)
        return searcher
