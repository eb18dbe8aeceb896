"""A strategy that plays games to their end, whether ours or the user's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar, cast

import numpy as np

from bestguess.common import choices
from bestguess.engine.work import Work
from bestguess.wordle.advising.boards import best_board_guess
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, codes_against
from bestguess.wordle.core.rules import Row, as_words, from_code, score
from bestguess.wordle.playing.own_strategy import Function, OwnStrategy, own_strategy

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True)
class Played:
    """One game.

    Attributes:
        answers: The answer of each board.
        guesses: The words that were played.
    """

    answers: tuple[str, ...]
    guesses: tuple[str, ...]


def new_player(
    game: Game, options: Options, strategy: str | Function, opener: str | Sequence[str]
) -> "Player":
    """Return the player of a named strategy, a function or `MODULE:FUNCTION`."""
    openers = [game.word(word) for word in as_words(opener)]
    if isinstance(strategy, str) and ":" not in strategy:
        policy = advice_policy(game, options, cast(choices.WordleStrategy, strategy))
        return Player(game, policy, openers)
    return Player(game, Policy(), openers, own_strategy(strategy))


def _alive(position: Position) -> Position:
    """When no listed answer fits, go on among all accepted words."""
    if len(position.candidates):
        return position
    return Position.start(position.game.widened, position.rows)


@dataclass(frozen=True)
class Player:
    """It plays the `openers`, and then the user's `own` strategy or else the policy's."""

    game: Game
    policy: Policy
    openers: Sequence[str]
    own: OwnStrategy | None = None

    @property
    def name(self) -> str:
        return self.own.name if self.own else self.policy.strategy

    def each(self, task: Callable[[T], R], items: Sequence[T], work: Work) -> list[R]:
        """Run a task on each item. A user's function may not suit threads, so it gets none."""
        if not self.own:
            return work.map(task, items, "Playing")
        done: list[R] = []
        for item in items:
            work.report(len(done), len(items), "Playing")
            done.append(task(item))
        return done

    def choose(self, positions: Sequence[Position], work: Work) -> str:
        """Return the next opener, unless the mode forbids it, and else the strategy's guess."""
        first, turn = positions[0], len(positions[0].rows)
        if turn < len(self.openers) and not first.violation(self.openers[turn]):
            return self.openers[turn]
        if self.own:
            return self.own.choose(first)
        return best_board_guess(positions, self.policy, work)

    def play(self, answers: Sequence[str], guess: str, work: Work) -> Played:
        """Play one game, on a board for each answer, from its first guess."""
        left, guesses = dict.fromkeys(answers, Position.start(self.game)), []
        while True:
            guesses.append(guess)
            left = {
                a: _alive(p.after(Row(guess, score(guess, a))))
                for a, p in left.items()
                if a != guess
            }
            if not left:
                return Played(tuple(answers), tuple(guesses))
            guess = self.choose(list(left.values()), work)

    def play_all(self, answers: Indices, work: Work, start: Position | None = None) -> list[Played]:
        """Play a game for each answer. A position that games share is advised only once."""
        played, branches = self._step(start or Position.start(self.game), answers, work)
        branches.sort(key=lambda branch: -len(branch[1]))
        for games in self.each(lambda branch: self._finish(*branch, work.nested()), branches, work):
            played += games
        return played

    def _finish(self, position: Position, answers: Indices, work: Work) -> list[Played]:
        played, branches = self._step(position, answers, work)
        return played + [one for branch in branches for one in self._finish(*branch, work)]

    def _step(
        self, position: Position, answers: Indices, work: Work
    ) -> tuple[list[Played], list[tuple[Position, Indices]]]:
        """Make one guess, and return the game that it wins and the positions that it leads to."""
        guess = self.choose([position], work)
        codes, fitting = codes_against(self.game, guess, answers), position.codes(guess)
        played, branches = [], []
        for code in np.unique(codes).tolist():
            rows = (*position.rows, Row(guess, from_code(code, len(guess))))
            if rows[-1].won:
                played.append(Played((guess,), tuple(row.word for row in rows)))
            else:
                after = Position(position.game, rows, position.candidates[fitting == code])
                branches.append((_alive(after), answers[codes == code]))
        return played, branches
