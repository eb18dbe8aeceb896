"""What to tell a player when no word fits."""

from dataclasses import dataclass

import numpy as np

from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position, codes_against
from bestguess.wordle.core.rules import COLOURS, Row, to_code
from bestguess.words.bundled import WORDLE_LISTS


@dataclass(frozen=True)
class Repair:
    """New feedback for a row, one tile away from what was typed. Rows and boards count from 1."""

    row: int
    feedback: str
    board: int
    remaining: int
    likeliest: str


def find_repairs(game: Game, rows: tuple[Row, ...], board: int) -> list[Repair]:
    """Every change of one tile that lets some word fit, likeliest first."""
    if not len(game.answers):
        return []
    codes = np.array([codes_against(game, row.word, game.answers) for row in rows])
    wrong = codes != np.array([to_code(row.feedback) for row in rows])[:, None]
    nearly = wrong.sum(0) == 1
    found = []
    for number, row in enumerate(rows):
        for place, tile in enumerate(row.feedback):
            for colour in COLOURS.replace(tile, ""):
                changed = row.feedback[:place] + colour + row.feedback[place + 1 :]
                fitting = game.answers[nearly & (codes[number] == to_code(changed))]
                # No game goes on after a win.
                if len(fitting) and (set(changed) != {"G"} or number == len(rows) - 1):
                    repair = Repair(
                        number + 1, changed, board, len(fitting), game.words[fitting[0]]
                    )
                    found.append((-game.weights[fitting].sum(), repair))
    return [repair for _, repair in sorted(found, key=lambda pair: pair[0])]


def conflicting_rows(game: Game, rows: tuple[Row, ...]) -> tuple[int, ...]:
    """Rows that no word fits together, though one would if any of them were dropped."""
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
    """The bundled lists with a match, and how many words fit in each."""
    names = WORDLE_LISTS if game.has_puzzles else ()
    if not len(game.answers) or game.source == "nyt":  # no list has a word that this one lacks
        return {}
    games = {name: load_game(words=name, prior="uniform") for name in names}
    counts = {name: len(Position.start(other, rows).candidates) for name, other in games.items()}
    return {name: count for name, count in counts.items() if count}
