"""What a proof's result says, shows and saves."""

import math

import pytest
from oracles import colours, is_legal, random_wordle, wordle_totals

from bestguess import InputError, hangman, wordle
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.proving.opener_table import _every_word, opener_report, shipped

TRAP = ["bound", "found", "hound", "mound", "pound"]


@pytest.mark.parametrize("prove", [wordle.solve, wordle.rank, wordle.forced_win])
def test_a_result_says_what_may_be_guessed(prove):
    alone, widened = prove(answers=TRAP), prove(answers=TRAP, guesses=["bumph"])
    assert (alone.guessable, alone.only_answers) == (5, True)
    assert (widened.guessable, widened.only_answers) == (6, False)


def test_every_guess_from_a_position_equals_brute_force():
    for seed in range(6000, 6080):
        options, mode = random_wordle(seed, 16)
        played, answer = options["guesses"][0], next(iter(options["answers"]))
        if played == answer:
            continue
        tiles, turns = colours(played, answer), options["max_guesses"] - 1
        left = {w: x for w, x in options["answers"].items() if colours(played, w) == tiles}
        words = {*options["answers"], *options["guesses"]}
        legal = [word for word in words if is_legal(word, played, tiles, mode)]
        totals = wordle_totals(left, legal, mode, turns) if turns else {}
        ranking = wordle.rank(None, rows=f"{played}:{tiles}", **options)
        assert {one.word: one.total or math.inf for one in ranking.openers} == totals, seed
        assert (ranking.proven, ranking.remaining) == (True, len(left)), seed


def test_a_weighted_result_shows_its_weights():
    weights = dict(zip(TRAP, (9, 5, 3, 2, 1), strict=True))
    found = wordle.solve(answers=weights)
    assert found.weighted_distribution == {1: 9, 2: 5, 3: 3, 4: 2, 5: 1}
    assert sum(record["weight"] * record["length"] for record in found.records()) == found.total
    even = wordle.solve(answers=TRAP)
    assert (even.weighted_distribution, "weight" in even.records()[0]) == (None, False)


def test_a_branch_is_drawn_as_wide_as_its_share():
    found = wordle.solve(answers={"bound": 1, "found": 3}, guesses=["bumph"], opener="bumph")
    axes = found.plot().axes[0]
    assert [bar.get_width() for bar in axes.patches] == pytest.approx([1, 0.75, 0.25])
    assert [text.get_text().split()[-1] for text in axes.texts] == ["BUMPH", "FOUND", "BOUND"]


@pytest.mark.parametrize(
    ("save", "name"),
    [
        (lambda path: wordle.solve(save_tree=path, progress=pytest.fail), "tree.png"),
        (lambda path: wordle.solve(certificate=path, progress=pytest.fail), "proof.tree"),
        (lambda path: hangman.solve(4, save_tree=path, progress=pytest.fail), "tree.txt"),
        (lambda path: wordle.solve(answers=TRAP).save_tree(path), "tree.csv"),
        (lambda path: hangman.solve(5, dictionary=TRAP).save_tree(path), "tree.svg"),
    ],
)
def test_a_suffix_of_another_format_is_refused_before_the_search(save, name, tmp_path):
    with pytest.raises(InputError, match=r"is saved as \.json"):
        save(tmp_path / name)
    assert not (tmp_path / name).exists()


def test_an_opener_is_ranked_among_all_words():
    best, adieu = (opener_report(word, lambda *_: None) for word in ("tarse", "ADIEU"))
    assert best.verdict == "TARSE is the best opener of all 14,855 words."
    assert opener_report("salet", lambda *_: None).measures["total"].rank == 2
    assert adieu.verdict.startswith("ADIEU is a weak opener")
    assert 1000 < adieu.measures["total"].rank < adieu.measures["total"].of == 14_855


def test_the_two_shipped_tables_agree():
    game = load_game("nyt-2309")
    for name, values in _every_word(game).items():
        stored = [row[name] for row in shipped().values()]
        assert [values[game.index[word]] for word in shipped()] == pytest.approx(stored), name
