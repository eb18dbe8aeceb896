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


def test_long_unknown_words_are_mostly_won():
    words = [word for word in bundled("english") if len(word) == 11]
    result = hangman.simulate(
        dictionary=[w for i, w in enumerate(words) if i % 200], targets=words[::200]
    )
    assert result.unknown == result.games
    assert result.losses < 0.25 * result.games


def test_a_word_with_an_unseen_letter_is_lost():
    assert hangman.simulate(dictionary=["ab", "ba"], targets=["az", "aab"]).by_length[2].losses == 1
