"""The search on plain problems, with no Wordle game behind them."""

from itertools import product

import numpy as np
import pytest
from oracles import colours, partition

from bestguess import wordle
from bestguess.engine.work import Work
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
