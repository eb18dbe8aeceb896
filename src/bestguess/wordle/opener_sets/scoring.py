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
from bestguess.wordle.opener_sets.constraints import Constraints
from bestguess.wordle.proving.opening import Opening, feedback_groups
from bestguess.wordle.proving.resources import exact_problem
from bestguess.wordle.search.root import WIDTHS
from bestguess.wordle.search.searcher import Searcher, exact_searcher
from bestguess.words.frequency import frequencies

_OVERTIME = 20  # the turns after its openers that a set which can lose is played on for


@dataclass(frozen=True)
class CribLine(Result):
    """What to play after the openers, for one set of colours.

    Attributes:
        answers: The answers that give this feedback.
        feedback: The colours of each opener.
        play: The next guess.
        sure: After that guess, every one of the answers can be found in time.
    """

    answers: tuple[str, ...]
    feedback: tuple[str, ...]
    play: str
    sure: bool


@dataclass(frozen=True)
class OpenerSet(Bounded, Result):
    """A set of openers, and how well it does.

    Attributes:
        words: The openers.
        value: The objective's value, which for `identify` is the number of groups.
        letters_covered: The letters that the words have.
        letters_missed: The rest of the alphabet.
        coverage: Its letters' share of all the letters in the corpus's words.
        groups: How many different feedbacks the answers give it.
        identified: How many answers are alone in their group.
        largest_group: The most answers that share one feedback.
        always_wins: Every answer can be found in time. None if the check was stopped.
        mean_guesses: The mean length of a game, with the best play after the set.
        hardest: The answers that show the fewest distinct letters.
        letters_shown: How many distinct letters those show.
        crib: What to play for each group of several answers, if a crib was asked for.
        singles: The rest of a single opener's crib: the groups of one answer.
        proven: The set's place in the ranking is proven.
    """

    words: tuple[str, ...]
    value: float
    letters_covered: str
    letters_missed: str
    coverage: float
    groups: int
    identified: int
    largest_group: int
    always_wins: bool | None
    mean_guesses: float | None
    hardest: tuple[str, ...]
    letters_shown: int
    crib: tuple[CribLine, ...]
    singles: tuple[CribLine, ...] = ()


class Scorer:
    """Scores sets of `count` words."""

    def __init__(
        self, constraints: Constraints, count: int, letter_counts: dict[str, int], work: Work
    ) -> None:
        self._game, self._policy, self._work = constraints.game, constraints.policy, work
        self._count, self._counts = count, Counter(letter_counts)
        self._turns = self._game.max_guesses - count  # those left after the set
        self._answers = self._game.spell(self._game.answers)
        self._winners: dict[bytes, int | None] = {}

    @cached_property
    def _searcher(self) -> Searcher:
        problem = exact_problem(Position.start(self._game), self._policy, self._work)
        turns = max(problem.turns, self._count + _OVERTIME)
        return exact_searcher(replace(problem, turns=turns), self._work)

    def groups(self, words: Sequence[str]) -> list[Indices]:
        """Return the answers' rows, grouped by feedback, largest first."""
        return feedback_groups(self._game, self._game.answers, words)

    def mean_guesses(self, words: Sequence[str], sure: bool) -> float | None:
        """Return the mean with the best play after the set, past the cap if it is not `sure`."""
        cap = self._game.max_guesses if sure and self._turns >= 0 else None
        opening = Opening(self._searcher, self._game, words, cap)
        opening.search_in_parallel(EVERY_GUESS if len(words) > 1 else WIDTHS[2], self._work)
        return finite(opening.bounds().upper / len(self._answers))

    def always_wins(self, words: Sequence[str]) -> bool:
        """Say whether every answer can be found in the turns left after the set."""
        if self._turns < 1:
            return set(self._answers) <= set(words[: self._game.max_guesses])
        hard = [rows for rows in self.groups(words) if len(rows) > self._turns]
        if not hard or self._turns == 1:
            return not hard
        self._searcher  # noqa: B018 - built here, where all threads can help
        return self._work.call(
            lambda _: all(self._winner(rows) is not None for rows in hard), "Checking the set"
        )

    def _winner(self, rows: Indices) -> int | None:
        """Return a guess after which all these answers are found in time, if there is one."""
        guesses, key = self._searcher.guesses, rows.tobytes()

        def search(width: int, _: Effort | None) -> bool:
            costs = self._searcher.costs(guesses, INFINITE, width, None, rows, self._turns)
            self._winners[key] = int(guesses[len(costs) - 1]) if costs[-1] < INFINITE else None
            return bool(costs[-1] < INFINITE)

        if key not in self._winners:
            widen(search, (WIDTHS[0], EVERY_GUESS))
        return self._winners[key]

    def describe(
        self, words: Sequence[str], value: float | None, bounds: Bounds, crib: bool
    ) -> OpenerSet:
        """Return a set's figures. With no `value`, the number of groups is the value."""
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
            self._searcher  # noqa: B018 - built here, where all threads can help
        lines = self._work.map(line, ambiguous, "Writing the crib")
        return tuple(sorted(lines, key=lambda line: list(map(to_code, line.feedback))))

    def _best_guess(self, rows: Indices, familiar: Indices) -> int | None:
        """Return the quickest sure guess that a narrow search finds, preferring familiar words."""
        best, budget = self._winner(rows), INFINITE
        guesses = np.concatenate([self._game.answers[rows], familiar])
        while best is not None and len(guesses):
            costs = self._searcher.costs(guesses, budget, WIDTHS[1], None, rows, self._turns)
            if costs[-1] < budget:
                best, budget = int(guesses[len(costs) - 1]), int(costs[-1])
            guesses = guesses[len(costs) :]
        return best
