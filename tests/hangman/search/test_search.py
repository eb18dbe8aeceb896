import random

import pytest
from oracles import hangman_costs, random_weights, random_words, stubborn_words

from bestguess import hangman
from bestguess.engine.work import Work
from bestguess.hangman.advising import adviser
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.kernels.state import EVERY_LETTER
from bestguess.hangman.search.searcher import AGAINST_PEOPLE, LOSSES, MISSES, Searcher
from bestguess.words.bundled import bundled


def small_dictionary(seed, most):
    draw = random.Random(seed)
    alphabet = "abcdefghijk"[: draw.randint(3, 11)]
    words = random_words(draw, draw.randint(1, most), draw.randint(2, 5), alphabet)
    return random_weights(draw, words), len(words[0]), draw.randint(1, 4)


# Only sets of more than 24 words reach the bounds from gifts and shared budgets.
@pytest.mark.parametrize(("most", "seeds"), [(14, range(120)), (110, range(400, 430))])
def test_solve_equals_brute_force(most, seeds, tmp_path):
    for seed in seeds:
        weights, length, lives = small_dictionary(seed, most)
        for place, objective in enumerate(("losses", "misses")):
            costs = hangman_costs(weights, lives, lambda cost, place=place: cost[place])
            least = min(cost[place] for cost in costs.values())
            found = hangman.solve(
                length,
                objective=objective,
                lives=lives,
                dictionary=weights,
                jobs=1 + seed % 3,
                save_tree=tmp_path / "tree.json",
            )
            assert (found.value, found.lower_bound, found.proven) == (least, least, True), seed
            assert costs[found.first][place] == least, seed
            verdict = hangman.verify(tmp_path / "tree.json")
            assert (verdict.valid, getattr(verdict, objective)) == (True, least), seed


@pytest.mark.parametrize("count", [24, 40])
@pytest.mark.slow
def test_every_first_letter_on_lists_that_defeat_a_narrow_search(count):
    for seed in range(5):
        weights, lives = stubborn_words(seed, count), 2 + seed % 5
        for place, objective in enumerate((LOSSES, MISSES)):
            costs = hangman_costs(weights, lives, lambda cost, place=place: cost[place])
            candidates = load_dictionary(dictionary=weights).opening(2)
            searcher, least = (
                Searcher(candidates, objective, Work(1), 16),
                min(c[place] for c in costs.values()),
            )
            for column, letter in enumerate(candidates.alphabet):
                # A tight budget puts every bound to work.
                cost = costs[letter][place]
                assert searcher.costs(searcher.rows, lives, [column], EVERY_LETTER, cost + 1) == [
                    cost
                ]
            name = ("losses", "misses")[place]
            assert hangman.solve(2, objective=name, lives=lives, dictionary=weights).value == least


def test_an_optimum_on_the_bundled_words():
    words = [word for word in bundled("english") if len(word) == 9][::2500]
    least = min(
        cost[0] for cost in hangman_costs(dict.fromkeys(words, 1), 1, lambda cost: cost[0]).values()
    )
    found = hangman.solve(9, lives=1, dictionary=words)
    assert (found.value, found.proven) == (least, True)


def test_advice_has_the_fewest_losses_then_the_fewest_misses():
    for seed in range(80):
        weights, length, lives = small_dictionary(seed, 50)
        weights = {word: weight % 1000 + 1 for word, weight in weights.items()}
        costs, total = hangman_costs(weights, lives, tuple), sum(weights.values())
        advice = hangman.suggest("_" * length, lives=lives, dictionary=weights, top=26)
        assert costs[advice.suggestions[0].letter] == min(costs.values()), seed
        for found in advice.suggestions:
            losses, misses = costs[found.letter]
            assert found.proven
            assert found.win_probability == pytest.approx(1 - losses / total), seed
            assert found.expected_misses == pytest.approx(misses / total), seed


def test_against_people_a_loss_counts_as_a_hundred_misses():
    for seed in range(40):
        weights, length, lives = small_dictionary(seed, 50)
        weights = {word: weight % 1000 + 1 for word, weight in weights.items()}
        costs = hangman_costs(weights, lives, lambda cost: (100 * cost[0] + cost[1], cost[0]))
        candidates = load_dictionary(dictionary=weights).opening(length)
        searcher = Searcher(candidates, AGAINST_PEOPLE, Work(1), 14)
        found = searcher.costs(searcher.rows, lives, range(len(candidates.alphabet)), EVERY_LETTER)
        parts = [tuple(n * searcher.scale.unit for n in AGAINST_PEOPLE.parts(c)) for c in found]
        assert parts == [costs[letter] for letter in candidates.alphabet], seed


def test_simulated_search_attains_the_optimum():
    for seed in range(50):
        weights, _, lives = small_dictionary(seed, 40)
        result = hangman.simulate(dictionary=list(weights), lives=lives)
        best = min(hangman_costs(dict.fromkeys(weights, 1), lives, tuple).values())
        assert (result.losses, result.misses) == best, seed


def test_advice_that_runs_out_of_effort_is_not_proven(monkeypatch):
    monkeypatch.setattr(adviser.Adviser, "_effort", 1000)
    assert not any(found.proven for found in hangman.suggest("_a__").suggestions)


def test_trees_are_the_same_on_any_number_of_threads(shared, tmp_path):
    for jobs in (1, 3):
        hangman.solve(
            2, dictionary=shared / "enable.txt", jobs=jobs, save_tree=tmp_path / f"{jobs}"
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "3").read_bytes()


@pytest.mark.parametrize(
    ("length", "objective", "value"),
    [(2, "losses", 52), (2, "misses", 583), (10, "misses", 19_468), (12, "misses", 5665)],
)
def test_reference_optima(shared, length, objective, value):
    found = hangman.solve(length, objective=objective, dictionary=shared / "enable.txt")
    assert (found.value, found.proven) == (value, True)


def test_a_time_limit_leaves_a_strategy_and_a_bound(tmp_path):
    found = hangman.solve(4, prior="uniform", time_limit=1e-9, save_tree=tmp_path / "tree.json")
    assert not found.proven
    assert 0 <= found.lower_bound < found.value
    assert hangman.verify(tmp_path / "tree.json").losses == found.value
