"""Openers by every measure."""

import math
from dataclasses import dataclass, replace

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
MEASURES = (*SEARCHED, "bits", "largest")


def higher_is_better(name: str) -> bool:
    return name.startswith(("wins", "bits"))


@dataclass(frozen=True)
class Opener(Bounded):
    """A first guess, with the best play after it.

    Attributes:
        word: The guess, or a pair with a comma between.
        total: The guesses over all answers, by weight. It is None if it cannot always win.
        mean: The total, divided by the answers' weight.
    """

    word: str
    total: float | None
    mean: float | None


@dataclass(frozen=True)
class Measured(Opener):
    """An opener by every measure, each with the play that is best for that measure.

    Attributes:
        wins_in_2: The most weight that can be won within two guesses.
        wins_in_3: The same within three.
        wins_in_4: The same within four.
        hard_total: The total in hard mode, or None if it cannot always win there.
        bits: The information that its feedback gives.
        largest: The size of the largest group that it leaves.
        unproven: The measures that hold only the best found in time, or None if nothing was.
    """

    wins_in_2: float | None
    wins_in_3: float | None
    wins_in_4: float | None
    hard_total: float | None
    bits: float
    largest: int
    unproven: tuple[str, ...]


def _search_each(
    game: Game, objective: Objective, policy: Policy, guesses: Indices, resources: Resources
) -> tuple[list[Bounds], int]:
    """Return bounds on each guess's cost, and the nodes searched."""
    work, root = resources.work, None
    with work.until_stopped():
        searcher = resources.searcher(Position.start(game), policy, objective, long=True)
        root = RootSearch(searcher, guesses, len(guesses))
        if work.seconds_left < math.inf:  # so that a stop leaves a figure for each
            root.search_in_parallel(guesses, WIDTHS[0], work)
        root.prove(work)
    if root is None:
        return [Bounds()] * len(guesses), 0
    costs = {leader.guess: leader.cost for leader in root.leaders}
    bounds = [
        searcher.bounds(int(root.lower_bounds[guess]), costs.get(guess, INFINITE))
        for guess in guesses.tolist()
    ]
    return bounds, searcher.nodes


def measure_openers(
    game: Game, policy: Policy, guesses: Indices, resources: Resources
) -> tuple[list[Measured], int]:
    """Return the openers, least total first, and the nodes searched."""
    questions = {
        "wins_in_2": (replace(game, max_guesses=2), LOSSES),
        "wins_in_3": (replace(game, max_guesses=3), LOSSES),
        "wins_in_4": (replace(game, max_guesses=4), LOSSES),
        "total": (game, TOTAL),
        "hard_total": (replace(game, mode="hard"), TOTAL),
    }
    weight = float(game.weights[game.answers].sum())
    splits = measure(Position.start(game), game.letters[guesses], resources.work.with_grace())
    columns, nodes = {}, 0
    for name in SEARCHED:
        columns[name], searched = _search_each(*questions[name], policy, guesses, resources)
        nodes += searched

    def opener(at: int, word: str) -> Measured:
        bounds = {name: column[at] for name, column in columns.items()}
        values = {name: finite(one.upper) for name, one in bounds.items()}
        for name, lost in values.items():
            if name.startswith("wins") and lost is not None:
                values[name] = exact_total(weight - lost)
        return Measured(
            word=word,
            mean=values["total"] and values["total"] / weight,
            **values,
            bits=float(splits.bits[at]),
            largest=int(splits.largest[at]),
            unproven=tuple(name for name in SEARCHED if not bounds[name].proven),
            bounds=min(bounds.values(), key=lambda one: one.proven),
        )

    openers = [opener(at, word) for at, word in enumerate(game.spell(guesses))]
    return sorted(openers, key=lambda one: (one.total or math.inf, one.word)), nodes
