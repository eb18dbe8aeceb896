"""Where a strategy gives away the most, against the best play from each of its positions."""

import heapq
from dataclasses import dataclass, field
from typing import NamedTuple

from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row
from bestguess.wordle.proving.resources import Resources
from bestguess.wordle.proving.solving import Solution, solve_position
from bestguess.wordle.trees.tree import Tree

_SLIGHT = 1e-9


class _Spending(NamedTuple):
    """What a strategy spends on the candidates of one position."""

    spare: float  # the total, less the least that any strategy could spend
    total: float
    position: Position
    word: str


@dataclass(frozen=True)
class Regret:
    """A position where a strategy plays worse than it could.

    Attributes:
        rows: The rows that lead to the position.
        remaining: How many answers are left there.
        played: The strategy's guess.
        better: The best guess.
        gives_away: What `played` adds to the total over `better`, with the best play after each.
            If it `risks_loss`, this is all that the strategy spends from here beyond the best.
        risks_loss: No play after `played` is sure to win.
    """

    rows: tuple[str, ...]
    remaining: int
    played: str
    better: str
    gives_away: float
    risks_loss: bool


@dataclass
class RegretFinder:
    """Solves each position once, for all the strategies that reach it."""

    policy: Policy
    work: Work
    _solved: dict[tuple[tuple[Row, ...], tuple[int, ...]], Solution] = field(default_factory=dict)

    def solve(self, position: Position, *forced: int) -> Solution:
        """Return the best play from a position, after any `forced` guesses."""
        key = position.rows, forced
        if key not in self._solved:
            self._solved[key] = solve_position(
                position, self.policy, list(forced), Resources(self.work), ()
            )
        return self._solved[key]

    def costliest(self, start: Position, tree: Tree, forced: int, top: int) -> list[Regret]:
        """Return the costliest positions after `forced` rows, or at a stop those so far."""
        found: list[Regret] = []
        # A position gives away no more than is spent there beyond the least that could be.
        spent = _spending(start, tree)
        for spare, cost, position, word in sorted(spent, key=lambda entry: -entry.spare):
            if spare < _SLIGHT or (len(found) == top and spare <= found[-1].gives_away):
                break
            if not forced <= len(position.rows) < position.game.max_guesses:
                continue
            regret = self._regret(position, word, cost)
            if self.work.stopped:
                break
            if regret:
                found = heapq.nlargest(top, [*found, regret], key=lambda one: one.gives_away)
        return found

    def _regret(self, position: Position, word: str, cost: float) -> Regret | None:
        best = self.solve(position)
        if best.guess is None or best.total is None or best.guess == word or cost <= best.total:
            return None
        own = self.solve(position, position.game.index[word]).total
        lost = exact_total((cost if own is None else own) - best.total)
        rows = tuple(f"{row.word}:{row.feedback}" for row in position.rows)
        regret = Regret(rows, best.remaining, word, best.guess, lost, own is None)
        return regret if lost > _SLIGHT * best.total else None


def _spending(position: Position, tree: Tree) -> list[_Spending]:
    """Return what a tree spends in this position, and then in each position below it."""
    weights = position.game.weights[position.candidates]
    total = float(weights.sum())
    below: list[_Spending] = []
    for feedback, after in position.split(tree.guess).items():
        if branch := tree.branches.get(feedback):
            entries = _spending(after, branch)
            total += entries[0].total
            below += entries
    # At best, the likeliest answer takes one guess and each of the others takes two.
    least = float(2 * weights.sum() - weights.max())
    return [_Spending(total - least, total, position, tree.guess), *below]
