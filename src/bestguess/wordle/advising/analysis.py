"""What the search makes of one position, under an allowance of effort."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bestguess.engine.work import Effort, OutOfEffort, Work
from bestguess.wordle.core.curve import LOSS_PENALTY
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Splits, measure
from bestguess.wordle.search.contest import Contest
from bestguess.wordle.search.searcher import Searcher, matrix_bytes
from bestguess.wordle.search.state import EVERY_GUESS

# How many first guesses each round tries, and how many replies in each later position.
# The first round always runs to its end; the last is exhaustive.
ROUNDS = ((6, 2), (20, 5), (60, 16), (EVERY_GUESS, EVERY_GUESS))
LOOKAHEAD_ROUNDS = ((20, 4),)
EFFORT = 200_000_000
_MAX_MATRIX_BYTES = 256_000_000


@dataclass(frozen=True)
class Suggestion:
    """A guess and what it leads to.

    `expected_guesses` includes this guess, and counts a lost game as one more than the turns
    left. `proven` says that an exhaustive search gave both its figures and its place in the list.
    """

    word: str
    bits: float
    expected_guesses: float
    answer_probability: float
    loss_probability: float
    largest_group: int
    proven: bool


def _cost(suggestion: Suggestion) -> float:
    return round(suggestion.expected_guesses + (LOSS_PENALTY - 1) * suggestion.loss_probability, 12)


def in_turn(rankings: Sequence[Indices]) -> Indices:
    """The first of each ranking, then the second of each, and so on, without repeats."""
    mixed = np.column_stack(rankings).ravel()
    return mixed[np.sort(np.unique(mixed, return_index=True)[1])]


class Analysis:
    """`extra` is a word to be valued even though advice may not name it."""

    def __init__(self, position: Position, work: Work, extra: str | None = None) -> None:
        self.position, self._work = position, work
        playable = position.advisable.copy()
        playable[position.candidates] = True
        self._extra = position.game.index[extra] if extra else None
        if self._extra is not None and playable[self._extra]:
            self._extra = None
        if self._extra is not None:
            playable[self._extra] = True
        self._guesses = np.flatnonzero(playable)
        self._splits = measure(position, position.game.letters[self._guesses], work)
        self._allowed = np.flatnonzero(position.advisable[self._guesses])
        self.searchable = matrix_bytes(position, len(self._guesses)) <= _MAX_MATRIX_BYTES

    @cached_property
    def searcher(self) -> Searcher:
        bits = min(len(self.position.candidates).bit_length() + 9, 21)
        searcher = Searcher(
            self.position, self._guesses, self._splits, self._work, bits, LOSS_PENALTY
        )
        if self._extra is not None:
            searcher.forbid_later(self._extra)
        return searcher

    def _best_by(self, count: int, score: np.ndarray, *tie_breaks: np.ndarray) -> Indices:
        """The allowed guesses that score lowest. Scores within 1e-9 tie; the alphabet goes last."""
        at = self._allowed
        if count < len(at):
            at = at[score[at] <= np.partition(score[at], count - 1)[count - 1] + 1e-9]
        at = at[np.argsort(score[at])]
        tier = np.cumsum(np.diff(score[at], prepend=-np.inf) > 1e-9)
        order = np.lexsort((at, *(key[at] for key in reversed(tie_breaks)), tier))
        return self._guesses[at[order][:count]]

    def _by_preference(self, count: int, score: np.ndarray) -> Indices:
        """Among equals: the likelier answer, the more telling guess, then the commoner word."""
        splits, weights = self._splits, self.position.game.weights[self._guesses]
        return self._best_by(count, score, -splits.win, -splits.bits.round(9), -weights)

    def by_entropy(self, top: int) -> list[Suggestion]:
        return [
            self._describe(g) for g in self._best_by(top, -self._splits.bits, -self._splits.win)
        ]

    def by_estimate(self, top: int) -> list[Suggestion]:
        return [self._describe(guess) for guess in self._by_preference(top, self._splits.cost)]

    def shortlist(self, count: int) -> Indices:
        """The best by estimate and the best by counting bound, in turn."""
        scores = (self._splits.cost, -self._splits.heads - self._splits.win)
        return in_turn([self._by_preference(count, score) for score in scores])[:count]

    def contest(self, places: int) -> Contest:
        guesses = self._by_preference(len(self._allowed), np.zeros(len(self._guesses)))
        return Contest(self.searcher, guesses, places)

    def by_search(
        self, top: int, effort: int = EFFORT, rounds: Sequence[tuple[int, int]] = ROUNDS
    ) -> list[Suggestion]:
        """Widen the search round by round, on one thread so that the effort is repeatable."""
        if not self.searchable or self.position.turns == 1:
            return self.by_estimate(top)
        self.searcher  # noqa: B018 - laid out here, where all threads can help

        def search(_: Work) -> list[Suggestion]:
            # The best guess gets an allowance of its own, so that `top` does not dilute it.
            found = self._climb(1, Effort(effort), rounds)
            if top > 1:
                others = self._climb(top, Effort(effort // 2), rounds)
                found += [other for other in others if other.word != found[0].word]
            return sorted(found, key=_cost)[:top]

        return self._work.call(search, "Searching")

    def _climb(
        self, places: int, effort: Effort, rounds: Sequence[tuple[int, int]]
    ) -> list[Suggestion]:
        contest = self.contest(places)
        with suppress(OutOfEffort):
            for number, (pool, width) in enumerate(rounds):
                guesses = contest.by_promise()
                if width != EVERY_GUESS:
                    leaders = guesses[: len(contest.leaders)]
                    guesses = np.concatenate([leaders, self.shortlist(max(pool, places))])
                contest.judge(guesses, width, effort if number else None)
        return self.outcome(contest)

    def outcome(self, contest: Contest) -> list[Suggestion]:
        proven = not len(contest.open(contest.guesses))
        return [self._describe(entry.guess, entry.width, proven) for entry in contest.leaders]

    def values(
        self, words: Sequence[str], effort: int, rounds: Sequence[tuple[int, int]] = ROUNDS
    ) -> list[Suggestion]:
        """Chosen guesses, all searched to the same width. Here `proven` is of the figures alone."""
        guesses = [self.position.game.index[word] for word in words]
        if not self.searchable or self.position.turns == 1:
            return [self._describe(guess) for guess in guesses]
        searcher, allowance = self.searcher, Effort(effort)

        def search(_: Work) -> list[Suggestion]:
            reached = rounds[0][1]
            with suppress(OutOfEffort):
                for number, (_pool, width) in enumerate(rounds):
                    for guess in guesses:
                        searcher.cost(guess, width, allowance if number else None)
                    reached = width
            return [self._describe(guess, reached, reached == EVERY_GUESS) for guess in guesses]

        return self._work.call(search, "Searching")

    def _describe(self, guess: int, width: int | None = None, proven: bool = False) -> Suggestion:
        """With a width, the figures are those of the strategy found; else they are estimates."""
        at = int(np.searchsorted(self._guesses, guess))
        estimated = _from_splits(self.position, self.position.game.words[guess], self._splits, at)
        if width is None:
            return estimated
        searcher = self.searcher
        lengths = searcher.lengths(searcher.paths(guess, width))
        return replace(
            estimated,
            expected_guesses=int(lengths @ searcher.weights) / searcher.weight,
            loss_probability=int(searcher.weights[lengths > searcher.turns].sum())
            / searcher.weight,
            proven=proven,
        )


def estimate(position: Position, word: str, work: Work) -> Suggestion:
    """The figures of any word, without a search."""
    return _from_splits(position, word, measure(position, position.game.encode([word]), work), 0)


def _from_splits(position: Position, word: str, splits: Splits, at: int) -> Suggestion:
    return Suggestion(
        word=word,
        bits=float(splits.bits[at]),
        expected_guesses=float(splits.guesses[at]),
        answer_probability=float(splits.win[at]),
        loss_probability=min(float(splits.loss[at]), 1.0),
        largest_group=int(splits.largest[at]),
        proven=position.turns == 1,  # on the last turn, scoring every guess is the whole search
    )
