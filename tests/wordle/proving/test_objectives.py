"""Wins, pairs, traps and the table of measures, against brute force."""

import json
import math
import os
import random
from itertools import combinations

import pytest
from oracles import (
    colours,
    is_legal,
    pair_total,
    random_weights,
    random_wordle,
    random_words,
    wordle_totals,
)

from bestguess import InputError, wordle
from bestguess.wordle.proving.opener_table import shipped
from bestguess.wordle.search import root, searcher

SEEDS = int(os.environ.get("SEEDS", 90))


def losses_of(options, mode, **more):
    cap = options["max_guesses"]
    return wordle_totals(options["answers"], options["guesses"], mode, cap, **more)


def test_most_wins_and_the_least_total_among_equals(tmp_path):
    lossy = 0
    for seed in range(SEEDS):
        options, mode = random_wordle(seed, 14)
        options["max_guesses"] = 1 + seed % 4
        losses, weight = (
            losses_of(options, mode, guess_cost=0, penalty=1),
            sum(options["answers"].values()),
        )
        both = losses_of(options, mode, penalty=10**9)
        opener = sorted(losses)[seed % len(losses)] if seed % 3 == 0 else None
        lost, total = divmod(both[opener] if opener else min(both.values()), 10**9)
        path = tmp_path / "tree.json"
        found = wordle.solve(
            objective="wins", opener=opener, save_tree=path, jobs=1 + seed % 2, **options
        )
        assert (found.wins, found.most_wins, found.proven) == (weight - lost,) * 2 + (True,), seed
        assert found.total == total if found.least_total else found.total >= total, seed
        assert found.least_total or weight > 1000, seed
        verdict = wordle.verify(path)
        assert (verdict.valid, verdict.wins, verdict.total) == (True, found.wins, found.total), seed
        ranked = wordle.rank(None if seed % 2 else 3, objective="wins", **options)
        best = sorted(losses, key=lambda word: (losses[word], word))[: None if seed % 2 else 3]
        assert [(o.word, o.wins) for o in ranked.openers] == [(w, weight - losses[w]) for w in best]
        lossy += lost > 0
    assert lossy > SEEDS / 4


def test_a_tree_may_lose_only_what_it_claims(tmp_path):
    path, trap = tmp_path / "tree.json", "bound found hound mound".split()
    wordle.solve(answers=trap, max_guesses=2, objective="wins", save_tree=path)
    assert (wordle.verify(path).wins, wordle.verify(path).losses) == (2, 2)
    saved = json.loads(path.read_text())
    for change in ({"wins": 3}, {"wins": None}, {"max_guesses": 3}):
        path.write_text(json.dumps(saved | change))
        assert not wordle.verify(path).valid, change
    with pytest.raises(InputError, match="cannot record lost games"):
        wordle.solve(answers=trap, objective="wins", save_tree=tmp_path / "a.tree")


@pytest.mark.parametrize("objective", ["total", "wins"])
@pytest.mark.slow
def test_batches_and_shared_sets_change_no_result(objective, monkeypatch):
    def ranked(seed):
        draw = random.Random(seed)
        words = random_words(draw, 260, 3 + seed % 2 * 3, "abcdefghijklmnop"[: 16 - seed % 2 * 9])
        answers = random_weights(draw, words[::2])
        options = {"answers": answers, "guesses": words, "max_guesses": 3 + seed % 3}
        return wordle.rank(2, objective=objective, hard=seed % 5 == 0, **options).openers

    seeds = range(SEEDS // 15)
    monkeypatch.setattr(root, "_SHARING_GUESSES", 10**6)
    plain = list(map(ranked, seeds))
    monkeypatch.setattr(root, "_SHARING_GUESSES", 1)
    monkeypatch.setattr(searcher, "_LARGE_PAIRS", 0)
    assert list(map(ranked, seeds)) == plain


def test_pairs(tmp_path):
    for seed in range(SEEDS // 2):
        options, _ = random_wordle(seed, 9)
        options |= {"hard": False, "strict": False, "max_guesses": 2 + seed % 4}
        weights, cap = options["answers"], options["max_guesses"]
        words = sorted({*weights, *options["guesses"]})
        require = words[seed % len(words)] if seed % 2 else None
        totals = {
            frozenset(pair): min(pair_total(*p, weights, words, cap) for p in (pair, pair[::-1]))
            for pair in combinations(words, 2)
            if require in (None, *pair)
        }
        saved = {"checkpoint": tmp_path / f"{seed}.jsonl"} if seed % 5 == 0 else {}
        for top in (1, 4) if saved else (4,):
            found = wordle.rank(top, pairs=True, require=require, **options, **saved)
        pairs = [o.word.split(",") for o in found.openers]
        best = sorted(total for total in totals.values() if total < math.inf)[:4]
        assert ([o.total for o in found.openers], found.proven) == (best, True), seed
        assert [pair_total(*pair, weights, words, cap) for pair in pairs] == best, seed
        assert len(set(map(frozenset, pairs))) == len(pairs), seed


def test_a_trap_cannot_be_won_and_has_no_word_to_spare():
    traps = 0
    for seed in range(SEEDS):
        options, mode = random_wordle(seed, 14)
        options["max_guesses"] = cap = 2 + seed % 3
        opener, words = options["guesses"][0], {*options["answers"], *options["guesses"]}
        found = wordle.solve(opener=opener, **options)
        assert (found.trap is None) == (losses_of(options, mode)[opener] < math.inf), seed
        if trap := found.trap:
            tiles = colours(opener, trap.words[0])
            assert {f"{opener}:{colours(opener, word)}" for word in trap.words} == set(trap.rows)
            legal = [word for word in words if is_legal(word, opener, tiles, mode)]
            for spare in (None, *trap.words):
                rest = {word: 1 for word in trap.words if word != spare}
                least = min(wordle_totals(rest, legal, mode, cap - 1).values()) if rest else 0
                assert (least == math.inf) == (spare is None), seed
            traps += 1
    assert traps > SEEDS / 5


def test_measures(cli, write, tmp_path):
    options, _ = random_wordle(5, 30)
    weights, guesses = options["answers"], options["guesses"]
    rows = wordle.rank(openers=guesses, measures=True, answers=weights, guesses=guesses).openers
    assert sorted(row.word for row in rows) == guesses
    for name, rules in {
        **{f"wins_in_{cap}": {"cap": cap, "guess_cost": 0, "penalty": 1} for cap in (2, 3, 4)},
        "total": {},
        "hard_total": {"mode": "hard"},
    }.items():
        costs = wordle_totals(weights, guesses, **rules)
        for row in rows:
            cost = sum(weights.values()) - costs[row.word] if "cap" in rules else costs[row.word]
            assert (getattr(row, name) or math.inf, row.unproven) == (cost or math.inf, ())
    stopped = wordle.rank(openers=["crane"], measures=True, time_limit=1e-6).openers[0]
    assert (len(stopped.unproven), stopped.proven, stopped.largest) == (5, False, 263)
    listed = write("bound found hound bumph")
    assert (
        "All proven"
        in cli("wordle rank --measures --answers", listed, "--plot", tmp_path / "a.png").out
    )


@pytest.mark.slow
def test_the_shipped_table_is_what_the_search_gives():
    row, table = wordle.rank(openers=["trace"], measures=True).openers[0], shipped()["trace"]
    assert table == pytest.approx({name: getattr(row, name) for name in table} | {"unproven": ""})


@pytest.mark.parametrize(("opener", "wins"), [("trace", 1388), ("salet", 1369), ("adieu", 1074)])
def test_published_wins_in_three(opener, wins):
    found = wordle.rank(openers=[opener], words="original", max_guesses=3, objective="wins")
    assert (found.openers[0].wins, found.proven) == (wins, True)


@pytest.mark.parametrize("opener", [None, "ab", "ab,cd"])
def test_solve_resumes_from_a_checkpoint(opener, tmp_path):
    words = [a + b for a in "abcdefg" for b in "abcdefg"][1:40]
    options = {"answers": words, "opener": opener, "max_guesses": 8, "checkpoint": tmp_path / "c"}
    first, again = (wordle.solve(jobs=1, **options) for _ in range(2))
    assert (again.total, again.proven, wordle.verify(again).valid) == (first.total, True, True)
    assert again.nodes < first.nodes
    with pytest.raises(InputError, match="other lists or rules"):
        wordle.solve(objective="wins", **options)
