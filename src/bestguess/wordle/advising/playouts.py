"""Quick games on several boards, to compare guesses by how many turns go to waste after them."""

from collections.abc import Sequence

import numpy as np

from bestguess.engine.randomness import repeatable_uniforms
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.kernels.calls import play_out
from bestguess.wordle.kernels.state import Boards


class Playouts:
    """Every guess meets the same deals, so that luck cancels out between them."""

    def __init__(self, positions: Sequence[Position], guesses: Indices, deals: int) -> None:
        game = positions[0].game
        candidates = np.unique(np.concatenate([p.candidates for p in positions]))
        words = np.concatenate([candidates, np.setdiff1d(guesses, candidates)])
        self._rows = {word: row for row, word in enumerate(words.tolist())}
        sizes = np.array([len(p.candidates) for p in positions], np.int64)
        full = np.zeros((len(positions), sizes.max() + 1), np.int64)
        self._deals = np.empty((deals, len(positions)), np.int64)
        rolls = repeatable_uniforms(self._deals.size).reshape(len(positions), deals)
        for board, position in enumerate(positions):
            full[board, : sizes[board]] = np.searchsorted(candidates, position.candidates)
            drawn = np.searchsorted(position.chances.cumsum(), rolls[board])
            self._deals[:, board] = full[board, np.minimum(drawn, sizes[board] - 1)]
        codes = np.ascontiguousarray(feedback_codes(game.letters[words], game.letters[candidates]))
        weights, marks = game.chances(candidates), np.zeros(int(codes.max()) + 1, np.int64)
        self._boards = Boards(
            codes=codes,
            weights=weights,
            full=full,
            full_sizes=sizes,
            alive=full.copy(),
            sizes=sizes.copy(),
            marks=marks,
        )

    def lengths(self, guess: int, deals: int) -> Indices:
        """Return the guesses that each of the first `deals` takes, this one included."""
        out = np.empty(deals, np.int64)
        play_out(self._boards, self._rows[guess], self._deals[:deals], out)
        return out
