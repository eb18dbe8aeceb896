from typing import get_args

import pytest

from bestguess import InputError, hangman
from bestguess.common import choices


def words(advice):
    return [candidate.word for candidate in advice.candidates]


@pytest.mark.parametrize(
    "pattern", ["_a___a", ".A...A", "?a???a", "_ a _ _ _ a", "*a***a", "-a---a"]
)
def test_a_shown_letter_is_in_no_blank(pattern):
    advice = hangman.suggest(pattern, dictionary="banana cabana salina fajita samosa".split())
    assert words(advice) == ["fajita", "salina", "samosa"]


def test_other_ways_to_write_a_pattern():
    typed = ["3", "_ _  _ a", "c-t"]
    assert [hangman.assist(text).pattern for text in typed] == ["___", "__ _a", "c-t"]
    advice = hangman.suggest("c-t")
    assert (advice.solved, advice.candidates, "Write blanks as _" in advice.notices[0]) == (
        True,
        (),
        True,
    )


def test_duplicates_count_once(write):
    advice = hangman.suggest("c_t", dictionary=write("cat Cat CAT cot cut"))
    assert advice.remaining == 3
    assert {s.letter: s.hit_probability for s in advice.suggestions} == pytest.approx(
        dict.fromkeys("aou", 1 / 3)
    )


@pytest.mark.parametrize("strategy", get_args(choices.HangmanStrategy))
@pytest.mark.parametrize(
    ("pattern", "fits"), [("_o-_o", "so-so"), ("don'_", "don't"), ("_ce cre_m", "ice cream")]
)
def test_punctuation_is_never_suggested(pattern, fits, strategy):
    advice = hangman.suggest(pattern, strategy=strategy)
    assert fits in words(advice)
    assert advice.suggestions
    assert all(s.letter.isalpha() and s.letter not in pattern for s in advice.suggestions)


def test_a_dictionary_may_hold_hyphens():
    assert words(hangman.suggest("_i-_i", dictionary=["hi-fi", "wi-fi", "pizza"])) == [
        "hi-fi",
        "wi-fi",
    ]


def test_a_phrases_words_share_hits_and_misses():
    advice = hangman.suggest("ca_ _o_", "d", dictionary=["cab", "cat", "cot", "dog", "fog", "top"])
    assert words(advice) == ["cab fog", "cab top", "cat fog", "cat top"]
    assert advice.hit_probabilities["t"] == 0.75


def test_a_long_phrase_gets_estimates():
    advice = hangman.suggest("___ _____ _____ ___, _____!")
    assert (advice.remaining > 10**15, len(advice.candidates)) == (True, 1000)
    assert (advice.suggestions[0].letter, advice.suggestions[0].proven) == ("e", False)


def test_spellings_of_the_missed_letters():
    assert hangman.suggest("_a___a", "E, i s") == hangman.suggest("_a___a", "eis")


@pytest.mark.parametrize(
    ("pattern", "missed", "message"),
    [
        ("_a_", "ea", "A is both shown"),
        ("_" * 201, "", "limit of 200"),
        ("___", "e3", "'3'"),
        ("!", "", "not a pattern"),
    ],
)
def test_bad_positions(pattern, missed, message):
    with pytest.raises(InputError, match=message):
        hangman.suggest(pattern, missed)


@pytest.mark.parametrize("strategy", get_args(choices.HangmanStrategy))
def test_the_model_takes_over_when_no_word_fits(strategy):
    advice = hangman.suggest("blorfi_g", strategy=strategy)
    assert (advice.source, advice.remaining, advice.candidates) == ("model", 0, ())
    assert (advice.suggestions[0].letter, advice.suggestions[0].proven) == ("n", False)


def test_the_model_copes_with_the_longest_pattern_and_a_tiny_dictionary():
    assert hangman.suggest("_" * 200, dictionary=["ab"]).suggestions[0].letter in "ab"
    assert not hangman.suggest("x_", "ab", dictionary=["ab"]).suggestions


def test_the_other_priors():
    assert words(hangman.suggest("t_e", prior="frequency"))[0] == "the"
    assert len({c.probability for c in hangman.suggest("t_e", prior="uniform").candidates}) == 1


def test_advice_goes_on_after_the_last_life():
    advice = hangman.suggest("_a_", "eiou", lives=3)
    assert (advice.lives_left, advice.suggestions[0].win_probability) == (0, 0)


def test_the_assistant_keeps_the_game_consistent():
    start = hangman.assist("___ ___")
    played = start.hit("E", 3, 5).miss("s").show("t_e _et")
    assert (played.pattern, played.missed, played.undo().undo().undo()) == ("t_e _et", "s", start)
    for pattern, message in [
        ("t_e set", "S has been called"),
        ("t__ _et", "does not follow"),
        ("tee _et", "E has been"),
    ]:
        with pytest.raises(InputError, match=message):
            played.show(pattern)


def test_the_adversarial_host_dodges_but_never_cheats():
    game = hangman.play(dictionary=["bat", "cat", "hat", "mat"], adversarial=True, lives=4)
    for letter in "atbchm":
        game = game.call(letter)
    assert (game.won, game.missed, game.answer) == (True, "bch", "mat")


def test_hints_finish_a_seeded_game():
    game = hangman.play(seed=5, lives=20)
    while not game.over:
        game = game.call(game.hint())
    assert game.pattern == hangman.play(seed=5).answer


def test_a_dictionarys_encoding_can_be_named(write):
    path = write("кот\nкит".encode("cp866"))
    assert words(hangman.suggest("к_т", dictionary=path, encoding="cp866")) == ["кит", "кот"]
