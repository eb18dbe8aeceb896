"""The search on plain problems, with no Wordle game behind them."""

from itertools import product

import numpy as np
import pytest
from oracles import colours, partition

from bestguess import wordle
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.proving.resources import exact_problem
from bestguess.wordle.search import batching, searcher
from bestguess.wordle.search.formulation import tabulate_facts
from bestguess.wordle.search.problem import Problem
from bestguess.wordle.search.searcher import Searcher
from bestguess.words.bundled import bundled


def from_matrix(matrix, facts, turns):
    every = np.arange(len(matrix), dtype=np.int64)
    return Problem(
        guesses=every,
        answers=every,
        weights=np.ones(len(matrix)),
        labels=lambda guesses, answers: matrix[guesses][:, answers],
        outcomes=int(matrix.max()) + 1,
        facts=facts,
        probes=np.ones(len(matrix), bool),
        turns=turns,
    )


@pytest.mark.parametrize(("turns", "total"), [(6, 5625), (5, 5626)])
def test_mastermind(turns, total):
    """Koyama and Lai, 1993. Every first guess is one of these five, but for order and colours."""
    codes = np.array(list(product(range(6), repeat=4)), np.uint8)
    counts = np.stack([(codes == colour).sum(1) for colour in range(6)], 1).astype(np.uint8)
    pegs = 5 * (codes[:, None] == codes).sum(2) + np.minimum(counts[:, None], counts).sum(2)
    found = Searcher(from_matrix(pegs.astype(np.uint8), tabulate_facts(codes), turns), Work(1), 20)
    best, *others = (int(digits, 6) for digits in ("0012", "0000", "0001", "0011", "0123"))
    assert found.cost(best) == total == found.lengths(found.paths(best)).sum()
    assert min(found.costs(np.array(others), total)) >= total


def batched(monkeypatch, problem, openers):
    """Each group that was bounded in a batch, by its opener and a word, with its best score."""
    scores, count = {}, batching.bound_batch

    def watched(*arguments):
        count(*arguments)
        groups, batch = arguments[-2:]
        for group, score in zip(groups, batch.scores, strict=False):
            scores[problem.guesses[group["guess"]], group["word"]] = score

    monkeypatch.setattr(searcher, "_PAIRS_WORTH_BATCHING", 0)
    monkeypatch.setattr(batching, "bound_batch", watched)
    budgets = np.full(len(openers), 10**9)
    Searcher(problem, Work(1), 12).bound_in_batches(np.array(openers), budgets, Work(1))
    return scores


def check_scores(problem, scores):
    matrix = problem.labels(np.sort(problem.guesses), problem.answers)
    for (opener, word), score in scores.items():
        rows = np.flatnonzero(matrix[opener] == matrix[opener, word])
        groups = (np.diff(np.sort(matrix[:, rows].astype(int)), prepend=-1) > 0).sum(1)
        groups[problem.answers[rows]] += 1
        assert score == groups.max()


def test_batches_on_real_words(monkeypatch):
    game = load_game(words="original")
    problem = exact_problem(Position.start(game), Policy(rude=True), Work())
    scores = batched(monkeypatch, problem, [game.index["qajaq"], game.index["xylyl"]])
    check_scores(problem, scores)
    assert max(scores.values()) > 128


def test_batches_use_every_digit_of_their_counters(monkeypatch):
    words = np.arange(600)
    matrix = words // 2 % (2 + words[:, None] % 255)
    matrix[:2] = np.minimum(words // 60, 1), words % 2
    problem = from_matrix(matrix.astype(np.uint8), (1 + words[:, None]).astype(np.uint32), 6)
    scores = batched(monkeypatch, problem, [0, 1, 7, 20])
    check_scores(problem, scores)
    assert max(scores.values()) == 257


@pytest.mark.slow
def test_labels_of_sixteen_bits():
    """With two turns, a guess must tell every word apart, in more groups than a byte can name."""
    pool = [word for word in bundled("english") if len(word) == 7][::20]
    groups = partition(pool, lambda word: colours("retains", word))
    answers = [group[0] for group in groups.values()]
    twin = next(group[1] for group in groups.values() if len(group) > 1)
    assert len(answers) > 300
    found = wordle.solve(answers=answers, guesses=["retains"], max_guesses=2)
    assert (found.guess, found.total) == ("retains", 2 * len(answers) - ("retains" in answers))
    assert wordle.solve(answers=[*answers, twin], guesses=["retains"], max_guesses=2).total is None
    deeper = wordle.solve(answers=pool[:900], opener=pool[0])
    assert (deeper.proven, wordle.verify(deeper).total) == (True, deeper.total)
