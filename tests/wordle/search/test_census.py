"""The bounds that rule out many openers at once, against brute force."""

import math
import os
import random

import numpy as np
import pytest
from oracles import colours, is_legal, partition, random_wordle, random_words, wordle_totals

from bestguess import wordle
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving.resources import exact_problem
from bestguess.wordle.search import long_tail, searcher
from bestguess.wordle.search.census import Census
from bestguess.wordle.search.long_tail import HeavyWords

SEEDS = int(os.environ.get("SEEDS", 40))


def searcher_of(**options):
    game = load_game(**options)
    problem = exact_problem(Position.start(game), Policy(rude=True), Work(1))
    return game, searcher.Searcher(problem, Work(1), 14)


def medium_list(seed, heaviest):
    """Enough words for groups that the census counts, with weights over several tiers."""
    draw = random.Random(seed)
    words = random_words(draw, 260, 3, "aaabbcdefghijkl")
    weights = {word: round(heaviest ** draw.random()) for word in words[::2] + words[1::4]}
    return {"answers": weights, "guesses": words}


def best_score(guesses, weights):
    """The most that a guess can win in two: each group's heaviest word, and its own once more."""
    return max(
        weights.get(guess, 0)
        + sum(
            max(weights[word] for word in group)
            for group in partition(weights, lambda word, guess=guess: colours(guess, word)).values()
        )
        for guess in guesses
    )


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("heaviest", [1, 1000, 10**9])
def test_each_cell_gets_its_best_score(heaviest, hard):
    options = medium_list(1, heaviest)
    game, found = searcher_of(hard=hard, **options)
    census = Census(found.layout, found._scratch, Work(1))
    groups, cells, cores = census.list_groups(np.arange(len(found.guesses), dtype=np.int64))
    scores, core_scores = (census.best_scores(some, save=False) for some in (cells, cores))
    assert (cores["size"] > cells["size"]).any()
    assert (core_scores >= scores).all()
    unit, guesses = found.scale.unit, game.spell(found.guesses)
    for column in range(0, len(guesses), 23):
        opener, expected = guesses[column], []
        by_tiles = partition(options["answers"], lambda word, o=opener: colours(o, word))
        for tiles, words in by_tiles.items():
            if len(words) > 12:
                legal = [g for g in guesses if not hard or is_legal(g, opener, tiles, "hard")]
                weights = {word: options["answers"][word] for word in words}
                expected.append((sum(weights.values()), best_score(legal, weights)))
        own = cells["guess"] == column
        counted = zip(groups["weight"][own].tolist(), scores[own].tolist(), strict=True)
        assert sorted((weight * unit, score * unit) for weight, score in counted) == sorted(
            expected
        )


def test_scores_on_real_words_use_the_high_digits():
    game, found = searcher_of(words="original")
    census = Census(found.layout, found._scratch, Work(1))
    column = found.columns[game.index["qajaq"]]
    score = census.best_scores(census.list_groups(np.array([column]))[1], save=False).max()
    own = found.matrix.cells[:, column]
    rows = np.flatnonzero(own == np.bincount(own).argmax())
    labels = np.sort(found.matrix.cells[rows, : len(found.guesses)], axis=0)
    groups = 1 + (labels[1:] != labels[:-1]).sum(0)
    groups[found.layout.as_guess[rows]] += 1
    assert score == groups.max() > 128


@pytest.mark.parametrize("hard", [False, True])
def test_the_census_changes_no_ranking_and_proves_no_more_than_is_true(hard, monkeypatch):
    for seed in range(3 + SEEDS // 100):
        heaviest = [1, 30, 10**6][seed % 3]
        options = medium_list(seed, heaviest) | {"hard": hard, "max_guesses": 9}
        found = searcher_of(**options)[1]
        some = found.guesses[::9]
        totals = found.costs(some, every=True)
        questions = [options, options | {"objective": "wins", "max_guesses": 3}]
        plain = [wordle.rank(5, **question).openers for question in questions]
        with monkeypatch.context() as patch:
            patch.setattr(searcher, "_LARGE_PAIRS", 0)
            assert [wordle.rank(5, **question).openers for question in questions] == plain
            least = found.lower_bounds(some)
            for budgets in (least + 1, (least + totals) // 2, totals):
                bounds = found.census_bounds(some, budgets, Work(1))
                assert (bounds <= totals).all()
                assert (bounds > least).any()


def test_heavy_words_bound_each_opener():
    for seed in range(SEEDS):
        options, mode = random_wordle(seed, 14)
        if options["max_guesses"] < 3 or len(options["answers"]) < 2:
            continue
        game, whole = searcher_of(**options)
        totals = wordle_totals(options["answers"], options["guesses"], mode, options["max_guesses"])
        heavy = HeavyWords(whole, 1 + seed % (len(whole.weights) - 1), Work(1))
        for guess in whole.guesses.tolist():
            bound = heavy.whole_bound(min(heavy.searcher.cost(guess), INFINITE))
            assert bound * whole.scale.unit <= totals[game.words[guess]], seed
            assert heavy.whole_bound(heavy.cost_to_reach(bound)) >= bound


@pytest.mark.parametrize(("objective", "penalty"), [("total", math.inf), ("score", 1)])
def test_solve_equals_brute_force_with_every_bound(objective, penalty, monkeypatch, tmp_path):
    monkeypatch.setattr(searcher, "_LARGE_PAIRS", 0)
    monkeypatch.setattr(long_tail, "_HEAVY_SHARE", 0.5)
    for seed in range(SEEDS):
        options, mode = random_wordle(seed, 24 if seed % 8 == 0 else 12)
        totals = wordle_totals(
            options["answers"], options["guesses"], mode, options["max_guesses"], penalty
        )
        found = wordle.solve(objective=objective, **options)
        assert (found.total or math.inf, found.proven) == (min(totals.values()), True), seed
        opener = min(totals)
        forced = wordle.solve(objective=objective, opener=opener, **options)
        assert (forced.total or math.inf) == totals[opener], seed
        best = wordle.rank(1, objective=objective, **options).openers[0]
        assert (best.total or math.inf) == min(totals.values()), seed
        if found.tree:
            found.save_tree(tmp_path / "tree.json")
            assert wordle.verify(tmp_path / "tree.json").valid, seed


def test_a_days_puzzle_is_solved_on_the_answer_models_weights(cli):
    rows, day = "crane:BYBBB", "2026-03-01"
    found = wordle.solve(rows, puzzle=day)
    game = load_game(puzzle=day)
    fitting = [word for word in game.words if colours("crane", word) == "BYBBB"]
    played = [found.tree.against(word) for word in fitting]
    scores = [len(rows) + (not rows[-1].won) for rows in played]
    weights = [game.weights[game.index[word]] for word in fitting]
    assert (found.remaining, found.proven) == (len(fitting), True)
    assert found.mean == pytest.approx(np.average(scores, weights=weights))
    assert found.total <= wordle.solve(rows, puzzle=day, objective="total").total
    assert cli("wordle solve --json --puzzle", day, rows).json["mean"] == found.mean
