"""Advice for several boards at once: one guess serves them all.

Each board takes one guess to solve, so a game's length is the number of boards plus the guesses
that solve none. The strategies try to make those few. A certain word wastes nothing, so every
strategy plays it first.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import Suggestion, in_turn
from bestguess.wordle.advising.playouts import Playouts
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.strategies import best_guess, book
from bestguess.wordle.core.curve import risk
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import default_cap
from bestguess.wordle.core.splits import Column, measure

# Each solving guess tells something about the other boards, so only part of the guesses that a
# board would waste alone are wasted in company. This is that part, as a power of the boards.
SHARING = 0.4
HEATS = ((64, 160), (16, 640), (4, 2560))  # how many guesses stay in, and over how many deals
_MOST_CANDIDATES = 5000  # over all boards; with more, playouts would take too long


def best_board_guess(positions: Sequence[Position], policy: Policy, work: Work) -> str:
    """`best_for_boards` for a player who needs no figures, on any number of boards."""
    if len(positions) == 1:
        return best_guess(positions[0], policy, work)
    for position in positions:
        if len(position.candidates) == 1:
            return position.game.words[int(position.candidates[0])]
    return best_for_boards(positions, policy, 1, work)[0].word


def best_for_boards(
    positions: Sequence[Position], policy: Policy, top: int, work: Work
) -> list[Suggestion]:
    """`bits` add up over the boards, and `answer_probability` is the chance to solve one."""
    outlook = _Outlook(positions, policy, work)
    if policy.strategy == "entropy":
        order = outlook.best(top, -outlook.bits)
    elif (
        policy.strategy == "search"
        and not positions[0].rows
        and len(stored := _stored(positions[0], policy)) >= top
    ):
        order = stored[:top]
    elif (
        policy.strategy == "expected"
        or sum(len(p.candidates) for p in positions) > _MOST_CANDIDATES
    ):
        order = outlook.best(top, outlook.cost)
    else:
        order = work.call(lambda _: outlook.by_playouts(top), "Playing out")
    return [outlook.describe(guess) for guess in order.tolist()]


def _stored(start: Position, policy: Policy) -> Indices:
    """The proven openers of a single board do better than any that the estimates pick."""
    game = replace(start.game, max_guesses=default_cap(1))
    return np.array([start.game.index[opener.word] for opener in book(game, policy)])


class _Outlook:
    """Figures for every accepted word. Playouts replace the estimates of those that they try."""

    def __init__(self, positions: Sequence[Position], policy: Policy, work: Work) -> None:
        self._policy = policy
        self._positions, game, boards = positions, positions[0].game, len(positions)
        # Boards with the same candidates, as at the start, are measured once.
        alone = {p.candidates.tobytes(): Position(game, (), p.candidates) for p in positions}
        splits = {key: measure(position, game.letters, work) for key, position in alone.items()}
        self._each = each = [splits[position.candidates.tobytes()] for position in positions]
        self.bits = np.sum([s.bits for s in each], axis=0)
        self._miss = miss = np.prod([1 - s.win for s in each], axis=0)
        later = np.sum([s.guesses - 2 + s.win for s in each], axis=0) / boards**SHARING
        spare = positions[0].turns - boards
        self._guesses = boards + miss + later
        self._loss = miss * _risk(later, spare - 1) + (1 - miss) * _risk(later, spare)
        self._allowed = np.flatnonzero(np.any([policy.advisable(p) for p in positions], axis=0))

    @property
    def cost(self) -> Column:
        return self._policy.cost(self._guesses, self._loss)

    def best(self, count: int, score: Column, among: Indices | None = None) -> Indices:
        among = self._allowed if among is None else among
        keys = (-self.bits.round(9), self._miss, score.round(9), self._miss > 0)
        return among[np.lexsort([key[among] for key in keys])][:count]

    def by_playouts(self, top: int) -> Indices:
        heads = np.sum([s.heads for s in self._each], axis=0)
        scores = (self.cost, -self.bits, -heads, self._guesses + 2 * self._miss)
        guesses = in_turn([self.best(max(HEATS[0][0], top), score) for score in scores])
        playouts, turns = Playouts(self._positions, guesses, HEATS[-1][1]), self._positions[0].turns
        # Playouts never probe, so they overstate the risk while there are turns to probe with.
        tight = turns - len(self._positions) <= 2
        for stay, deals in HEATS:
            guesses = guesses[: max(stay, top)]
            for guess in guesses.tolist():
                lengths = playouts.lengths(guess, deals)
                self._guesses[guess] = lengths.mean()
                if tight:
                    self._loss[guess] = (lengths > turns).mean()
            guesses = self.best(len(guesses), self.cost if tight else self._guesses, guesses)
        return guesses[:top]

    def describe(self, guess: int) -> Suggestion:
        return Suggestion(
            word=self._positions[0].game.words[guess],
            bits=float(self.bits[guess]),
            expected_guesses=float(self._guesses[guess]),
            answer_probability=float(1 - self._miss[guess]),
            loss_probability=float(self._loss[guess]),
            largest_group=int(max(s.largest[guess] for s in self._each)),
        )


def _risk(wasted: Column, spare: int) -> Column:
    return np.ones(len(wasted)) if spare < 0 else np.where(wasted > 1e-9, risk(wasted - spare), 0)
