"""What to tell a player when no word fits."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position, codes_against
from bestguess.wordle.core.rules import COLOURS, Row, to_code
from bestguess.words.bundled import WORDLE_LISTS


@dataclass(frozen=True)
class Repair:
    """A small change to the colours of one row, after which some word fits.

    Attributes:
        row: The row to change, counted from 1.
        feedback: Its new colours.
        board: The board that it is on, counted from 1.
        remaining: How many words would fit.
        likeliest: The likeliest of them.
    """

    row: int
    feedback: str
    board: int
    remaining: int
    likeliest: str


def find_repairs(game: Game, rows: tuple[Row, ...], board: int) -> list[Repair]:
    """Return every small change to one row that lets some word fit, likeliest first."""
    if not len(game.answers):
        return []
    codes = np.array([codes_against(game, row.word, game.answers) for row in rows])
    wrong = codes != np.array([to_code(row.feedback) for row in rows])[:, None]
    one_row_off = wrong.sum(0) == 1
    weights = {}
    for number, row in enumerate(rows, 1):
        for changed in _near_misses(row):
            fitting = game.answers[one_row_off & (codes[number - 1] == to_code(changed))]
            wins_early = set(changed) == {"G"} and number < len(rows)
            if len(fitting) and not wins_early:
                repair = Repair(number, changed, board, len(fitting), game.words[fitting[0]])
                weights[repair] = game.weights[fitting].sum()
    return sorted(weights, key=lambda repair: -weights[repair])


def _near_misses(row: Row) -> Iterator[str]:
    """Yield the feedback with one tile recoloured, or with two copies of a letter swapped."""
    tiles = row.feedback
    for place, tile in enumerate(tiles):
        for colour in COLOURS.replace(tile, ""):
            yield tiles[:place] + colour + tiles[place + 1 :]
    for first, second in combinations(range(len(tiles)), 2):
        if row.word[first] == row.word[second] and tiles[first] != tiles[second]:
            swapped = list(tiles)
            swapped[first], swapped[second] = tiles[second], tiles[first]
            yield "".join(swapped)


def conflicting_rows(game: Game, rows: tuple[Row, ...]) -> tuple[int, ...]:
    """Find rows that no word fits together, though one would if any of them were dropped."""
    if not len(game.answers):
        return ()
    fitting = [codes_against(game, row.word, game.answers) == to_code(row.feedback) for row in rows]
    kept = list(range(len(rows)))
    for number in range(len(rows)):
        others = [other for other in kept if other != number]
        if others and not np.all([fitting[other] for other in others], axis=0).any():
            kept = others
    return tuple(number + 1 for number in kept)


def lists_that_fit(game: Game, rows: tuple[Row, ...]) -> dict[str, int]:
    """Count the words that fit in each bundled list that has some."""
    names = WORDLE_LISTS if game.has_puzzles else ()
    if not len(game.answers) or game.source == "nyt":  # no list has a word that this one lacks
        return {}
    games = {name: load_game(words=name, prior="uniform") for name in names}
    counts = {name: len(Position.start(other, rows).candidates) for name, other in games.items()}
    return {name: count for name, count in counts.items() if count}
