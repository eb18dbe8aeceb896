"""Openers worth proving first, where the cap is too tight for a narrow search to keep to it.

With a loss allowed at a price, a narrow search always finds a strategy, and its cost says how
promising the opener is. The best go on to wider searches.
"""

from functools import partial

import numpy as np

from bestguess.engine.weights import shares
from bestguess.engine.work import Work
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import measure
from bestguess.wordle.proving.traps import trap_weights
from bestguess.wordle.search.problem import Numbers, Objective
from bestguess.wordle.search.root import WIDTHS
from bestguess.wordle.search.searcher import Searcher

_SOFT = Objective(1, 1000)
_POOL = 324  # at the first width; a third of them go on to each next one
_PROVEN = 4


def promising(
    position: Position, searcher: Searcher, guesses: Numbers, work: Work
) -> list[tuple[int, Numbers]]:
    """A few of the guesses, each with a strategy that may lose games."""
    game, soft = position.game, searcher.priced(_SOFT, work)
    chances = shares(np.sqrt(trap_weights(game.spell(position.candidates))))
    bits = measure(position, game.letters[guesses], work, chances).bits
    guesses, count = guesses[np.argsort(-bits, kind="stable")], _POOL
    for width in WIDTHS[:4]:
        guesses, count = guesses[: max(count, _PROVEN)], count // 3
        costs = work.map(partial(soft.cost, width=width), guesses.tolist(), "Hunting for openers")
        guesses = guesses[np.argsort(costs, kind="stable")]
    return work.map(lambda guess: (guess, soft.paths(guess, width)), guesses[:_PROVEN].tolist())
