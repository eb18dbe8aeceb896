"""What a share's squares say of a game whose words are not known."""

from dataclasses import dataclass

import numpy as np

from bestguess.common.errors import counted
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.rules import to_code
from bestguess.wordle.reading.share import UNKNOWN
from bestguess.wordle.reviewing.typical import typical

_NAMED = 4


@dataclass(frozen=True)
class Squares:
    """One row of a share.

    Attributes:
        feedback: Its colours.
        remark: What they show, and the words that could have given them.
    """

    feedback: str
    remark: str


def read_squares(game: Game, grid: tuple[str, ...], answer: str) -> tuple[Squares, ...]:
    """Describe each row of a share. A score with no squares has none."""
    model, upper = typical(game), game.spelling.upper
    known = model.known[np.argsort(-model.recall, kind="stable")]
    known = known[~game.rude[known]]
    codes = feedback_codes(game.letters[known], game.encode([answer]))[:, 0]

    def remark(tiles: str) -> str:
        if set(tiles) == {"G"}:
            return "Solved."
        words, greens = game.spell(known[codes == to_code(tiles)]), tiles.count("G")
        found = f"{counted(len(tiles) - tiles.count('B'), 'letter')} found, {greens} in place."
        if not words:
            return f"{found} No common word gives these squares."
        if len(words) > _NAMED and greens < len(tiles) - 1:
            return f"{found} {len(words):,} common words give these squares."
        return f"{found} It was probably {' or '.join(map(upper, words[: 2 * _NAMED]))}."

    return () if UNKNOWN in grid[0] else tuple(Squares(tiles, remark(tiles)) for tiles in grid)
