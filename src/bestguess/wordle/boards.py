"""Advice for several boards at once: one guess serves them all.

Each board takes one guess to solve, so a game's length is the number of boards plus the guesses
that solve none. The strategies try to make those few.
"""

from collections.abc import Sequence

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.analysis import Suggestion
from bestguess.wordle.curve import risk
from bestguess.wordle.position import Position
from bestguess.wordle.splits import Splits, measure

# Each solving guess tells something about the other boards, so only part of the guesses that a
# board would waste alone are wasted in company. This is that part, as a power of the boards.
SHARING = 0.5


def best_for_boards(
    positions: Sequence[Position], strategy: str, top: int, work: Work
) -> list[Suggestion]:
    """`bits` add up over the boards, and `answer_probability` is the chance to solve one."""
    game, boards = positions[0].game, len(positions)
    # Boards with the same candidates, as at the start, are measured once.
    measured = {p.candidates.tobytes(): p for p in positions}
    splits = {key: _measure_alone(position, work) for key, position in measured.items()}
    each = [splits[position.candidates.tobytes()] for position in positions]
    bits = np.sum([s.bits for s in each], axis=0)
    miss = np.prod([1 - s.win for s in each], axis=0)
    wasted_alone = np.sum([s.guesses - 2 + s.win for s in each], axis=0)
    expected = boards + miss + wasted_alone / boards**SHARING
    # With no turn to spare, a guess that solves nothing loses the game.
    spare = positions[0].turns - boards
    loss = miss * _risk(expected - boards - miss, spare - 1) + (1 - miss) * _risk(
        expected - boards - miss, spare
    )
    score = -bits if strategy == "entropy" else expected + (miss * 10 if spare <= 0 else 0)
    allowed = np.flatnonzero(np.any([position.advisable for position in positions], axis=0))
    certain = np.zeros(len(game.words), bool)
    certain[[p.candidates[0] for p in positions if len(p.candidates) == 1]] = True
    keys = (-bits.round(9), miss, score.round(9), ~certain)
    order = allowed[np.lexsort([key[allowed] for key in keys])][:top]
    return [
        Suggestion(
            word=game.words[guess],
            bits=float(bits[guess]),
            expected_guesses=float(expected[guess]),
            answer_probability=float(1 - miss[guess]),
            loss_probability=float(loss[guess]),
            largest_group=int(max(s.largest[guess] for s in each)),
            proven=False,
        )
        for guess in order.tolist()
    ]


def _risk(wasted: np.ndarray, spare: int) -> np.ndarray:
    return np.ones(len(wasted)) if spare < 0 else np.where(wasted > 1e-9, risk(wasted - spare), 0)


def _measure_alone(position: Position, work: Work) -> Splits:
    return measure(Position(position.game, (), position.candidates), position.game.letters, work)
