"""Writing down why nothing is cheaper. It is a second pass, so that the search stays fast."""

import threading

import numpy as np

from bestguess.engine.work import Stopped, Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import score
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving.resources import exact_problem
from bestguess.wordle.search.searcher import exact_searcher
from bestguess.wordle.trees.certificate import Certificate, claims_for, whole_weights
from bestguess.wordle.trees.claims import Node
from bestguess.wordle.trees.files import SavedTree

_Line = tuple[int, ...]  # the guesses that lead to a position


def certify(position: Position, saved: SavedTree, openers: list[int], work: Work) -> Certificate:
    """Return the certificate of a tree, which must be a best one of those with these openers."""
    weights = whole_weights(position.game, position.rows)[0]
    certifier = _Certifier(position, weights, work)
    total = sum(weight * len(saved.tree.against(word)) for word, weight in weights.items())
    certifier.prove(tuple(openers), total)
    return Certificate(saved, tuple(position.game.words[n] for n in openers), certifier.listed())


class _Certifier:
    """The search says how much each group can bear, and the checker's rule what must be claimed."""

    def __init__(self, position: Position, whole: dict[str, int], work: Work) -> None:
        game = position.game
        self._work = work
        self._words, self._answers = game.words, game.spell(position.candidates)
        whole = {word: whole[word] for word in self._answers}
        weights = np.array(list(whole.values()), float)
        problem = exact_problem(position, Policy(rude=True), work, (), weights)
        self._searcher = exact_searcher(problem, work, long=True)
        self._claims, self._root = claims_for(game, position.rows, whole)
        self._lines: dict[Node, _Line] = {}
        self._counted: dict[Node, int] = {}
        self._lock = threading.Lock()

    def listed(self) -> tuple[tuple[str, int], ...]:
        """Return the claims, each as the rows that lead to its position and a bound."""
        claims = []
        for node, line in self._lines.items():
            played = [self._words[guess] for guess in line]
            answer = self._answers[node.words[0]]
            rows = " ".join(f"{word}:{score(word, answer)}" for word in played)
            claims.append((rows, self._claims.made[node]))
        return tuple(sorted(claims))

    def prove(self, openers: _Line, total: int) -> None:
        """Make the claims which show that no strategy with these openers is under the total."""
        root, status = self._root, "Writing the certificate"
        groups = [root]
        for opener in openers[: root.turns]:
            groups = [part for group in groups for part in self._claims.groups(group, opener)]
        if openers:
            self._work.map(
                lambda group: self._claim(group, openers, self._cost(group, openers, INFINITE)),
                groups,
                status,
            )
        elif self._claims.known(root) < total:
            guesses = self._doubtful(root, (), total)
            self._work.map(lambda guess: self._refute(root, (guess,), total), guesses, status)
            self._note(root, (), total)

    def _cost(self, node: Node, line: _Line, budget: int) -> int:
        """Return a group's cost, or a lower bound of at least the budget."""
        rows = np.array(node.words, np.int64)
        return self._searcher.finish_cost(rows, node.turns, min(budget, INFINITE), line)

    def _doubtful(self, node: Node, line: _Line, bound: int) -> list[int]:
        """Return the guesses that counting alone does not show to cost the bound."""
        cheap = self._searcher.cheap(np.array(node.words, np.int64), node.turns, line, bound)
        return [guess for guess in cheap[:, 0].tolist() if self._claims.tells(node, guess)]

    def _count(self, node: Node, line: _Line) -> int:
        """Return the least counting bound of any guess at a node."""
        if node not in self._counted:
            least = self._searcher.cheap(np.array(node.words, np.int64), node.turns, line, None)
            self._counted[node] = int(least[0, 1]) if len(least) else INFINITE
        return self._counted[node]

    def _claim(self, node: Node, line: _Line, bound: int) -> None:
        """Claim that a node costs the bound, with all the claims that this leans on."""
        if self._work.stopped:
            raise Stopped
        if self._claims.known(node) < bound:
            for guess in self._doubtful(node, line, bound):
                self._refute(node, (*line, guess), bound)
            self._note(node, line, bound)

    def _note(self, node: Node, line: _Line, bound: int) -> None:
        with self._lock:
            self._claims.made[node] = max(self._claims.made.get(node, 0), bound)
            self._lines.setdefault(node, line)

    def _refute(self, node: Node, line: _Line, bound: int) -> None:
        """Claim enough of the last guess's groups, the cheapest claims to check first."""
        claims = self._claims
        known = {group: claims.known(group) for group in claims.groups(node, line[-1])}
        lacking = bound - claims.weight(node.words) - sum(known.values())
        groups = sorted((g for g in known if len(g.words) > 2), key=lambda g: -len(g.words))
        for group in groups:
            if lacking > 0 and (gain := min(self._count(group, line) - known[group], bound)) > 0:
                known[group] += gain
                lacking -= gain
                self._note(group, line, known[group])
        # As in the search, each group is asked for its share before any is asked for all.
        unasked = sum(claims.weight(group.words) for group in groups)
        for group in groups * 2:
            if lacking <= 0:
                return
            weight = claims.weight(group.words)
            share = -(-lacking * weight // unasked) if unasked > 0 else lacking  # rounded up
            aim = known[group] + share
            reached = max(min(self._cost(group, line, aim), aim), known[group])
            self._claim(group, line, reached)
            lacking -= reached - known[group]
            unasked -= weight
            known[group] = reached
        assert lacking <= 0, "the search and the checker disagree"
