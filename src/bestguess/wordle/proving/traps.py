"""Finding any strategy within the cap, on a list so dense that the cheapest lines run past it.

Games are lost in traps such as _ILLS. With those words made far heavier, the usual narrow search
tries first the guesses that split them.
"""

from collections import Counter
from dataclasses import replace

import numpy as np

from bestguess.wordle.core.game import Indices, likeliest_first
from bestguess.wordle.core.position import Position

_POWER = 6  # tuned on the original list, with every word as an answer


def with_heavy_traps(position: Position) -> Position:
    """A word's trap is the largest family of candidates that differ from it in one place."""
    game = position.game
    families = [
        [(place, word[:place] + word[place + 1 :]) for place in range(game.length)]
        for word in game.spell(position.candidates)
    ]
    sizes = Counter(family for own in families for family in own)
    weights = np.zeros(len(game.words))
    weights[position.candidates] = [max(map(sizes.__getitem__, own)) ** _POWER for own in families]
    heavy = replace(game, weights=weights, prior="traps", stock=None)
    return Position(heavy, position.rows, likeliest_first(position.candidates, weights))


def reordered(paths: Indices, heavy: Position, position: Position) -> Indices:
    """From a row for each of the heavy position's candidates, to one for each of the real one's."""
    rows = np.zeros(len(position.game.words), np.int64)
    rows[heavy.candidates] = np.arange(len(paths))
    return paths[rows[position.candidates]]
