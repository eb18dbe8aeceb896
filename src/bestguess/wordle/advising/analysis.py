"""What the search makes of one position, under an allowance of effort."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.work import Effort, OutOfEffort, Work
from bestguess.serialise import to_json
from bestguess.wordle.advising.policy import Policy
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
class Suggestion(Bounded):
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

    def to_record(self) -> dict[str, Any]:
        """For the cache and the stored openings."""
        return {**to_json(self), "bounds": [self.bounds.lower, self.bounds.upper]}

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        figures = {field.name: record[field.name] for field in fields(cls) if field.init}
        figures["bounds"] = Bounds(*record["bounds"])
        return cls(**figures)


def in_turn(rankings: Sequence[Indices]) -> Indices:
    """The first of each ranking, then the second of each, and so on, without repeats."""
    mixed = np.column_stack(rankings).ravel()
    return mixed[np.sort(np.unique(mixed, return_index=True)[1])]


class Analysis:
    """`extra` is a word to be valued even though advice may not name it."""

    def __init__(
        self, position: Position, policy: Policy, work: Work, extra: str | None = None
    ) -> None:
        self.position, self._policy, self._work = position, policy, work
        advisable = policy.advisable(position)
        playable = policy.playable(position)
        if extra:
            playable[position.game.index[extra]] = True
        self._guesses = np.flatnonzero(playable)
        self._splits = measure(position, position.game.letters[self._guesses], work)
        self._allowed = np.flatnonzero(advisable[self._guesses])
        self._costs = policy.cost(self._splits.guesses, self._splits.loss)
        self.paths: dict[str, Indices] = {}  # the strategy behind each searched word's figures
        self.searchable = matrix_bytes(position, len(self._guesses)) <= _MAX_MATRIX_BYTES

    @cached_property
    def searcher(self) -> Searcher:
        bits = min(len(self.position.candidates).bit_length() + 9, 21)
        probes = self._policy.probes(self.position.game) & self.position.legal
        return Searcher(
            self.position,
            self._guesses,
            self._splits,
            self._work,
            bits,
            probes,
            self._policy.penalty,
        )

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
        return [self._describe(guess) for guess in self._by_preference(top, self._costs)]

    def shortlist(self, count: int) -> Indices:
        """The best by estimate and the best by counting bound, in turn."""
        scores = (self._costs, -self._splits.heads - self._splits.win)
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
            return sorted(found, key=lambda suggestion: suggestion.bounds.upper)[:top]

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
        return [
            self._describe(entry.guess, entry.width, min(floor, int(contest.floors[entry.guess])))
            for entry, floor in zip(contest.leaders, contest.floors_by_place(), strict=False)
        ]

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
            floors = [searcher.cost(g) if reached == EVERY_GUESS else 0 for g in guesses]
            return [self._describe(g, reached, f) for g, f in zip(guesses, floors, strict=True)]

        return self._work.call(search, "Searching")

    def _describe(self, guess: int, width: int | None = None, floor: int = 0) -> Suggestion:
        """With a width, the figures are those of the strategy found; else they are estimates."""
        at = int(np.searchsorted(self._guesses, guess))
        estimated = _from_splits(self.position, self.position.game.words[guess], self._splits, at)
        if self.position.turns == 1:  # scoring every guess is the whole search
            cost = round(float(self._costs[at]), 12)
            return replace(estimated, bounds=Bounds(cost, cost))
        if width is None:
            return estimated
        searcher = self.searcher
        paths = self.paths[estimated.word] = searcher.paths(guess, width)
        lengths, bounds = searcher.lengths(paths), searcher.bounds(floor, paths=paths)
        return replace(
            estimated,
            expected_guesses=int(lengths @ searcher.weights) / searcher.weight,
            loss_probability=int(searcher.weights[lengths > searcher.turns].sum())
            / searcher.weight,
            bounds=Bounds(bounds.lower, bounds.upper),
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
    )
