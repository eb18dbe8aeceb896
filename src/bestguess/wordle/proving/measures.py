"""Openers by every measure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from bestguess.engine.bounds import Bounded, Bounds, finite
from bestguess.engine.weights import exact_total
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import measure
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving.resources import Resources
from bestguess.wordle.search.problem import LOSSES, TOTAL, Objective
from bestguess.wordle.search.root import WIDTHS, RootSearch

SEARCHED = ("wins_in_2", "wins_in_3", "total", "wins_in_4", "hard_total")  # quickest first


@dataclass(frozen=True)
class Opener(Bounded):
    """`total` is None for an opener that cannot always win."""

    word: str
    total: float | None
    mean: float | None


@dataclass(frozen=True)
class Measured(Opener):
    """The `unproven` cells hold the best that was found in time, or None."""

    wins_in_2: float | None
    wins_in_3: float | None
    wins_in_4: float | None
    hard_total: float | None
    bits: float
    largest: int
    unproven: tuple[str, ...]


def _rules(game: Game) -> Iterator[tuple[Game, Objective]]:
    yield from ((replace(game, max_guesses=cap), LOSSES) for cap in (2, 3))
    yield from ((game, TOTAL), (replace(game, max_guesses=4), LOSSES))
    yield replace(game, mode="hard"), TOTAL


def measured(
    game: Game, policy: Policy, guesses: Indices, resources: Resources
) -> tuple[list[Measured], int]:
    """Least total first, and the nodes searched."""
    work, weight, nodes = resources.work, float(game.weights[game.answers].sum()), 0
    splits = measure(Position.start(game), game.letters[guesses], work.with_grace())
    cells = {name: [Bounds()] * len(guesses) for name in SEARCHED}
    for name, (rules, prices) in zip(SEARCHED, _rules(game), strict=True):
        contest = None
        with work.until_stopped():
            searcher = resources.searcher(Position.start(rules), policy, prices)
            contest = RootSearch(searcher, guesses, len(guesses))
            if work.seconds_left < np.inf:
                contest.search_in_parallel(guesses, WIDTHS[0], work)
            contest.prove(work)
        if contest:
            costs, nodes = {e.guess: e.cost for e in contest.leaders}, nodes + searcher.nodes
            ends = (
                (int(contest.lower_bounds[g]), costs.get(g, INFINITE)) for g in guesses.tolist()
            )
            cells[name] = [searcher.bounds(*pair) for pair in ends]

    def row(at: int, word: str) -> Measured:
        own = {name: cells[name][at] for name in SEARCHED}
        values = {name: finite(bounds.upper) for name, bounds in own.items()}
        for name, lost in values.items():
            if name.startswith("wins") and lost is not None:
                values[name] = exact_total(weight - lost)
        return Measured(
            word=word,
            mean=values["total"] and values["total"] / weight,
            **values,
            bits=float(splits.bits[at]),
            largest=int(splits.largest[at]),
            unproven=tuple(name for name in SEARCHED if not own[name].proven),
            bounds=min(own.values(), key=lambda bounds: bounds.proven),
        )

    rows = [row(at, word) for at, word in enumerate(game.spell(guesses))]
    return sorted(rows, key=lambda row: (row.total or np.inf, row.word)), nodes
