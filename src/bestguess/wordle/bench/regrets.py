"""Where a strategy gives away the most, against the best play from each of its positions."""

import heapq
from dataclasses import dataclass, field

from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row
from bestguess.wordle.proving.proof import Means
from bestguess.wordle.proving.solving import Solution, solve_position
from bestguess.wordle.trees.tree import Tree

_SLIGHT = 1e-9
_Spent = tuple[float, float, Position, str]


@dataclass(frozen=True)
class Regret:
    """`gives_away` is what `played` adds to the total, with the best play after it and after
    `better`. If no play after it is sure to win, it is what the strategy spends beyond `better`."""

    rows: tuple[str, ...]
    remaining: int
    played: str
    better: str
    gives_away: float
    risks_loss: bool


@dataclass
class Judge:
    """Solves each position once, for all the strategies that reach it."""

    policy: Policy
    work: Work
    _solved: dict[tuple[tuple[Row, ...], tuple[int, ...]], Solution] = field(default_factory=dict)

    def solve(self, position: Position, *forced: int) -> Solution:
        key = position.rows, forced
        if key not in self._solved:
            self._solved[key] = solve_position(
                position, self.policy, list(forced), Means(self.work), ()
            )
        return self._solved[key]

    def costliest(self, start: Position, tree: Tree, forced: int, top: int) -> list[Regret]:
        """Of the positions after `forced` rows. A stop leaves the costliest so far."""
        found: list[Regret] = []
        # A position gives away no more than is spent there beyond the least that could be.
        spent = _spending(start, tree)
        for most, cost, position, word in sorted(spent, key=lambda entry: -entry[0]):
            if most < _SLIGHT or (len(found) == top and most <= found[-1].gives_away):
                break
            if not forced <= len(position.rows) < position.game.max_guesses:
                continue
            regret = self._regret(position, word, cost)
            if self.work.stopped:
                break
            found = heapq.nlargest(
                top, [*found, regret] if regret else found, lambda r: r.gives_away
            )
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


def _spending(position: Position, tree: Tree) -> list[_Spent]:
    """For this position and then those below: the spare guesses, the total, and the word played."""
    weights = position.game.weights[position.candidates]
    cost, below = float(weights.sum()), list[_Spent]()
    for feedback, after in position.split(tree.guess).items():
        if branch := tree.branches.get(feedback):
            entries = _spending(after, branch)
            cost, below = cost + entries[0][1], below + entries
    return [(cost - float(2 * weights.sum() - weights.max()), cost, position, tree.guess), *below]
