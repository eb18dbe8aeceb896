"""The cost of always playing some words first, and the best play after them."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import as_shown
from bestguess.engine.widening import widen
from bestguess.engine.work import Effort, OutOfEffort, Work
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE, NO_GUESS
from bestguess.wordle.search.contest import WIDTHS
from bestguess.wordle.search.searcher import Searcher

_EFFORT_PER_WIDTH = 62_500_000
_NARROW = 3  # so many of the widths take no time to speak of


def feedback_groups(game: Game, answers: Indices, words: Sequence[str]) -> list[Indices]:
    """The answers' rows, grouped by their feedback to all the words, largest first."""
    groups = defaultdict(list)
    codes = feedback_codes(game.encode(words), game.letters[answers])
    for row, feedback in enumerate(codes.T):
        groups[feedback.tobytes()].append(row)
    return [np.array(rows, np.int64) for rows in sorted(groups.values(), key=len, reverse=True)]


class Plan:
    """The searcher is of the position before the words. Several of them need normal mode."""

    def __init__(
        self, searcher: Searcher, game: Game, words: Sequence[str], turns: int | None = None
    ) -> None:
        self.searcher, self._title = searcher, game.spelling.upper(words[0])
        self._numbers = [game.index.get(word, len(game.words)) for word in words]
        self._after = self._numbers[-1] if game.mode != "normal" else None
        self._left = (turns or searcher.problem.turns) - len(words)
        answers = game.spell(searcher.problem.answers)
        self._turns = np.array(
            [words.index(a) + 1 if a in words else len(words) for a in answers], np.int64
        )
        groups = feedback_groups(game, searcher.problem.answers, words)
        self._groups = [rows for rows in groups if answers[rows[0]] not in words]
        weights = [searcher.weights[rows] for rows in self._groups]
        # These bounds are in the searcher's units, and leave out the plan's own guesses.
        self._bounds = [Bounds(int(2 * group.sum() - group.max())) for group in weights]
        self._hopeless = False

    @property
    def settled(self) -> bool:
        """Whether it has a strategy, or is known to have none."""
        return self._hopeless or all(bounds.upper < math.inf for bounds in self._bounds)

    def run(self, width: int, work: Work) -> None:
        self._each(lambda number: self._search(number, width), work)

    def find(self, rungs: int, work: Work) -> None:
        """Look for any strategy within the cap, with so many of the widths."""

        def search(number: int, width: int, _: Effort | None) -> bool:
            self._search(number, width)
            return self._bounds[number].upper < math.inf

        self._each(
            lambda n: widen(partial(search, n), WIDTHS[:rungs]), work, "Looking for a strategy"
        )

    def adopt(self, paths: Indices) -> None:
        """Take each candidate's guesses from elsewhere, in the groups where they do better."""
        for number, rows in enumerate(self._groups):
            later = paths[rows, len(self._numbers) :]
            cost = int(self.searcher.weights[rows] @ (later != NO_GUESS).sum(1))
            self._bounds[number] = self._bounds[number].lowered(cost, later)

    def prove(self, work: Work, between: Callable[[], object] = lambda: None) -> None:
        """Try each group exhaustively. One that takes too long gets a wider strategy and a higher
        bound, and waits for the next round, so that a stop finds every group in a fair state."""

        def search(width: int, _: Effort | None) -> bool:
            self._each(partial(self._improve, width=width), work)
            if not (done := self._hopeless or all(bounds.proven for bounds in self._bounds)):
                between()
            return done

        widen(search, WIDTHS[_NARROW:])

    def _improve(self, number: int, width: int) -> None:
        allowance = _EFFORT_PER_WIDTH * width
        with suppress(OutOfEffort):
            self._search(number, EVERY_GUESS, Effort(allowance))
            return
        with suppress(OutOfEffort):
            self._search(number, width, Effort(allowance))
        effort = Effort(allowance // 2)
        with suppress(OutOfEffort):
            while (known := self._bounds[number]).lower + 1 < known.upper < math.inf:
                self._search(number, EVERY_GUESS, effort, (known.lower + known.upper + 1) // 2)

    def _each(self, task: Callable[[int], object], work: Work, status: str = "") -> None:
        unproven = [number for number, bounds in enumerate(self._bounds) if not bounds.proven]
        work.map(
            lambda number: None if self._hopeless else task(number),
            unproven,
            status or self._status,
        )

    def _search(
        self, number: int, width: int, effort: Effort | None = None, under: float = math.inf
    ) -> None:
        known, rows = self._bounds[number], self._groups[number]
        budget = int(min(under, known.upper + 1, INFINITE))
        cost, paths = self.searcher.finish(rows, self._left, budget, width, effort, self._after)
        known = (
            known.raised(math.inf if cost >= INFINITE else cost) if width == EVERY_GUESS else known
        )
        self._bounds[number] = known.lowered(cost, paths) if cost < budget else known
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

        def shorten(number: int, width: int, _: Effort | None) -> bool:
            rows, known = self._groups[number], shorter[number]
            budget = int(known.upper) + 1
            cost, paths = self.searcher.finish(rows, deepest - 1, budget, width, None, self._after)
            shorter[number] = known.lowered(cost, paths)
            return cost < budget

        for number in np.flatnonzero(np.array(depths) == deepest).tolist():
            widen(partial(shorten, number), WIDTHS[: _NARROW + 1])
            if shorter[number] is self._bounds[number]:
                return None
        return shorter

    def _status(self) -> str:
        own, unit = int(self.searcher.weights @ self._turns), float(self.searcher.scale.unit)
        lower, upper = (
            (own + sum(getattr(bounds, end) for bounds in self._bounds)) * unit
            for end in ("lower", "upper")
        )
        best = f"{upper:,.7g}" if upper < math.inf else "no strategy yet"
        return f"{self._title}: {best}, at least {lower:,.7g}"

    def bounds(self) -> Bounds:
        """On the game's own weights, with each candidate's guesses as the strategy."""
        searcher, groups, opening = self.searcher, list(self._bounds), len(self._numbers)
        floor = int(searcher.weights @ self._turns) + sum(bounds.lower for bounds in groups)
        if floor == math.inf:
            return Bounds(math.inf)
        lower = searcher.scale.at_least(int(floor), searcher.turns + opening)
        if any(bounds.upper == math.inf for bounds in groups):
            return Bounds(lower)
        paths = np.full((len(self._turns), opening + searcher.turns), NO_GUESS, np.int64)
        paths[:, :opening] = np.where(
            np.arange(opening) < self._turns[:, None], self._numbers, NO_GUESS
        )
        for rows, bounds in zip(self._groups, groups, strict=True):
            paths[rows, opening : opening + bounds.strategy.shape[1]] = bounds.strategy
        return as_shown(Bounds(lower, searcher.scale.total((paths != NO_GUESS).sum(1)), paths))
