"""What a proof works with: threads, a checkpoint, a cluster, and a searcher for its position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypedDict

import numpy as np

from bestguess.engine.weights import shares
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Column, measure
from bestguess.wordle.proving.checkpoint import Checkpoint
from bestguess.wordle.proving.cluster import Cluster
from bestguess.wordle.search.formulation import make_problem
from bestguess.wordle.search.labelling import check_fits
from bestguess.wordle.search.problem import Objective, Problem
from bestguess.wordle.search.searcher import Runner, Searcher, exact_searcher


class Scope(TypedDict):
    """The fields in which a proof's result says what may be guessed."""

    word_list: str
    vocabulary: str
    guessable: int
    only_answers: bool


def scope_of(position: Position, policy: Policy) -> Scope:
    game = position.game
    return Scope(
        word_list=game.name,
        vocabulary=policy.vocabulary,
        guessable=int(policy.playable(position).sum()),
        only_answers=game.source == "own" and len(game.words) == len(game.targets),
    )


def exact_problem(
    position: Position,
    policy: Policy,
    work: Work,
    openers: Sequence[int] = (),
    weights: Column | None = None,
) -> Problem:
    """Return the problem of always winning from a position, in the least total of guesses.

    `openers` may be played whatever the policy says. `weights` stand in for the candidates' own,
    and must come heaviest first.
    """
    game = position.game
    playable = policy.playable(position)
    playable[list(openers)] = True
    guesses = np.flatnonzero(playable)
    check_fits(len(position.candidates), len(guesses), 3**game.length)
    chances = None if weights is None else shares(weights)
    splits = measure(position, game.letters[guesses], work, chances)
    problem = make_problem(position, guesses, splits, position.legal & policy.probes(game))
    return problem if weights is None else replace(problem, weights=weights, estimated=False)


def _new_searcher(
    position: Position,
    policy: Policy,
    objective: Objective,
    openers: Sequence[int],
    long: bool,
    work: Work,
    runner: Runner | None = None,
) -> Searcher:
    problem = replace(exact_problem(position, policy, work, openers), objective=objective)
    return exact_searcher(problem, work, long, runner)


@dataclass(frozen=True)
class Resources:
    """The threads, the checkpoint and the dask client of one proof."""

    work: Work
    checkpoint: Checkpoint | None = None
    client: Any = None

    def searcher(
        self,
        position: Position,
        policy: Policy,
        objective: Objective,
        openers: Sequence[int] = (),
        long: bool = False,
    ) -> Searcher:
        """Return a searcher of a position, whose tasks go to the cluster if there is one."""
        runner = None
        if self.client:
            # A copy leaves the cached properties behind, and so is small to send.
            bare = replace(position, game=replace(position.game))
            recipe = partial(_new_searcher, bare, policy, objective, openers, long)
            runner = Cluster(self.client, recipe, self.work)
        return _new_searcher(position, policy, objective, openers, long, self.work, runner)
