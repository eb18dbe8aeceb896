"""What the search makes of one position, under an allowance of effort."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
from bestguess.wordle.search.formulation import make_problem
from bestguess.wordle.search.labelling import matrix_bytes
from bestguess.wordle.search.root import GUESSES_AT_WIDTH, RootSearch
from bestguess.wordle.search.searcher import Searcher

# A search's width is how many guesses it tries in each later position. It tries these in turn.
NARROW = tuple(GUESSES_AT_WIDTH)
FULL = (*NARROW, EVERY_GUESS)
LOOKAHEAD_POOL, LOOKAHEAD_WIDTH = 20, 4
EFFORT = 200_000_000  # the usual allowance for one position, in estimated processor cycles
_MAX_MATRIX_BYTES = 256_000_000


@dataclass(frozen=True)
class Suggestion(Bounded):
    """A guess and what it leads to.

    It is `proven` where an exhaustive search gave both its figures and its place in the list.

    Attributes:
        word: The guess.
        bits: The information that its colours are expected to give.
        expected_guesses: The guesses to expect from here, this one included. A lost game counts
            as one more than the turns left.
        answer_probability: The chance that it is the answer, or with several boards, solves one.
        loss_probability: The chance of running out of turns after it.
        largest_group: The most words that it can leave.
        usually_leaves: How many likely words it leaves on average. Only the first 20 suggestions
            for a single board have this.
    """

    word: str
    bits: float
    expected_guesses: float
    answer_probability: float
    loss_probability: float
    largest_group: int
    usually_leaves: float | None = None

    def to_record(self) -> dict[str, Any]:
        """Return the suggestion as JSON, for the cache and the stored openings."""
        return {**to_json(self), "bounds": [self.bounds.lower, self.bounds.upper]}

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        """Read what `to_record` wrote."""
        figures = {key: value for key, value in record.items() if key != "proven"}
        figures["bounds"] = Bounds(*record["bounds"])
        return cls(**figures)


def in_turn(rankings: Sequence[Indices]) -> Indices:
    """Merge rankings: the first of each, then the second of each, and so on, with no repeats."""
    mixed = np.column_stack(rankings).ravel()
    return mixed[np.sort(np.unique(mixed, return_index=True)[1])]


class Analysis:
    """The guesses of one position, measured and ready to be ranked by any strategy.

    `extra` is a word to be valued even though advice may not name it.
    """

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
        # Lists with a long tail are searched only narrowly, and on phones, where memory is scarce.
        most_bits = 19 if self.position.game.prior == "likely" else 21
        bits = min(len(self.position.candidates).bit_length() + 9, most_bits)
        probes = self._policy.probes(self.position.game) & self.position.legal
        problem = make_problem(
            self.position, self._guesses, self._splits, probes, self._policy.penalty
        )
        return Searcher(problem, self._work, bits)

    def _best_by(self, count: int, score: np.ndarray, *tie_breaks: np.ndarray) -> Indices:
        """Pick the allowed guesses that score lowest. Scores within 1e-9 tie."""
        at = self._allowed
        if count < len(at):
            at = at[score[at] <= np.partition(score[at], count - 1)[count - 1] + 1e-9]
        at = at[np.argsort(score[at])]
        tier = np.cumsum(np.diff(score[at], prepend=-np.inf) > 1e-9)
        order = np.lexsort((at, *(key[at] for key in reversed(tie_breaks)), tier))
        return self._guesses[at[order][:count]]

    def _by_preference(self, count: int, score: np.ndarray) -> Indices:
        """Break ties for the likelier answer, the more telling guess, then the commoner word."""
        splits, weights = self._splits, self.position.game.weights[self._guesses]
        return self._best_by(count, score, -splits.win, -splits.bits.round(9), -weights)

    def by_entropy(self, top: int) -> list[Suggestion]:
        """Return the guesses that give the most information."""
        best = self._best_by(top, -self._splits.bits, -self._splits.win)
        return [self._describe(guess) for guess in best]

    def by_estimate(self, top: int) -> list[Suggestion]:
        """Return the guesses with the least estimated cost, one step ahead."""
        return [self._describe(guess) for guess in self._by_preference(top, self._costs)]

    def shortlist(self, count: int) -> Indices:
        """Return the best guesses by estimate and the best by counting bound, in turn."""
        scores = (self._costs, -self._splits.heads - self._splits.win)
        return in_turn([self._by_preference(count, score) for score in scores])[:count]

    def root_search(self, places: int) -> RootSearch:
        """Start a search for the best few of the guesses that advice may name."""
        guesses = self._by_preference(len(self._allowed), np.zeros(len(self._guesses)))
        return RootSearch(self.searcher, guesses, places)

    def by_search(
        self, top: int, effort: int = EFFORT, widths: Sequence[int] = FULL
    ) -> list[Suggestion]:
        """Return the best guesses found within the effort, on one thread so that it repeats."""
        if not self.searchable or self.position.turns == 1:
            return self.by_estimate(top)
        self.searcher  # noqa: B018 - laid out here, where all threads can help

        def search(_: Work) -> list[Suggestion]:
            # A list is extended by searches of fixed sizes, so that `top` changes no line of it.
            # They go no wider than the first did, or a later line could look better.
            found, reached = self._widen(1, effort, widths)
            places, narrower = choices.TOP, [width for width in widths if width <= reached]
            while len(found) < min(top, len(self._allowed)):
                listed = {suggestion.word for suggestion in found}
                others = self._widen(places, effort // 2, narrower)[0]
                found += [other for other in others if other.word not in listed]
                places *= 4
            return found[:top]

        return self._work.call(search, "Searching")

    def _widen(
        self, places: int, effort: int, widths: Sequence[int]
    ) -> tuple[list[Suggestion], int]:
        """Search ever wider, and return the best guesses with the last width that was finished."""
        root = self.root_search(places)

        def search(width: int, allowance: Effort | None) -> None:
            guesses = root.best_first()
            if width != EVERY_GUESS:
                pool = self.shortlist(max(GUESSES_AT_WIDTH.get(width, LOOKAHEAD_POOL), places))
                guesses = np.concatenate([guesses[: len(root.leaders)], pool])
            root.search(guesses, width, allowance)

        reached = widen(search, widths, effort)
        return self.outcome(root), reached

    def outcome(self, root: RootSearch) -> list[Suggestion]:
        """Describe the leaders of a search."""
        return [
            self._describe(
                entry.guess, entry.width, min(lower, int(root.lower_bounds[entry.guess]))
            )
            for entry, lower in zip(root.leaders, root.lower_bounds_by_place(), strict=False)
        ]

    def values(
        self, words: Sequence[str], effort: int, widths: Sequence[int] = FULL
    ) -> list[Suggestion]:
        """Search chosen guesses to the same width. Here `proven` is of the figures alone."""
        guesses = [self.position.game.index[word] for word in words]
        if not self.searchable or self.position.turns == 1:
            return [self._describe(guess) for guess in guesses]
        searcher = self.searcher

        def value(width: int, allowance: Effort | None) -> None:
            for guess in guesses:
                searcher.cost(guess, width, allowance)

        def search(_: Work) -> list[Suggestion]:
            reached = widen(value, widths, effort)
            lowest = [searcher.cost(g) if reached == EVERY_GUESS else 0 for g in guesses]
            return [self._describe(g, reached, f) for g, f in zip(guesses, lowest, strict=True)]

        return self._work.call(search, "Searching")

    def _describe(self, guess: int, width: int | None = None, lower: int = 0) -> Suggestion:
        """Give a guess the figures of the strategy found at a width, or with none, estimates."""
        at = int(np.searchsorted(self._guesses, guess))
        estimated = _from_splits(self.position, self.position.game.words[guess], self._splits, at)
        if self.position.turns == 1:  # scoring every guess is the whole search
            cost = round(float(self._costs[at]), 12)
            return replace(estimated, bounds=Bounds(cost, cost))
        if width is None:
            return estimated
        searcher = self.searcher
        paths = self.paths[estimated.word] = searcher.paths(guess, width)
        lengths, bounds = searcher.lengths(paths), searcher.bounds(lower, paths=paths)
        return replace(
            estimated,
            expected_guesses=int(lengths @ searcher.weights) / searcher.weight,
            loss_probability=int(searcher.weights[lengths > searcher.turns].sum())
            / searcher.weight,
            bounds=Bounds(bounds.lower, bounds.upper),
        )


def estimate(position: Position, word: str, work: Work) -> Suggestion:
    """Estimate the figures of any word, without a search."""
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
