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
from bestguess.wordle.core.rules import score
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE, NO_GUESS
from bestguess.wordle.proving.checkpoint import Checkpoint
from bestguess.wordle.search.problem import TOTAL
from bestguess.wordle.search.root import WIDTHS
from bestguess.wordle.search.searcher import Searcher

_EFFORT_PER_WIDTH = 62_500_000
_NARROW = 3  # so many of the widths take no time to speak of


def _or_infinity(cost: int) -> float:
    return math.inf if cost >= INFINITE else cost


def feedback_groups(game: Game, answers: Indices, words: Sequence[str]) -> list[Indices]:
    """The answers' rows, grouped by their feedback to all the words, largest first."""
    groups = defaultdict(list)
    codes = feedback_codes(game.encode(words), game.letters[answers])
    for row, feedback in enumerate(codes.T):
        groups[feedback.tobytes()].append(row)
    return [np.array(rows, np.int64) for rows in sorted(groups.values(), key=len, reverse=True)]


class Opening:
    """The searcher is of the position before the words. Several of them need normal mode."""

    def __init__(
        self,
        searcher: Searcher,
        game: Game,
        words: Sequence[str],
        turns: int | None = None,
        saved: Checkpoint | None = None,
    ) -> None:
        self.searcher, self._title = searcher, game.spelling.upper(words[0])
        self._numbers = [game.index.get(word, len(game.words)) for word in words]
        self._after = self._numbers if game.mode != "normal" else []
        self._left = (turns or searcher.problem.turns) - len(words)
        answers = game.spell(searcher.problem.answers)
        self._turns = np.array(
            [words.index(a) + 1 if a in words else len(words) for a in answers], np.int64
        )
        groups = feedback_groups(game, searcher.problem.answers, words)
        self._groups = [rows for rows in groups if answers[rows[0]] not in words]
        weights = [searcher.weights[rows] for rows in self._groups]
        # These bounds are in the searcher's units, and leave out the plan's own guesses.
        self._bounds = [Bounds(searcher.guess_cost * int(2 * w.sum() - w.max())) for w in weights]
        self._own = searcher.guess_cost * int(searcher.weights @ self._turns)
        self.budget: float = math.inf  # the work ends when it is known to cost this much
        self._saved, self._opening, self._answers = saved, words, answers
        known = saved.costs() if saved else {}
        for number in range(len(self._groups) if known else 0):
            cost = known.get(self.rows_to(number), 0)
            self._bounds[number] = self._bounds[number].raised(_or_infinity(cost))

    def rows_to(self, number: int) -> str:
        answer = self._answers[self._groups[number][0]]
        return " ".join(f"{word}:{score(word, answer)}" for word in self._opening)

    @property
    def floor(self) -> float:
        """In the searcher's units, as `cost` is."""
        return self._own + sum(bounds.lower for bounds in self._bounds)

    @property
    def cost(self) -> float:
        return self._own + sum(bounds.upper for bounds in self._bounds)

    @property
    def _hopeless(self) -> bool:
        return self.floor >= self.budget

    def lost_group(self) -> tuple[str, Indices, int, list[int]] | None:
        """One that cannot be won: its rows, its answers, the turns left and the binding guesses."""
        lost = (n for n, bounds in enumerate(self._bounds) if bounds.lower == math.inf)
        return next(
            ((self.rows_to(n), self._groups[n], self._left, self._after) for n in lost), None
        )

    @property
    def settled(self) -> bool:
        """Whether it has a strategy, or is known to have none."""
        return self._hopeless or all(bounds.upper < math.inf for bounds in self._bounds)

    def search_in_parallel(self, width: int, work: Work) -> None:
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
            won = (later == self.searcher.problem.answers[rows, None]).any(1).all()
            if won or self.searcher.penalty:
                cost = int(self.searcher.weights[rows] @ self.searcher.charges(later, rows))
                self._bounds[number] = self._bounds[number].lowered(cost, later)

    def prove(self, work: Work, rounds: int | None = None) -> None:
        """Try each group exhaustively. One that takes too long gets a wider strategy and a higher
        bound, and waits for the next round, so that a stop finds every group in a fair state."""

        def search(width: int, _: Effort | None) -> bool:
            self._each(partial(self._improve, width=width), work)
            return self._hopeless or self.floor == self.cost

        widen(search, WIDTHS[_NARROW:][:rounds])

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
            self.searcher.jobs,
        )

    def _search(
        self, number: int, width: int, effort: Effort | None = None, under: float = math.inf
    ) -> None:
        known, rows = self._bounds[number], self._groups[number]
        budget = int(min(under, known.upper + 1, INFINITE))
        cost, paths = self.searcher.finish(rows, self._left, budget, width, effort, self._after)
        if width == EVERY_GUESS and cost > known.lower:
            known = known.raised(_or_infinity(cost))
            if self._saved:
                self._saved.save(self.rows_to(number), cost, cost < budget)
        self._bounds[number] = known.lowered(cost, paths) if cost < budget else known

    def flatten(self, work: Work) -> None:
        """Shorten the longest games, for as long as a narrow search can do that at no cost."""
        whole = self.searcher.problem.prices == TOTAL and not self._hopeless
        while whole and (shorter := work.call(self._shorter, "Shortening the tree")):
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
        unit = float(self.searcher.scale.unit)
        lower, upper = self.floor * unit, self.cost * unit
        best = f"{upper:,.7g}" if upper < math.inf else "no strategy yet"
        return f"{self._title}: {best}, at least {lower:,.7g}"

    def bounds(self) -> Bounds:
        """On the game's own weights, with each candidate's guesses as the strategy."""
        searcher, groups, opening = self.searcher, list(self._bounds), len(self._numbers)
        floor = self._own + sum(bounds.lower for bounds in groups)
        if floor == math.inf:
            return Bounds(math.inf)
        lower = searcher.scale.at_least(int(floor), searcher.turns + opening + searcher.penalty)
        if any(bounds.upper == math.inf for bounds in groups):
            return Bounds(lower)
        paths = np.full((len(self._turns), opening + searcher.turns), NO_GUESS, np.int64)
        paths[:, :opening] = np.where(
            np.arange(opening) < self._turns[:, None], self._numbers, NO_GUESS
        )
        for rows, bounds in zip(self._groups, groups, strict=True):
            paths[rows, opening : opening + bounds.strategy.shape[1]] = bounds.strategy
        return as_shown(Bounds(lower, searcher.scale.total(searcher.charges(paths)), paths))
