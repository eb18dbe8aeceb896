"""Traps such as _ILLS, in which games are lost."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.work import Work
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import as_rows
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving.opening import Opening
from bestguess.wordle.search.problem import SURE_WIN

_POWER = 6  # tuned on the original list, with every word as an answer


def trap_weights(words: Sequence[str]) -> NDArray[np.float64]:
    """A word's trap is the largest family of the words that differ from it in one place.

    With these weights, a narrow search tries first the guesses that split the traps.
    """
    families = [[(n, word[:n] + word[n + 1 :]) for n in range(len(word))] for word in words]
    sizes = Counter(family for own in families for family in own)
    return np.array([max(map(sizes.__getitem__, own)) ** _POWER for own in families], float)


@dataclass(frozen=True)
class Trap:
    """After `rows`, these answers cannot be told apart in time. Without any one, the rest can."""

    rows: tuple[str, ...]
    words: tuple[str, ...]


def find_trap(position: Position, plan: Opening, work: Work) -> Trap | None:
    if not (lost := plan.lost_group()):
        return None
    (played, rows, turns, after), game = lost, position.game
    judge = plan.searcher.priced(SURE_WIN, work)

    def shrink(_: Work) -> list[str]:
        """Drop ever shorter runs of words, and first those that are least like the others."""
        words = game.spell(position.candidates[rows])
        kept, run = rows[np.argsort(trap_weights(words), kind="stable")], len(rows)
        while run:
            before, run, at = len(kept), max(min(run, len(kept)) // 2, 1), 0
            while at < len(kept):
                rest = np.delete(kept, slice(at, at + run))
                if (
                    len(rest)
                    and judge.finish_all(np.sort(rest), turns, INFINITE, after) >= INFINITE
                ):
                    kept = rest
                else:
                    at += run
            run *= run > 1 or len(kept) < before
        return game.spell(np.sort(position.candidates[kept]))

    words = work.call(shrink, "Finding the trap")
    return Trap((*as_rows(position.rows), *played.split()), tuple(words))
