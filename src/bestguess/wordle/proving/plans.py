"""The cost of always playing some words first, and the best play after them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import as_shown
from bestguess.engine.work import Work
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.search.searcher import Searcher
from bestguess.wordle.search.state import EVERY_GUESS, INFINITE, NO_GUESS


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
    it. The searcher is of `after_plan`, in normal mode."""

    def __init__(self, searcher: Searcher, words: Sequence[str], anchor: int) -> None:
        position, self.searcher, self._anchor = searcher.position, searcher, anchor
        self._numbers = [position.game.index.get(word, anchor) for word in words]
        answers = position.game.spell(position.candidates)
        self._turns = np.array([words.index(a) + 1 if a in words else len(words) for a in answers])
        self._groups = [g for g in feedback_groups(position, words) if answers[g[0]] not in words]
        # These bounds are in the searcher's units, and leave out the plan's own guesses.
        self._bounds = [Bounds(int(searcher.weights[rows].sum())) for rows in self._groups]

    def run(self, width: int, work: Work) -> None:
        def search(number: int) -> None:
            rows, known = self._groups[number], self._bounds[number]
            if known.proven or any(bounds.lower == math.inf for bounds in self._bounds[:8]):
                return
            cost, paths = self.searcher.strategy(self._anchor, width, rows)
            later = math.inf if cost >= INFINITE else cost - int(self.searcher.weights[rows].sum())
            known = known.raised(later if width == EVERY_GUESS else 0)
            self._bounds[number] = known.lowered(later, paths[:, 1:])

        work.map(search, range(len(self._groups)), "Searching after the openers")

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
