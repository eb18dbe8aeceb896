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
    answers: tuple[str, ...]  # one for each board
    guesses: tuple[str, ...]


def new_player(
    game: Game, options: Options, strategy: str | Function, opener: str | Sequence[str]
) -> "Player":
    openers = [game.word(word) for word in as_words(opener)]
    if isinstance(strategy, str) and ":" not in strategy:
        policy = advice_policy(game, options, cast(choices.WordleStrategy, strategy))
        return Player(game, policy, openers)
    return Player(game, Policy(), openers, own_strategy(strategy))


def _alive(position: Position) -> Position:
    return (
        position
        if len(position.candidates)
        else Position.start(position.game.widened, position.rows)
    )


@dataclass(frozen=True)
class Player:
    game: Game
    policy: Policy
    openers: Sequence[str]
    own: OwnStrategy | None = None

    @property
    def name(self) -> str:
        return self.own.name if self.own else self.policy.strategy

    def each(self, task: Callable[[T], R], items: Sequence[T], work: Work) -> list[R]:
        """A user's function need not be safe for threads, so it runs on the caller's."""
        if not self.own:
            return work.map(task, items, "Playing")
        done: list[R] = []
        for item in items:
            work.report(len(done), len(items), "Playing")
            done.append(task(item))
        return done

    def choose(self, positions: Sequence[Position], work: Work) -> str:
        """The next forced opener, unless the mode forbids it; else the strategy's guess."""
        first, turn = positions[0], len(positions[0].rows)
        if turn < len(self.openers) and not first.violation(self.openers[turn]):
            return self.openers[turn]
        return (
            self.own.choose(first) if self.own else best_board_guess(positions, self.policy, work)
        )

    def play(self, answers: Sequence[str], guess: str, work: Work) -> Played:
        """One game on several boards, from its first guess."""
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
        """Games that have had the same feedback share a position, so each is advised once."""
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
