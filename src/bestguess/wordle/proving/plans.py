"""The cost of always playing some words first, and the best play after them."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import as_shown
from bestguess.engine.work import Effort, OutOfEffort, Work
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.search.searcher import Searcher
from bestguess.wordle.search.state import EVERY_GUESS, INFINITE, NO_GUESS

_FIRST_EFFORT, _FIRST_WIDTH = 3_000_000_000, 48
_FLATTENING_WIDTHS = (3, 12, 48)


def after_plan(position: Position, words: int) -> Position:
    """What to lay out for a plan of so many words: all but one of their turns are gone."""
    return replace(
        position, game=replace(position.game, max_guesses=position.game.max_guesses - words + 1)
    )


def feedback_groups(position: Position, words: Sequence[str]) -> list[Indices]:
    """The candidates' rows, grouped by their feedback to all the words, largest first."""
    game, groups = position.game, defaultdict(list)
    codes = feedback_codes(game.encode(words), game.letters[position.candidates])
    for row, feedback in enumerate(codes.T):
        groups[feedback.tobytes()].append(row)
    return [np.array(rows) for rows in sorted(groups.values(), key=len, reverse=True)]


class Plan:
    """Each group is searched under one of the plan's words, the `anchor`, which no longer splits
    it. The searcher is of `after_plan`. Several words need normal mode."""

    def __init__(self, searcher: Searcher, words: Sequence[str], anchor: int) -> None:
        position, self.searcher, self._anchor = searcher.position, searcher, anchor
        self._numbers = [position.game.index.get(word, anchor) for word in words]
        answers = position.game.spell(position.candidates)
        self._turns = np.array([words.index(a) + 1 if a in words else len(words) for a in answers])
        self._groups = [g for g in feedback_groups(position, words) if answers[g[0]] not in words]
        weights = [searcher.weights[rows] for rows in self._groups]
        # These bounds are in the searcher's units, and leave out the plan's own guesses.
        self._bounds = [Bounds(int(2 * group.sum() - group.max())) for group in weights]
        self._weights = [int(group.sum()) for group in weights]
        self._hopeless = False

    @property
    def settled(self) -> bool:
        """Whether it has a strategy, or is known to have none."""
        return self._hopeless or all(bounds.upper < math.inf for bounds in self._bounds)

    def run(self, width: int, work: Work) -> None:
        self._each(lambda number: self._search(number, width), work)

    def find(self, widths: Sequence[int], work: Work) -> None:
        """Look for any strategy within the cap."""

        def search(number: int) -> None:
            for width in widths:
                if self._bounds[number].upper == math.inf:
                    self._search(number, width)

        self._each(search, work, "Looking for a strategy")

    def adopt(self, paths: Indices) -> None:
        """Take each candidate's guesses from elsewhere, in the groups where they do better."""
        for number, rows in enumerate(self._groups):
            later = paths[rows, len(self._numbers) :]
            cost = int(self.searcher.weights[rows] @ (later != NO_GUESS).sum(1))
            self._bounds[number] = self._bounds[number].lowered(cost, later)

    def prove(self, work: Work, between: Callable[[], object] = lambda: None) -> None:
        """Try each group exhaustively. One that takes too long gets a wider strategy and a higher
        bound, and waits for the next round, so that a stop finds every group in a fair state."""
        for number in itertools.count():
            allowance, width = _FIRST_EFFORT << number, _FIRST_WIDTH << min(number, 12)
            self._each(partial(self._improve, allowance=allowance, width=width), work)
            if self._hopeless or all(bounds.proven for bounds in self._bounds):
                return
            between()

    def _improve(self, number: int, allowance: int, width: int) -> None:
        with suppress(OutOfEffort):
            self._search(number, EVERY_GUESS, Effort(allowance))
            return
        with suppress(OutOfEffort):
            self._search(number, width, Effort(allowance))
        effort = Effort(allowance // 2)
        with suppress(OutOfEffort):
            while (known := self._bounds[number]).lower + 1 < known.upper < math.inf:
                self._search(number, EVERY_GUESS, effort, (known.lower + known.upper + 1) // 2)

    def _each(self, task: Callable[[int], None], work: Work, status: str = "") -> None:
        unproven = [number for number, bounds in enumerate(self._bounds) if not bounds.proven]
        work.map(
            lambda number: None if self._hopeless else task(number),
            unproven,
            status or self._status,
        )

    def _search(
        self, number: int, width: int, effort: Effort | None = None, under: float = math.inf
    ) -> None:
        known, weight = self._bounds[number], self._weights[number]
        budget = int(min(min(under, known.upper + 1) + weight, INFINITE))
        rows = self._groups[number]
        cost, paths = self.searcher.strategy(self._anchor, width, rows, budget, effort)
        later = math.inf if cost >= INFINITE else cost - weight
        known = known.raised(later) if width == EVERY_GUESS else known
        self._bounds[number] = known.lowered(later, paths[:, 1:]) if cost < budget else known
        if known.lower == math.inf:
            self._hopeless = True

    def flatten(self, work: Work) -> None:
        """Shorten the longest games, for as long as a narrow search can do that at no cost."""
        while not self._hopeless and (shorter := work.call(self._shorter, "Shortening the tree")):
            self._bounds = shorter

    def _shorter(self, _: Work) -> list[Bounds] | None:
        shorter = list(self._bounds)
        depths = [int((bounds.strategy != NO_GUESS).sum(1).max()) for bounds in shorter]
        if (deepest := max(depths, default=0)) <= 2:
            return None
        for number in np.flatnonzero(np.array(depths) == deepest):
            rows, known = self._groups[number], shorter[number]
            budget = int(known.upper) + self._weights[number] + 1
            for width in _FLATTENING_WIDTHS:
                # With the anchor's own turn, this is one fewer than the group now takes.
                cost, paths = self.searcher.strategy(
                    self._anchor, width, rows, budget, None, deepest
                )
                if cost < budget:
                    break
            else:
                return None
            shorter[number] = known.lowered(known.upper, paths[:, 1:])
        return shorter

    def _status(self) -> str:
        own, unit = int(self.searcher.weights @ self._turns), float(self.searcher.scale.unit)
        lower, upper = (
            (own + sum(getattr(bounds, end) for bounds in self._bounds)) * unit
            for end in ("lower", "upper")
        )
        word = self.searcher.position.game.words[self._numbers[0]]
        best = f"{upper:,.7g}" if upper < math.inf else "no strategy yet"
        return f"{self.searcher.position.game.spelling.upper(word)}: {best}, at least {lower:,.7g}"

    def bounds(self) -> Bounds:
        """On the game's own weights, with each candidate's guesses as the strategy."""
        searcher, groups, opening = self.searcher, list(self._bounds), len(self._numbers)
        floor = int(searcher.weights @ self._turns) + sum(bounds.lower for bounds in groups)
        if floor == math.inf:
            return Bounds(math.inf)
        lower = searcher.scale.at_least(int(floor), searcher.turns + opening)
        if any(bounds.upper == math.inf for bounds in groups):
            return Bounds(lower)
        paths = np.full((len(self._turns), opening + searcher.turns - 1), NO_GUESS)
        paths[:, :opening] = np.where(
            np.arange(opening) < self._turns[:, None], self._numbers, NO_GUESS
        )
        for rows, bounds in zip(self._groups, groups, strict=True):
            paths[rows, opening:] = bounds.strategy
        return as_shown(Bounds(lower, searcher.scale.total((paths != NO_GUESS).sum(1)), paths))
