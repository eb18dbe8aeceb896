"""The exact value of any move in a game, from one search whose table all positions share."""

from typing import Any

import numpy as np

from bestguess.common.cache import cached, digest
from bestguess.engine.bounds import Bounds
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import Suggestion
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import measure
from bestguess.wordle.reviewing.comparing import Pair
from bestguess.wordle.search.formulation import make_problem
from bestguess.wordle.search.root import RootSearch
from bestguess.wordle.search.searcher import Searcher

_MOST_PAIRS = 50_000_000  # of an answer and a guess; beyond this, an exact opening takes too long
_MOST_TABLE_BITS = 22  # 134 MB


def exact_values(game: Game, policy: Policy, work: Work) -> "ExactValues | None":
    """Return a game's exact values, unless it is too large, has a past, or bars some probes."""
    small = len(game.answers) * len(game.words) <= _MOST_PAIRS
    plain = game.forgetful is None and policy.probes(game).all()
    # With fewer answers, a wasteful game could be longer than the search has room for.
    if small and plain and len(game.answers) > game.max_guesses:
        return ExactValues(game, policy, work)
    return None


class ExactValues:
    """Making one proves the best opener, unless the cache has it. Any thread may then ask."""

    def __init__(self, game: Game, policy: Policy, work: Work) -> None:
        self._key, start = policy.key(game), Position.start(game)
        guesses = np.arange(len(game.words), dtype=np.int64)
        splits = measure(start, game.letters, work)
        problem = make_problem(start, guesses, splits, policy.probes(game), policy.penalty)
        table_bits = min(len(game.answers).bit_length() + 10, _MOST_TABLE_BITS)
        self._searcher = Searcher(problem, work, table_bits)
        self._row_of = np.zeros(len(game.words), np.int64)  # each answer's place in the search
        self._row_of[game.answers] = np.arange(len(game.answers))

        def prove_opener() -> int:
            root = RootSearch(self._searcher, guesses, 1)
            root.find(work)
            root.prove(work)
            return root.leaders[0].guess

        opener = cached("best-opener", self._key, prove_opener)
        self._best_opener = work.call(lambda _: self._opener(start, opener), "Grading")

    def pair(self, position: Position, word: str) -> Pair:
        """Return the values of a legal word and of the best one, which is that word if it ties."""
        guess = position.game.index[word]
        if not position.rows:
            played, cost = self._opener(position, guess)
            best, least = self._best_opener
            return played, played if cost == least else best
        played, cost = self._value(position, guess)
        rows, line = self._row_of[position.candidates], _line(position)
        least = self._searcher.finish_cost(rows, position.turns, cost, line)
        if least >= cost:
            return played, played
        return played, self._value(position, self._attaining(position, least))[0]

    def best_word(self, position: Position) -> str:
        """Return a best word in a position."""
        if not position.rows:
            return self._best_opener[0].word
        rows, line = self._row_of[position.candidates], _line(position)
        least = self._searcher.finish_cost(rows, position.turns, line=line)
        return position.game.words[self._attaining(position, least)]

    def _opener(self, start: Position, guess: int) -> tuple[Suggestion, int]:
        """Openers take most of the time, so their values are kept on disk."""

        def search() -> dict[str, Any]:
            value, cost = self._value(start, guess)
            return {"value": value.to_record(), "cost": cost}

        found = cached("exact-opener", digest(self._key, str(guess)), search)
        return Suggestion.from_record(found["value"]), found["cost"]

    def _attaining(self, position: Position, least: int) -> int:
        """Return the first guess that costs the least, in an order that the table cannot affect."""
        if position.turns == 1 or len(position.candidates) == 1:
            return int(position.candidates[0])
        searcher, rows, line = self._searcher, self._row_of[position.candidates], _line(position)
        budget = least + 1 - int(searcher.weights[rows].sum())
        guesses, bounds = searcher.cheap(rows, position.turns, line, least + 1).T
        cannot_win = ~np.isin(guesses, position.candidates)
        order = np.lexsort((guesses, cannot_win, bounds, position.game.rude[guesses]))
        for guess in guesses[order].tolist():
            rest, sizes = self._groups(position, guess)
            cost = searcher.finish_cost(rest, position.turns - 1, budget, [*line, guess], sizes)
            if cost < budget:
                return int(guess)
        raise AssertionError("no guess attains the position's value")

    def _groups(self, position: Position, guess: int) -> tuple[Indices, Indices]:
        """Return the rows that a guess does not win, sorted by their feedback, and group sizes."""
        rows = self._row_of[position.candidates[position.candidates != guess]]
        labels = self._searcher.labels(guess)[rows]
        sizes = np.bincount(labels).astype(np.int64)
        return rows[np.argsort(labels, kind="stable")], sizes[sizes > 0]

    def _value(self, position: Position, guess: int) -> tuple[Suggestion, int]:
        """Return a guess's figures with best play after it, and its cost in the search's units."""
        searcher, turns = self._searcher, position.turns - 1
        rows, sizes = self._groups(position, guess)
        weights = searcher.weights[rows]
        total = int(searcher.weights[self._row_of[position.candidates]].sum())
        # For each answer that is left: the guesses that it still takes, and whether it is lost.
        later, lost = np.ones(len(rows), np.int64), np.ones(len(rows), bool)
        cost = total + searcher.objective.loss_cost * int(weights.sum())
        if turns and len(rows):
            line = [*_line(position), guess]
            rest, paths = searcher.finish(rows, turns, line=line, sizes=sizes)
            wins = paths == searcher.problem.answers[rows, None]
            lost, cost = ~wins.any(1), total + rest
            later = np.where(lost, turns, wins.argmax(1)) + 1
        win = 1 - int(weights.sum()) / total
        chances = np.bincount(np.repeat(np.arange(len(sizes)), sizes), weights) / total
        chances = np.append(chances, win) if win else chances
        rounded = searcher.scale.added or searcher.scale.dropped
        value = Suggestion(
            word=position.game.words[guess],
            bits=float(-chances @ np.log2(chances)) + 0.0,
            expected_guesses=(total + int(later @ weights)) / total,
            answer_probability=win,
            loss_probability=int(weights[lost].sum()) / total,
            largest_group=int(sizes.max(initial=1)),
            bounds=Bounds() if rounded else Bounds(cost, cost),
        )
        return value, cost


def _line(position: Position) -> list[int]:
    return [position.game.index[row.word] for row in position.rows]
