import math
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from oracles import (
    colours,
    is_legal,
    partition,
    random_wordle,
    random_words,
    shortest_forced_win,
    stubborn_words,
    wordle_totals,
)
from stopping import ctrl_c_at, time_passes_at

from bestguess import wordle
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import LOSS_PENALTY
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.splits import measure
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving import opening, proof, stages
from bestguess.wordle.search import root
from bestguess.wordle.search.formulation import make_problem
from bestguess.wordle.search.searcher import Searcher
from bestguess.words.bundled import bundled


def totals_of(options, mode, **more):
    return wordle_totals(
        options["answers"], options["guesses"], mode, options["max_guesses"], **more
    )


def finite(total):
    return None if total == math.inf else total


@pytest.mark.parametrize("batch", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_solve_equals_brute_force(batch, tmp_path):
    for seed in range(batch * 200, batch * 400 + 200):
        options, mode = random_wordle(seed)
        totals = totals_of(options, mode)
        least = finite(min(totals.values()))
        saved = tmp_path / "tree.json" if seed % 10 == 0 else None
        found = wordle.solve(jobs=1 + seed % 3, save_tree=saved, **options)
        assert (found.total, found.lower_bound, found.proven) == (least, least, True), seed
        assert least is None or totals[found.guess] == least, seed
        if saved and least:
            verdict = wordle.verify(saved)
            assert (verdict.valid, verdict.total) == (True, least), seed


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_every_opener_on_lists_that_defeat_a_narrow_search(mode):
    for seed in range(4):
        weights = stubborn_words(seed)
        totals = wordle_totals(weights, (), mode, 6 + seed % 3)
        rules = {"hard": mode == "hard", "strict": mode == "strict", "max_guesses": 6 + seed % 3}
        found = {o.word: o.total for o in wordle.rank(None, answers=weights, **rules).openers}
        assert found == {word: finite(total) for word, total in totals.items()}, seed


def test_shortlists_keep_every_openers_total():
    """Many guesses, most with letters that tell nothing, so that dear nodes shorten their lists."""
    shortened = Counter()
    for seed in range(4, 8):
        draw, mode = random.Random(seed), ("normal", "hard", "strict", "normal")[seed % 4]
        weights = stubborn_words(seed // 2, 16)
        extra = random_words(draw, 20, 2, "abcdefghijklxyz")
        game = load_game(answers=weights, guesses=extra, max_guesses=6 + seed % 2)
        start, work = Position.start(replace(game, mode=mode)), Work(1)
        every = np.arange(len(game.words))
        # In the last kind, an answer may be played only while it fits.
        probes = game.among(frozenset(extra)) | (seed % 4 < 3)
        totals = wordle_totals(
            weights, extra, mode, game.max_guesses, probes=set(game.spell(every[probes]))
        )
        searcher = Searcher(
            make_problem(start, every, measure(start, game.letters, work), probes), work, 12
        )
        for guess, word in enumerate(game.words):
            assert searcher.cost(guess) * searcher.scale.unit == min(
                totals[word], INFINITE * searcher.scale.unit
            ), (seed, word)
        [scratch] = searcher._scratches.values()
        shortened[seed % 4] += scratch.lists.lengths[1] < len(game.words)
    assert all(shortened[kind] for kind in range(4)), shortened


@pytest.mark.parametrize("huge", [0, 1000])
def test_every_stage_of_a_proof_equals_brute_force(monkeypatch, huge):
    """As on a huge list: traps come first, rounds run out of effort, and bounds rise in steps."""
    monkeypatch.setattr(opening, "_EFFORT_PER_WIDTH", 3000)
    monkeypatch.setattr(opening, "_ROUND_WIDTHS", [1 << n for n in range(30)])
    monkeypatch.setattr(root.RootSearch, "find", lambda *_: None)
    for name, value in {"_LARGE": 0, "_HUGE": huge, "GUESSES_AT_WIDTH": {}}.items():
        monkeypatch.setattr(proof, name, value)
    for seed in range(6):
        weights, mode = stubborn_words(seed, 18), ("normal", "hard", "strict")[seed % 3]
        options = {"answers": weights, "guesses": [], "max_guesses": 5 + seed % 3}
        totals, opener = totals_of(options, mode), min(weights)
        options |= {"guesses": list(weights), "hard": mode == "hard", "strict": mode == "strict"}
        for forced, least in ((None, min(totals.values())), (opener, totals[opener])):
            found = wordle.solve(opener=forced, **options)
            assert (found.total, found.proven) == (finite(least), True), seed
            assert found.total is None or wordle.verify(found).valid


def test_the_last_third_of_the_time_raises_the_bound_and_may_finish(monkeypatch):
    weights, raised = stubborn_words(0, 18), []

    def raise_all(proof, bounds, stage=stages.raise_all):
        raised.append((bounds.lower, stage(proof, bounds).lower))
        return bounds

    monkeypatch.setattr(stages, "raise_all", raise_all)
    monkeypatch.setattr(proof, "_PROVING_SHARE", 0)
    found = wordle.solve(answers=weights, time_limit=1e6)
    assert (found.total, found.proven) == (min(wordle_totals(weights, ()).values()), True)
    [(before, after)] = raised
    assert before < after <= found.total


@pytest.mark.parametrize("mode", ["normal", "hard", "strict"])
def test_finishing_several_groups_gives_each_its_own_strategy(mode):
    weights = stubborn_words(1, 18)
    game = load_game(answers=weights, max_guesses=9)
    start, work = Position.start(replace(game, mode=mode)), Work(1)
    every, totals = np.arange(len(game.words)), wordle_totals(weights, (), mode, 9)
    problem = make_problem(start, every, measure(start, game.letters, work), every >= 0)
    searcher = Searcher(problem, work, 12)
    for guess, word in enumerate(game.words):
        rows = np.flatnonzero(game.answers != guess)
        labels = searcher.labels(guess)[rows]
        rows, sizes = rows[np.argsort(labels, kind="stable")], np.unique_counts(labels).counts
        cost, paths = searcher.finish(rows, 8, line=[guess], sizes=sizes.astype(np.int64))
        assert cost + searcher.weight == totals[word]
        assert searcher.weights[rows] @ searcher.charges(paths, rows) == cost
        assert (paths == game.answers[rows, None]).any(1).all()


def test_among_equal_trees_the_longest_game_is_short():
    found = wordle.solve(words="original", opener="crane")
    assert (found.total, found.worst, wordle.verify(found).worst) == (7930, 5, 5)


@pytest.mark.slow
def test_every_word_as_an_answer_gets_a_strategy_early():
    every = {"words": "original", "blind": True, "prior": "uniform"}
    found = wordle.solve(opener="lants", progress=ctrl_c_at(r"LANTS: \d"), **every)
    assert found.lower_bound < 52896 < found.total
    assert (found.remaining, wordle.verify(found).valid) == (12972, True)


@pytest.mark.slow
def test_larger_lists_equal_brute_force():
    """These span several tiles of guesses, and have groups too large to settle by candidates."""
    for seed in range(6):
        draw = random.Random(seed)
        answers = {
            w: draw.randint(1, 1 + seed % 2 * 10**5) for w in random_words(draw, 36, 3, "abcdefgh")
        }
        guesses, mode = (
            random_words(draw, 50, 3, "abcdefgh"),
            ("normal", "hard", "strict")[seed % 3],
        )
        cap = 5 if mode == "strict" else 3
        totals = wordle_totals(answers, guesses, mode, cap)
        found = wordle.solve(
            answers=answers,
            guesses=guesses,
            max_guesses=cap,
            hard=mode == "hard",
            strict=mode == "strict",
        )
        assert (found.total, found.proven) == (finite(min(totals.values())), True), seed


def test_rank_and_forced_openers_equal_brute_force():
    for seed in range(5000, 5150):
        options, mode = random_wordle(seed)
        totals = totals_of(options, mode)
        order = sorted(totals, key=lambda word: (totals[word], word))
        for top in (None, 3):
            ranking = wordle.rank(top, jobs=1 + seed % 2, **options)
            assert ranking.proven, seed
            assert [(o.word, o.total) for o in ranking.openers] == [
                (w, finite(totals[w])) for w in order[:top]
            ], seed
        assert wordle.solve(opener=order[-1], **options).total == finite(totals[order[-1]]), seed


def test_several_forced_openers_equal_brute_force():
    for seed in range(9000, 9200):
        options, _ = random_wordle(seed, 16)
        options |= {"hard": False, "strict": False}
        weights, words = options["answers"], [*options["answers"], *options["guesses"]]
        openers, cap = random.Random(seed).choices(words, k=2 + seed % 2), options["max_guesses"]
        won = {word: openers.index(word) + 1 for word in weights if word in openers[:cap]}
        total, turns = sum(weights[word] * turn for word, turn in won.items()), cap - len(openers)
        rest = partition(
            weights.keys() - won, lambda w, ws=openers: tuple(colours(o, w) for o in ws)
        )
        for group in rest.values():
            left = {word: weights[word] for word in group}
            later = min(wordle_totals(left, words, cap=turns).values()) if turns > 0 else math.inf
            total += len(openers) * sum(left.values()) + later
        found = wordle.solve(opener=openers, **options)
        assert (found.total, found.proven) == (finite(total), True), seed


def test_parse_then_clint(tmp_path):
    lists = {"answers": bundled("nyt-answers"), "words": "original"}
    found = wordle.solve(opener="parse,clint", save_tree=tmp_path / "tree", **lists)
    assert (found.total, found.proven, wordle.verify(tmp_path / "tree").total) == (8302, True, 8302)
    assert {branch.guess for branch in found.tree.branches.values() if branch} == {"clint"}


def test_solving_from_a_position_equals_brute_force():
    for seed in range(6000, 6300):
        options, mode = random_wordle(seed, 16)
        played, answer = options["guesses"][0], next(iter(options["answers"]))
        tiles = colours(played, answer)
        if played != answer:
            left = {w: x for w, x in options["answers"].items() if colours(played, w) == tiles}
            legal = [
                w
                for w in (*options["answers"], *options["guesses"])
                if is_legal(w, played, tiles, mode)
            ]
            turns = options["max_guesses"] - 1
            least = min(wordle_totals(left, legal, mode, turns).values()) if turns else math.inf
            assert wordle.solve(f"{played}:{tiles}", **options).total == finite(least), seed


def test_search_advice_minimises_guesses_plus_the_penalty():
    for seed in range(7000, 7250):
        options, mode = random_wordle(seed)
        totals, weight = (
            totals_of(options, mode, penalty=LOSS_PENALTY),
            sum(options["answers"].values()),
        )
        suggestions = wordle.suggest(top=3, **options).suggestions
        assert totals[suggestions[0].word] == min(totals.values()), seed
        for found in suggestions:
            cost = found.expected_guesses + (LOSS_PENALTY - 1) * found.loss_probability
            assert found.proven, seed
            assert cost == pytest.approx(totals[found.word] / weight), seed


def test_forced_wins_equal_brute_force():
    for seed in range(8000, 8200):
        options, _ = random_wordle(seed, 20)
        options |= {"hard": False, "strict": False}
        answers = sorted(options["answers"])
        win = wordle.forced_win(**options)
        shortest = shortest_forced_win(
            answers, answers + options["guesses"], options["max_guesses"]
        )
        assert (win.length, win.proven) == (shortest, True), seed


@pytest.mark.parametrize(
    ("words", "opener", "rules", "total"),
    [
        ("original", "salet", {}, 7920),
        ("original", "adieu", {}, 8370),
        ("original", "salet", {"hard": True}, 8122),
        ("original", "salet", {"strict": True}, 8125),
        ("original", "palet", {"hard": True, "max_guesses": 5}, 8206),
        ("original", "salet", {"max_guesses": 4}, None),
        ("nyt-2309", "tarse", {}, 7883),
        ("nyt-2309", "salet", {"hard": True}, 8097),
        ("nyt-2309", "zoner", {"hard": True}, None),
    ],
)
def test_reference_optima(words, opener, rules, total):
    found = wordle.solve(words=words, opener=opener, **rules)
    assert (found.total, found.proven) == (total, True)


def test_salet_is_proven_best_of_all_openers():
    found = wordle.solve(words="original")
    assert (found.guess, found.total, found.proven, found.nodes > 12_972) == (
        "salet",
        7920,
        True,
        True,
    )


def test_the_host_loses_in_four():
    win = wordle.forced_win(words="original")
    assert (win.length, win.proven) == (4, True)
    game = wordle.play(words="original", adversarial=True)
    for word in win.guesses:
        game = game.guess(word)
    assert game.won


def test_results_do_not_depend_on_threads_and_nodes_repeat_on_one():
    one, again, many = (wordle.solve("crane:BBBBB", hard=True, jobs=n) for n in (1, 1, 4))
    assert one == again
    assert one.tree == many.tree


def test_a_time_limit_leaves_true_bounds(monkeypatch):
    progress = time_passes_at("Counting", 2e6, monkeypatch)
    found = wordle.solve(words="original", time_limit=1e6, progress=progress)
    assert (found.interrupted, found.proven) == (False, False)
    assert found.lower_bound < 7920 <= found.total


def test_ctrl_c_leaves_a_strategy_and_a_bound():
    found = wordle.solve(words="original", hard=True, progress=ctrl_c_at(r"^\w+: \d"))
    assert (found.interrupted, found.proven) == (True, False)
    assert found.lower_bound < 8122 <= found.total
