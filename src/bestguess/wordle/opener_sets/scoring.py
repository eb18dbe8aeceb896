"""How well a set of openers does against the answers, and how to finish after it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bestguess.common.results import Result
from bestguess.engine.bounds import Bounded, Bounds, finite
from bestguess.engine.widening import widen
from bestguess.engine.work import Effort, Work
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import score, to_code
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE
from bestguess.wordle.opener_sets.wishes import Wishes
from bestguess.wordle.proving.plans import Plan, feedback_groups
from bestguess.wordle.proving.proof import exact_problem, exact_searcher
from bestguess.wordle.search.contest import WIDTHS
from bestguess.wordle.search.searcher import Searcher
from bestguess.words.frequency import frequencies

_OVERTIME = 20


@dataclass(frozen=True)
class CribLine(Result):
    """Answers with the same feedback, and the guess to play. If it is not `sure`, it may lose."""

    answers: tuple[str, ...]
    feedback: tuple[str, ...]
    play: str
    sure: bool


@dataclass(frozen=True)
class OpenerSet(Bounded, Result):
    """`coverage` is the share of the corpus's letter occurrences that it has. The `hardest` answers
    show the fewest distinct letters, `letters_shown`. `proven` is of its place in the list."""

    words: tuple[str, ...]
    value: float
    letters_covered: str
    letters_missed: str
    coverage: float
    groups: int
    identified: int
    largest_group: int
    always_wins: bool | None  # None, and no crib, if the time limit or Ctrl-C came first
    mean_guesses: float | None
    hardest: tuple[str, ...]
    letters_shown: int
    crib: tuple[CribLine, ...]
    singles: tuple[CribLine, ...] = ()  # the rest of a single opener's crib


class Scorer:
    """For sets of `count` words."""

    def __init__(
        self, wishes: Wishes, count: int, letter_counts: dict[str, int], work: Work
    ) -> None:
        self._counts, self._policy, game = Counter(letter_counts), wishes.policy, wishes.game
        self._game, self._work, self._turns = game, work, game.max_guesses - count
        self._answers = game.spell(game.answers)
        self._count, self._winnable = count, dict[bytes, int | None]()

    @cached_property
    def _searcher(self) -> Searcher:
        problem = exact_problem(Position.start(self._game), self._policy, self._work)
        turns = max(problem.turns, self._count + _OVERTIME)
        return exact_searcher(replace(problem, turns=turns), self._work)

    def groups(self, words: Sequence[str]) -> list[Indices]:
        """The answers' rows, grouped by feedback, largest first."""
        return feedback_groups(self._game, self._game.answers, words)

    def mean_guesses(self, words: Sequence[str], sure: bool) -> float | None:
        """With best play after the set; past the cap, if it cannot always win within it."""
        cap = self._game.max_guesses if sure and self._turns >= 0 else None
        plan = Plan(self._searcher, self._game, words, cap)
        plan.run(EVERY_GUESS if len(words) > 1 else WIDTHS[2], self._work)
        return finite(plan.bounds().upper / len(self._answers))

    def always_wins(self, words: Sequence[str]) -> bool:
        if self._turns < 1:
            return set(self._answers) <= set(words[: self._game.max_guesses])
        hard = [rows for rows in self.groups(words) if len(rows) > self._turns]
        if not hard or self._turns == 1:
            return not hard
        self._searcher  # noqa: B018 - laid out here, where all threads can help
        return self._work.call(
            lambda _: all(self._winner(rows) is not None for rows in hard), "Checking the set"
        )

    def _winner(self, rows: Indices) -> int | None:
        """A guess after which every one of these answers is found in time."""
        guesses, key = self._searcher.guesses, rows.tobytes()

        def search(width: int, _: Effort | None) -> bool:
            costs = self._searcher.costs(guesses, INFINITE, width, None, rows, self._turns)
            self._winnable[key] = int(guesses[len(costs) - 1]) if costs[-1] < INFINITE else None
            return bool(costs[-1] < INFINITE)

        if key not in self._winnable:
            widen(search, (WIDTHS[0], EVERY_GUESS))
        return self._winnable[key]

    def describe(
        self, words: Sequence[str], value: float | None, bounds: Bounds, crib: bool
    ) -> OpenerSet:
        """With no `value`, the number of groups is the value."""
        letters, groups = set("".join(words)), self.groups(words)
        shown = [len(letters.intersection(answer)) for answer in self._answers]
        fewest, sure, mean = min(shown), None, None
        lines: tuple[CribLine, ...] = ()
        with self._work.until_stopped():
            sure = self.always_wins(words)
            lines = self._crib(words, groups) if crib else ()
            mean = self.mean_guesses(words, sure)
        return OpenerSet(
            words=tuple(words),
            value=len(groups) if value is None else value,
            bounds=bounds,
            letters_covered="".join(sorted(letters)),
            letters_missed="".join(c for c in self._game.alphabet if c not in letters),
            coverage=sum(self._counts[letter] for letter in letters) / max(self._counts.total(), 1),
            groups=len(groups),
            identified=sum(len(rows) == 1 for rows in groups),
            largest_group=len(groups[0]),
            always_wins=sure,
            mean_guesses=mean,
            hardest=tuple(a for a, n in zip(self._answers, shown, strict=True) if n == fewest),
            letters_shown=fewest,
            crib=tuple(line for line in lines if len(line.answers) > 1),
            singles=tuple(line for line in lines if len(line.answers) == 1),
        )

    def _crib(self, words: Sequence[str], groups: list[Indices]) -> tuple[CribLine, ...]:
        game = self._game
        familiar = np.argsort(-frequencies(game.words, game.spelling), kind="stable")
        allowed = self._policy.probes(game) & ~game.rude
        known = allowed & (game.familiar | (game.weights > 0))
        familiar = familiar[(known if known.any() else allowed)[familiar]]

        def line(rows: Indices) -> CribLine:
            answers = tuple(self._answers[row] for row in rows.tolist())
            guess = self._best_guess(rows, familiar) if len(rows) > 2 and self._turns > 1 else None
            play = answers[0] if guess is None else game.words[guess]
            sure = guess is not None or len(rows) <= self._turns
            return CribLine(answers, tuple(score(word, answers[0]) for word in words), play, sure)

        ambiguous = [rows for rows in groups if len(rows) > 1 or len(words) == 1]
        if self._turns > 1:
            self._searcher  # noqa: B018 - laid out here, where all threads can help
        lines = self._work.map(line, ambiguous, "Writing the crib")
        return tuple(sorted(lines, key=lambda line: list(map(to_code, line.feedback))))

    def _best_guess(self, rows: Indices, familiar: Indices) -> int | None:
        """The shortest sure finish that a narrow search finds; among equals, a familiar word."""
        best, budget = self._winner(rows), INFINITE
        guesses = np.concatenate([self._game.answers[rows], familiar])
        while best is not None and len(guesses):
            costs = self._searcher.costs(guesses, budget, WIDTHS[1], None, rows, self._turns)
            if costs[-1] < budget:
                best, budget = int(guesses[len(costs) - 1]), int(costs[-1])
            guesses = guesses[len(costs) :]
        return best
