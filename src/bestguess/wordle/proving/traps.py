"""Traps: families such as _ILLS, in which games are lost. Avoiding them, and naming one."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import as_rows
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving.opening import QUICK_WIDTHS, Opening
from bestguess.wordle.proving.resources import exact_problem
from bestguess.wordle.search.problem import SURE_WIN
from bestguess.wordle.search.searcher import exact_searcher

_POWER = 6  # tuned on the original list, with every word as an answer


def trap_weights(words: Sequence[str]) -> NDArray[np.float64]:
    """Weigh each word by its largest family: the words that differ from it in one given place."""
    families = [[(n, word[:n] + word[n + 1 :]) for n in range(len(word))] for word in words]
    sizes = Counter(family for own in families for family in own)
    return np.array([max(sizes[family] for family in own) ** _POWER for own in families], float)


class TrapSearch:
    """Finds a strategy within the cap, where the usual narrow search finds none.

    It weighs the traps heavily, so that a narrow search tries first the guesses that split them.
    """

    def __init__(
        self, position: Position, policy: Policy, work: Work, openers: Sequence[int] = ()
    ) -> None:
        self._game, self._work = position.game, work
        weights = trap_weights(position.game.spell(position.candidates))
        order = np.argsort(-weights, kind="stable")
        self._own_order = np.argsort(order)
        reordered = replace(position, candidates=position.candidates[order])
        problem = exact_problem(reordered, policy, work, openers, weights[order])
        self._searcher = exact_searcher(problem, work)

    def best_first(self, guesses: Indices) -> Indices:
        """Return the guesses, with those that split the traps best first."""
        return guesses[np.argsort(self._searcher.counting_bounds(guesses), kind="stable")]

    def strategy(self, openers: Sequence[int]) -> Indices | None:
        """Return each candidate's guesses in a strategy that always wins, if it finds one."""
        opening = Opening(self._searcher, self._game, [self._game.words[n] for n in openers])
        opening.find(QUICK_WIDTHS, self._work)
        paths: Indices | None = opening.bounds().strategy
        return None if paths is None else paths[self._own_order]


@dataclass(frozen=True)
class Trap:
    """Answers that cannot be told apart in time. Without any one of them, the rest can.

    Attributes:
        rows: The rows that lead to them.
        words: The answers.
    """

    rows: tuple[str, ...]
    words: tuple[str, ...]


def find_trap(position: Position, opening: Opening, work: Work) -> Trap | None:
    """Return a trap in a group that the opening cannot win, if there is such a group."""
    lost = next((group for group in opening.groups if group.bounds.lower == math.inf), None)
    if lost is None:
        return None
    searcher = opening.searcher.with_objective(SURE_WIN, work)

    def is_lost(rows: Indices) -> bool:
        cost = searcher.finish_cost(np.sort(rows), opening.turns_left, line=opening.line)
        return cost >= INFINITE

    def shrink(rows: Indices) -> Indices:
        """Drop ever shorter runs of words, until no single word can be dropped."""
        run = len(rows)
        while True:
            size_before = len(rows)
            run = max(min(run, len(rows)) // 2, 1)
            at = 0
            while at < len(rows):
                rest = np.delete(rows, slice(at, at + run))
                if len(rest) and is_lost(rest):
                    rows = rest
                else:
                    at += run
            if run == 1 and len(rows) == size_before:
                return rows

    # The words that are least like the others are dropped first.
    weights = trap_weights(position.game.spell(position.candidates[lost.rows]))
    ordered = lost.rows[np.argsort(weights, kind="stable")]
    rows = work.call(lambda _: shrink(ordered), "Finding the trap")
    words = position.game.spell(np.sort(position.candidates[rows]))
    return Trap((*as_rows(position.rows), *opening.rows_to(lost).split()), tuple(words))
