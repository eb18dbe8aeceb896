"""How advice is given: which words it may name, the strategy, and the penalty for a loss."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bestguess import choices
from bestguess.cache import digest
from bestguess.errors import check_choice
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Column

# A lost game counts as all its turns plus this many guesses.
LOSS_PENALTY = 30
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Policy:
    strategy: choices.WordleStrategy = choices.STRATEGY
    penalty: int = LOSS_PENALTY

    def __post_init__(self) -> None:
        check_choice("strategy", self.strategy, choices.WordleStrategy)

    def key(self, game: Game) -> str:
        """All that advice on a game depends on."""
        return digest(game.key, self.probes(game).tobytes(), repr(self))

    def probes(self, game: Game) -> Mask:
        """The words that may be named even where they cannot be the answer."""
        return _probes(game)

    def advisable(self, position: Position) -> Mask:
        """The guesses that may be named now. One of them can always be the answer."""
        game, candidates = position.game, position.candidates
        polite = candidates[~game.slurs[candidates]]
        # On the last turn, any word that cannot be the answer loses.
        allowed = position.legal & self.probes(game) & (position.turns > 1)
        if not allowed[candidates].any():
            allowed[polite if len(polite) else candidates] = True
        allowed[polite[:1]] = True
        return allowed

    def cost(self, guesses: Column, loss: Column) -> Column:
        # A lost game is already in `guesses` as one more than the turns.
        return guesses + (self.penalty - 1) * loss


@lru_cache(maxsize=12)
def _probes(game: Game) -> Mask:
    return ~(game.slurs | game.among(game.doubtful))
