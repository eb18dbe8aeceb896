"""What the search makes of one position, under an allowance of effort."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from bestguess.common import choices
from bestguess.common.serialise import to_json
from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.widening import widen
from bestguess.engine.work import Effort, Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import Splits, measure
from bestguess.wordle.kernels.state import EVERY_GUESS
from bestguess.wordle.search.contest import RUNGS, Contest
from bestguess.wordle.search.labelling import matrix_bytes
from bestguess.wordle.search.posing import pose
from bestguess.wordle.search.searcher import Searcher

NARROW, FULL = tuple(RUNGS), (*RUNGS, EVERY_GUESS)  # ladders of widths
LOOKAHEAD_POOL, LOOKAHEAD_WIDTH = 20, 4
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
        size = matrix_bytes(len(position.candidates), len(self._guesses), 3**position.game.length)
        self.searchable = size <= _MAX_MATRIX_BYTES

    @cached_property
    def searcher(self) -> Searcher:
        bits = min(len(self.position.candidates).bit_length() + 9, 21)
        probes = self._policy.probes(self.position.game) & self.position.legal
        problem = pose(self.position, self._guesses, self._splits, probes, self._policy.penalty)
        return Searcher(problem, self._work, bits)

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
        self, top: int, effort: int = EFFORT, widths: Sequence[int] = FULL
    ) -> list[Suggestion]:
        """Widen the search, on one thread so that the effort is repeatable."""
        if not self.searchable or self.position.turns == 1:
            return self.by_estimate(top)
        self.searcher  # noqa: B018 - laid out here, where all threads can help

        def search(_: Work) -> list[Suggestion]:
            # A list is extended by contests of fixed sizes, so that `top` changes no line of it.
            # They go no wider than the first did, or a later line could look better.
            found, reached = self._climb(1, effort, widths)
            places, ladder = choices.TOP, [width for width in widths if width <= reached]
            while len(found) < min(top, len(self._allowed)):
                listed = {suggestion.word for suggestion in found}
                others = self._climb(places, effort // 2, ladder)[0]
                found += [other for other in others if other.word not in listed]
                places *= 4
            return found[:top]

        return self._work.call(search, "Searching")

    def _climb(
        self, places: int, effort: int, widths: Sequence[int]
    ) -> tuple[list[Suggestion], int]:
        contest = self.contest(places)

        def search(width: int, allowance: Effort | None) -> None:
            guesses = contest.by_promise()
            if width != EVERY_GUESS:
                pool = self.shortlist(max(RUNGS.get(width, LOOKAHEAD_POOL), places))
                guesses = np.concatenate([guesses[: len(contest.leaders)], pool])
            contest.judge(guesses, width, allowance)

        reached = widen(search, widths, effort)
        return self.outcome(contest), reached

    def outcome(self, contest: Contest) -> list[Suggestion]:
        return [
            self._describe(entry.guess, entry.width, min(floor, int(contest.floors[entry.guess])))
            for entry, floor in zip(contest.leaders, contest.floors_by_place(), strict=False)
        ]

    def values(
        self, words: Sequence[str], effort: int, widths: Sequence[int] = FULL
    ) -> list[Suggestion]:
        """Chosen guesses, all searched to the same width. Here `proven` is of the figures alone."""
        guesses = [self.position.game.index[word] for word in words]
        if not self.searchable or self.position.turns == 1:
            return [self._describe(guess) for guess in guesses]
        searcher = self.searcher

        def value(width: int, allowance: Effort | None) -> None:
            for guess in guesses:
                searcher.cost(guess, width, allowance)

        def search(_: Work) -> list[Suggestion]:
            reached = widen(value, widths, effort)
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
