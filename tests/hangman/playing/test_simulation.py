import random
from typing import get_args

import pytest
from oracles import random_words, shown

from bestguess import hangman
from bestguess.common import choices
from bestguess.words.bundled import bundled


def misses_by_advice(word, **options):
    called = ""
    while not set(word) <= set(called):
        missed = "".join(c for c in called if c not in word)
        called += (
            hangman.suggest(shown(word, called), missed, top=1, **options).suggestions[0].letter
        )
    return len(set(called) - set(word))


@pytest.mark.parametrize("strategy", get_args(choices.HangmanStrategy))
def test_simulation_plays_what_advice_says(strategy):
    draw = random.Random(4)
    words = random_words(draw, 12, 3, "abcdefg") + random_words(draw, 8, 4, "abcdefg")
    options = {"dictionary": words, "strategy": strategy, "lives": 2}
    result = hangman.simulate(**options)
    assert {game.word: game.misses for game in result.hardest} == {
        w: misses_by_advice(w, **options) for w in words
    }


def test_reference_tables(shared):
    tables = hangman.tables(dictionary=shared / "enable.txt")
    assert (tables.words, tables.presence_order) == (172_825, "esiarntolcdupmghbyfvkwzxqj")
    assert [round(tables.presence[c] / tables.words, 4) for c in "st"] == [0.6013, 0.4823]
    assert [tables.presence[c] for c in "jxz"] == [2463, 4594, 7028]
    assert (len(tables.no_vowel), len(tables.no_vowel_or_y), tables.text_order[:6]) == (
        121,
        20,
        "etaoin",
    )
    assert (
        "".join(tables.by_length[n].order[0] for n in range(1, 21)) == "aaaas" + "e" * 7 + "i" * 8
    )
    calls = [tables.by_length[n].first_hit for n in (2, 3, 4, 5, 6, 7, 8, 20)]
    assert calls == "aoeiumbh aeoiuyhbck aeoiuysbf seaoiuyh eaiousy eiaous eiaou ie".split()
    for length, absent in [(2, "cqvz"), (18, "j"), (20, "w")]:
        assert set(absent).isdisjoint(tables.by_length[length].order)


@pytest.mark.parametrize(("lives", "losses"), [(6, 10_638), (11, 770)])
def test_reference_greedy_play(shared, lives, losses):
    result = hangman.simulate(dictionary=shared / "enable.txt", strategy="greedy", lives=lives)
    assert (result.games, result.losses, result.misses) == (172_825, losses, 332_403)
    assert (result.hardest[0].word, result.hardest[0].misses) == ("zill", 19)


@pytest.mark.slow
def test_long_unknown_words_are_mostly_won():
    words = [word for word in bundled("english") if len(word) == 11]
    result = hangman.simulate(
        dictionary=[w for i, w in enumerate(words) if i % 200], targets=words[::200]
    )
    assert result.unknown == result.games
    assert result.losses < 0.25 * result.games


def test_a_word_with_an_unseen_letter_is_lost():
    assert hangman.simulate(dictionary=["ab", "ba"], targets=["az", "aab"]).by_length[2].losses == 1


def test_top_changes_only_how_much_is_shown():
    for pattern, missed in [("_e___", ""), ("_a___a", "es"), ("zq__x", ""), ("_ot _o_", "")]:
        lists = [hangman.suggest(pattern, missed, top=top).suggestions for top in (1, 3, 8)]
        assert lists == [lists[-1][:top] for top in (1, 3, 8)]


@pytest.mark.slow
def test_advice_hints_review_and_simulation_make_the_same_calls():
    secrets = ["beach", "roblux", "hot dog"]
    simulated = {game.word: game.misses for game in hangman.simulate(targets=secrets).hardest}
    for secret in secrets:
        game = hangman.play(secret=secret)
        while not game.over:
            advice = hangman.suggest(game.pattern, game.missed, top=2)
            assert game.hint() == advice.suggestions[0].letter
            game = game.call(advice.suggestions[0].letter)
        assert min(simulated[secret], 6) == len(game.missed)
        assert all(turn.best == turn.letter for turn in game.review().turns)
