"""Writing down why nothing is cheaper. It is a second pass, so that the search stays fast."""

import numpy as np

from bestguess.engine.work import Stopped, Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import score
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving.proof import exact_problem, exact_searcher
from bestguess.wordle.trees.certificate import Certificate, whole_weights
from bestguess.wordle.trees.claims import Claims, Words
from bestguess.wordle.trees.files import SavedTree

_Line = tuple[int, ...]  # the guesses that lead to a position


def certify(position: Position, saved: SavedTree, openers: list[int], work: Work) -> Certificate:
    """The tree must be a best one among those that start with the openers."""
    weights = whole_weights(position.game, position.rows)[0]
    prover = _Prover(position, weights, work)
    total = sum(weight * len(saved.tree.against(word)) for word, weight in weights.items())
    work.call(lambda _: prover.prove(tuple(openers), total), "Writing the certificate")
    return Certificate(saved, tuple(position.game.words[n] for n in openers), prover.listed())


class _Prover:
    """The search says how much each group can bear, and the checker's rule what must be claimed."""

    def __init__(self, position: Position, whole: dict[str, int], work: Work) -> None:
        game, self._work, self._turns = position.game, work, position.turns
        self._words, self._answers = game.words, game.spell(position.candidates)
        weights = [whole[word] for word in self._answers]
        problem = exact_problem(position, Policy(rude=True), work, (), np.array(weights, float))
        self._searcher = exact_searcher(problem, work)
        self._claims = Claims(self._answers, weights, game.words)
        self._lines: dict[tuple[Words, int], _Line] = {}
        self._counted: dict[tuple[Words, bool], int] = {}

    def listed(self) -> tuple[tuple[str, int], ...]:
        claims = []
        for (words, turns), line in self._lines.items():
            played, answer = (self._words[guess] for guess in line), self._answers[words[0]]
            rows = " ".join(f"{word}:{score(word, answer)}" for word in played)
            claims.append((rows, self._claims.made[words, turns]))
        return tuple(claims)

    def prove(self, openers: _Line, total: int) -> None:
        groups = [tuple(range(len(self._answers)))]
        for opener in openers[: self._turns]:
            groups = [part for group in groups for part in self._claims.groups(group, opener)]
        for group in groups:
            self._claim(group, openers, self._cost(group, openers, INFINITE) if openers else total)

    def _cost(self, words: Words, line: _Line, budget: int) -> int:
        """A group's cost, or a bound of at least the budget."""
        rows, left = np.array(words, np.int64), self._turns - len(line)
        return self._searcher.finish_all(rows, left, min(budget, INFINITE))

    def _claim(self, words: Words, line: _Line, bound: int) -> None:
        turns = self._turns - len(line)
        if self._work.stopped:
            raise Stopped
        if self._claims.known(words, turns) < bound:
            for guess in self._claims.doubtful(words, turns, bound):
                self._refute(words, (*line, guess), bound)
            self._note(words, line, bound)

    def _note(self, words: Words, line: _Line, bound: int) -> None:
        key = words, self._turns - len(line)
        self._claims.made[key] = bound
        self._lines.setdefault(key, line)

    def _refute(self, words: Words, line: _Line, bound: int) -> None:
        """Claim enough of the last guess's groups, the cheapest claims to check first."""
        claims, turns = self._claims, self._turns - len(line)
        groups = claims.groups(words, line[-1])
        lacking = bound - claims.weight(words) - sum(claims.known(group, turns) for group in groups)
        groups = sorted((group for group in groups if len(group) > 2), key=len, reverse=True)
        for group in groups:
            if lacking > 0 and (gain := self._count(group, turns) - claims.known(group, turns)) > 0:
                self._note(group, line, claims.known(group, turns) + min(gain, bound))
                lacking -= gain
        # As in the search, each group is asked for its share before any is asked for all.
        unasked = sum(map(claims.weight, groups))
        for group in groups * 2:
            if lacking <= 0:
                return
            known, weight = claims.known(group, turns), claims.weight(group)
            aim = known + (-(-lacking * weight // unasked) if unasked > 0 else lacking)
            reached = min(self._cost(group, line, aim), aim)
            self._claim(group, line, reached)
            lacking, unasked = lacking - max(reached - known, 0), unasked - weight
        assert lacking <= 0, "the search and the checker disagree"

    def _count(self, words: Words, turns: int) -> int:
        if (key := (words, turns == 2)) not in self._counted:
            self._counted[key] = int(self._claims.counting_bounds(words, turns).min())
        return self._counted[key]
