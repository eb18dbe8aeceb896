"""The cost of always playing some words first, with the best play in each group that they leave."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import shown_bounds
from bestguess.engine.work import Effort, OutOfEffort, Work
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.rules import score
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE, NO_GUESS
from bestguess.wordle.proving.checkpoint import Checkpoint
from bestguess.wordle.search.problem import TOTAL
from bestguess.wordle.search.root import WIDTHS
from bestguess.wordle.search.searcher import Searcher

QUICK_WIDTHS = WIDTHS[:4]  # searches this narrow take little time
_ROUND_WIDTHS = WIDTHS[3:]  # each round of a proof doubles its width, and so its effort
_EFFORT_PER_WIDTH = 62_500_000


def feedback_groups(game: Game, answers: Indices, words: Sequence[str]) -> list[Indices]:
    """Return the answers' rows, grouped by their feedback to all the words, largest first."""
    groups = defaultdict(list)
    codes = feedback_codes(game.encode(words), game.letters[answers])
    for row, feedback in enumerate(codes.T):
        groups[feedback.tobytes()].append(row)
    return [np.array(rows, np.int64) for rows in sorted(groups.values(), key=len, reverse=True)]


@dataclass
class Group:
    """Answers with the same feedback. `bounds` are on the later guesses, in a searcher's units."""

    rows: Indices
    bounds: Bounds

    def raise_to(self, cost: int) -> None:
        self.bounds = self.bounds.raised(math.inf if cost >= INFINITE else cost)


class Opening:
    """Words that are always played first, unless one wins. Several of them need normal mode.

    Args:
        searcher: Of the position before the words.
        turns: The cap from that position on, if it is not the searcher's.
        checkpoint: Where the groups' lower bounds are kept.

    Attributes:
        groups: What the words leave to be solved, largest first.
        turns_left: The turns for that.
        line: The guesses whose clues bind that play.
        budget: The work ends once the opening is known to cost this much.
    """

    def __init__(
        self,
        searcher: Searcher,
        game: Game,
        words: Sequence[str],
        turns: int | None = None,
        checkpoint: Checkpoint | None = None,
    ) -> None:
        self.searcher = searcher
        self.turns_left = (turns or searcher.problem.turns) - len(words)
        self.budget: float = math.inf
        self._words = words
        self._guesses = [game.index.get(word, len(game.words)) for word in words]
        self.line = [] if game.mode == "normal" else self._guesses
        self._title = game.spelling.upper(words[0])
        self._checkpoint = checkpoint
        self._answers = game.spell(searcher.problem.answers)
        played = [words.index(a) + 1 if a in words else len(words) for a in self._answers]
        self._played = np.array(played, np.int64)  # how many of the words each answer's game has
        guess_cost = searcher.objective.guess_cost
        self._own_cost = guess_cost * int(searcher.weights @ self._played)
        self.groups: list[Group] = []
        for rows in feedback_groups(game, searcher.problem.answers, words):
            if self._answers[rows[0]] not in words:
                weights = searcher.weights[rows]
                least = guess_cost * int(2 * weights.sum() - weights.max())
                self.groups.append(Group(rows, Bounds(least if self.turns_left else 0)))
        if checkpoint and (saved := checkpoint.costs()):
            for group in self.groups:
                group.raise_to(saved.get(self.rows_to(group), 0))

    def rows_to(self, group: Group) -> str:
        """Return the rows that lead to a group, such as `salet:BBBBY`."""
        answer = self._answers[group.rows[0]]
        return " ".join(f"{word}:{score(word, answer)}" for word in self._words)

    @property
    def lower_bound(self) -> float:
        """What the opening costs at least, in the searcher's units."""
        return self._own_cost + sum(group.bounds.lower for group in self.groups)

    @property
    def cost(self) -> float:
        """What the best strategy found costs, in the searcher's units."""
        return self._own_cost + sum(group.bounds.upper for group in self.groups)

    @property
    def ruled_out(self) -> bool:
        return self.lower_bound >= self.budget

    def bounds(self) -> Bounds:
        """Return bounds on the game's own weights, with each answer's guesses as the strategy."""
        searcher, length = self.searcher, len(self._words)
        if self.lower_bound == math.inf:
            return Bounds(math.inf)
        max_charge = searcher.turns + length + searcher.objective.loss_cost
        lower = searcher.scale.at_least(int(self.lower_bound), max_charge)
        if self.cost == math.inf:
            return Bounds(lower)
        paths = np.full((len(self._answers), length + searcher.turns), NO_GUESS, np.int64)
        is_played = np.arange(length) < self._played[:, None]
        paths[:, :length] = np.where(is_played, self._guesses, NO_GUESS)
        for group in self.groups:
            later = group.bounds.strategy
            paths[group.rows, length : length + later.shape[1]] = later
        return shown_bounds(lower, searcher.scale.total(searcher.charges(paths)), paths)

    def search_in_parallel(self, width: int, work: Work) -> None:
        """Search every group at one width."""
        self._each_group(lambda group: self._search(group, width), work, self._status)

    def find(self, widths: Sequence[int], work: Work) -> None:
        """Look for any strategy within the cap, with ever wider searches."""

        def find(group: Group) -> None:
            for width in widths:
                self._search(group, width)
                if group.bounds.upper < math.inf:
                    return

        self._each_group(find, work, "Looking for a strategy")

    def adopt(self, paths: Indices) -> None:
        """Take a strategy from elsewhere, in the groups where it does better."""
        searcher = self.searcher
        for group in self.groups:
            later = paths[group.rows, len(self._words) :]
            all_won = (later == searcher.problem.answers[group.rows, None]).any(1).all()
            if all_won or searcher.objective.allows_losses:
                cost = int(searcher.weights[group.rows] @ searcher.charges(later, group.rows))
                group.bounds = group.bounds.lowered(cost, later)

    def prove(self, work: Work, rounds: int | None = None) -> None:
        """Solve the groups in rounds of doubling effort, so that a stop finds each improved."""
        for width in _ROUND_WIDTHS[:rounds]:
            self._each_group(partial(self._improve, width=width), work, self._status)
            if self.ruled_out or self.lower_bound == self.cost:
                return

    def _improve(self, group: Group, width: int) -> None:
        """Solve a group if that is quick. Otherwise find a better strategy, and a higher bound."""
        allowance = _EFFORT_PER_WIDTH * width
        with suppress(OutOfEffort):
            self._search(group, EVERY_GUESS, Effort(allowance))
            return
        with suppress(OutOfEffort):
            self._search(group, width, Effort(allowance))
        effort = Effort(allowance // 2)
        with suppress(OutOfEffort):
            while group.bounds.lower + 1 < group.bounds.upper < math.inf:
                middle = (group.bounds.lower + group.bounds.upper + 1) // 2
                self._search(group, EVERY_GUESS, effort, middle)

    def shorten(self, work: Work) -> None:
        """Shorten the longest games, for as long as a narrow search can do that at no cost."""
        if self.searcher.objective != TOTAL or self.ruled_out:
            return
        while shorter := work.call(lambda _: self._one_guess_shorter(), "Shortening the tree"):
            self.groups = shorter

    def _one_guess_shorter(self) -> list[Group] | None:
        """Return the groups with each of the longest games shortened, or None if one cannot be."""
        depths = [int((group.bounds.strategy != NO_GUESS).sum(1).max()) for group in self.groups]
        deepest = max(depths, default=0)
        if deepest <= 2:
            return None
        shorter = list(self.groups)
        for at, group in enumerate(self.groups):
            if depths[at] < deepest:
                continue
            budget = int(group.bounds.upper) + 1
            for width in QUICK_WIDTHS:
                cost, paths = self._finish(group, deepest - 1, budget, width, None)
                if cost < budget:
                    shorter[at] = Group(group.rows, group.bounds.lowered(cost, paths))
                    break
            else:
                return None
        return shorter

    def _each_group(
        self, task: Callable[[Group], None], work: Work, status: str | Callable[[], str]
    ) -> None:
        def run(group: Group) -> None:
            if not self.ruled_out:
                task(group)

        unproven = [group for group in self.groups if not group.bounds.proven]
        work.map(run, unproven, status, self.searcher.runner.jobs)

    def _search(
        self, group: Group, width: int, effort: Effort | None = None, under: float = math.inf
    ) -> None:
        """Tighten a group's bounds by a search for a strategy that costs `under` so much."""
        budget = int(min(under, group.bounds.upper + 1, INFINITE))
        cost, paths = self._finish(group, self.turns_left, budget, width, effort)
        if cost < budget:
            group.bounds = group.bounds.lowered(cost, paths)
        if width == EVERY_GUESS and cost > group.bounds.lower:
            group.raise_to(cost)
            if self._checkpoint:
                self._checkpoint.save(self.rows_to(group), cost, cost < budget)

    def _finish(
        self, group: Group, turns: int, budget: int, width: int, effort: Effort | None
    ) -> tuple[int, Indices]:
        run = self.searcher.run
        return run(Searcher.finish, group.rows, turns, budget, width, effort, self.line)

    def _status(self) -> str:
        unit = float(self.searcher.scale.unit)
        best = f"{self.cost * unit:,.7g}" if self.cost < math.inf else "no strategy yet"
        return f"{self._title}: {best}, at least {self.lower_bound * unit:,.7g}"
