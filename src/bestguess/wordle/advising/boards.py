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

# Fitted on games by `search` on the fixed lists; benchmarks/wordle_boards.py checks them.
# Each solving guess tells something about the other boards, so several boards waste about as many
# guesses as one does: this factor, over this power of their number.
_WASTE, _SHARING = 1.25, 0.1
# Playouts never probe. Where they waste w guesses, advice wastes w / (1 + k w), and k is this
# factor, times this power of the boards.
_PROBING, _PROBING_POWER = 0.08, 0.35
_RESCUE = 0.9  # a playout's risk is raised to the power of 1 plus this much of the waste
# Rounds of playouts: how many guesses stay in, and over how many deals they are compared.
ROUNDS = ((64, 160), (16, 640), (5, 2560))
_MOST_CANDIDATES = 5000  # over all boards to choose by playouts, and distinct ones for figures
_PLAYED_LINES = 20


def best_board_guess(positions: Sequence[Position], policy: Policy, work: Work) -> str:
    """Return the best word on any number of boards, for a player who needs no figures."""
    if len(positions) == 1:
        return best_guess(positions[0], policy, work)
    for position in positions:
        if len(position.candidates) == 1:
            return position.game.words[int(position.candidates[0])]
    return positions[0].game.words[int(_Ranking(positions, policy, work).order(work)[0])]


def best_for_boards(
    positions: Sequence[Position], policy: Policy, top: int, work: Work
) -> list[Suggestion]:
    """Return the best guesses. Bits add up over the boards, and a win is solving any one."""
    ranking = _Ranking(positions, policy, work)
    order = ranking.order(work)[:top]
    work.call(lambda _: ranking.play_out(order[:_PLAYED_LINES]), "Playing out")
    return [ranking.describe(guess) for guess in order.tolist()]


class _Ranking:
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
        alone_later = np.square([np.maximum(s.guesses - 2 + s.win, 0) for s in each])
        later = _WASTE * np.sqrt(alone_later.mean(0)) / boards**_SHARING
        spare = positions[0].turns - boards
        # With more turns to spare than this, probes save nearly all that playouts would lose.
        self._tight, self._played = spare <= 2, set[int]()
        self._guesses = boards + miss + later
        self._loss = miss * _risk(later, spare - 1) + (1 - miss) * _risk(later, spare)
        self._allowed = np.flatnonzero(np.any([policy.advisable(p) for p in positions], axis=0))

    @property
    def cost(self) -> Column:
        return self._policy.cost(self._guesses, self._loss)

    def best(self, count: int, score: Column, among: Indices | None = None) -> Indices:
        """Pick the guesses that score lowest, but first any that is sure to solve a board."""
        among = self._allowed if among is None else among
        keys = (-self.bits.round(9), self._miss, score.round(9), self._miss > 0)
        return among[np.lexsort([key[among] for key in keys])][:count]

    def order(self, work: Work) -> Indices:
        """Return every guess that advice may name, best first."""
        first, strategy = self._positions[0], self._policy.strategy
        score = -self.bits if strategy == "entropy" else self.cost
        estimated = self.best(len(self._allowed), score)
        # The proven openers of a single board do better than any that the estimates pick.
        single = replace(first.game, max_guesses=default_cap(1))
        stored = [] if first.rows else book(single, self._policy)
        leading = np.array([first.game.index[opener.word] for opener in stored], np.int64)
        few = sum(len(p.candidates) for p in self._positions) <= _MOST_CANDIDATES
        if few and not stored and strategy in ("lookahead", "search"):
            leading = work.call(lambda _: self._by_playouts(), "Playing out")
        return in_turn([np.concatenate([leading, estimated])])

    def _by_playouts(self) -> Indices:
        heads = np.sum([s.heads for s in self._each], axis=0)
        scores = (self.cost, -self.bits, -heads, self._guesses + 2 * self._miss)
        guesses = in_turn([self.best(ROUNDS[0][0], score) for score in scores])[: ROUNDS[0][0]]
        playouts = Playouts(self._positions, guesses, ROUNDS[-1][1])
        for stay, deals in ROUNDS:
            for guess in guesses[:stay].tolist():
                self._play(playouts, guess, deals)
            guesses[:stay] = self.best(
                stay, self.cost if self._tight else self._guesses, guesses[:stay]
            )
        return guesses

    def play_out(self, guesses: Indices) -> None:
        """Replace the estimates of guesses that are to be shown, where that is quick."""
        trimmed = [position.trimmed for position in self._positions]
        waiting = [guess for guess in guesses.tolist() if guess not in self._played]
        candidates = np.unique(np.concatenate([position.candidates for position in trimmed]))
        if waiting and len(candidates) <= _MOST_CANDIDATES:
            playouts = Playouts(trimmed, guesses, ROUNDS[1][1])
            for guess in waiting:
                self._play(playouts, guess, ROUNDS[1][1])

    def _play(self, playouts: Playouts, guess: int, deals: int) -> None:
        """Give a guess the figures of its playouts, corrected because those never probe."""
        lengths, boards = playouts.lengths(guess, deals), len(self._positions)
        least = boards + self._miss[guess]
        waste = lengths.mean() - least
        kept = 1 / (1 + _PROBING * boards**_PROBING_POWER * max(waste, 0))
        self._guesses[guess] = least + waste * kept
        self._played.add(guess)
        if self._tight:
            turns = self._positions[0].turns
            probing = _RESCUE * max(waste * kept, 0)
            room = min(max(turns - least, 0), 1)  # for a probe, after this guess
            self._loss[guess] = (lengths > turns).mean() ** (1 + probing * room)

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
