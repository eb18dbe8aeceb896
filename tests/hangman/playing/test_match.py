import math
from statistics import fmean

import pytest
from oracles import hangman_costs

from bestguess import InputError, hangman
from bestguess.words.bundled import labelled_groups
from bestguess.words.frequency import frequencies
from bestguess.words.lexicon import look_up
from bestguess.words.spelling import Spelling

LIST = ["bat", "cat", "cot", "dog", "hat", "hog"]


def dealt(count, **options):
    games = [hangman.play(seed=1, **options)]
    while len(games) < count:
        games.append(games[-1].next())
    return [game.answer for game in games]


def test_dealt_words_are_known_and_follow_the_level():
    easy, hard = dealt(60, level="easy"), dealt(60, level="hard")
    assert look_up(easy + hard, Spelling()).familiar.mean() > 0.9
    assert fmean(map(math.log, frequencies(easy, Spelling()))) > 1 + fmean(
        map(math.log, frequencies(hard, Spelling()))
    )
    assert set(dealt(20, category="food")) <= set(labelled_groups("categories")["food"])


def test_a_class_list_is_dealt_without_repeats():
    assert sorted(dealt(6, dictionary=LIST)) == LIST
    with pytest.raises(InputError, match="every word has been dealt"):
        dealt(7, dictionary=LIST)


def test_the_whole_secret_can_be_guessed():
    game = hangman.play(secret="Ice cream!", lives=2).call("e")
    assert game.pattern == "__e __e__!"
    wrong = game.guess("ice dream")
    assert (wrong.lives_left, wrong.over, wrong.call("z").over) == (1, False, True)
    won = wrong.guess("ICECREAM")
    assert (won.won, won.lives_left, won.review().won) == (True, 1, True)
    with pytest.raises(InputError, match="as long as the secret"):
        game.guess("ice")


def test_review_equals_the_oracle():
    costs = hangman_costs(dict.fromkeys(LIST, 1), 2, tuple)
    fewest = min(costs.values())
    for letter, (losses, misses) in costs.items():
        (turn,) = hangman.review("cat", letter, dictionary=LIST, lives=2).turns
        lost = max(misses - fewest[1], 0) / 6
        assert (turn.hit, costs[turn.best]) == (letter in "cat", fewest)
        assert turn.skill == pytest.approx(max(1 - lost, 0) * (6 - losses) / (6 - fewest[0]))
        lucks = [hangman.review(word, letter, dictionary=LIST).turns[0].luck for word in LIST]
        assert fmean(lucks) == pytest.approx(0.5)


def test_review_of_wins_losses_and_unknown_words():
    assert hangman.review("cat", "t, a, c", dictionary=LIST).won
    lost = hangman.review("blorf", "e a z o", lives=2)
    assert (lost.won, len(lost.turns), "had ended" in lost.notices[0]) == (False, 2, True)
    with pytest.raises(InputError, match="called already"):
        hangman.review("cat", "tt")


def test_the_hardest_words_are_those_that_simulation_finds():
    found = hangman.hardest(3, top=2, dictionary=LIST)
    assert found.words == hangman.simulate(dictionary=LIST).hardest[:2]


def test_english_deals_only_what_a_teacher_would_set():
    dealt = {word for level in ("easy", "hard") for word in hangman.play(level=level)._deck}
    assert len(dealt) > 1500
    assert dealt.isdisjoint({"stripper", "cocaine", "abortion", "vodka", "murder"})
    assert hangman.play(dictionary=["cocaine"]).answer == "cocaine"


@pytest.mark.parametrize("secret", ["Toy Story 4", "Yay!", "rock 'n' roll", "why?"])
def test_a_secret_shows_its_digits_and_punctuation(secret):
    match = hangman.play(secret=secret, lives=30)
    assert match.pattern == "".join("_" if c.isalpha() else c for c in secret)
    while not match.over:
        match = match.call(match.hint())
    assert match.won
    assert len(match.review().turns) == len(match.calls)


def test_a_word_guessed_in_vain_is_left_out():
    advice = hangman.suggest("_at", dictionary=["bat", "cat"], exclude="CAT")
    assert [candidate.word for candidate in advice.candidates] == ["bat"]


@pytest.mark.parametrize(
    "options",
    [
        {"dictionary": ["otter", "bread", "olive"]},
        {"dictionary": {"pets": ["cat", "dog"], "food": ["jam"]}, "category": "pets"},
        {"dictionary": ["кот", "дом", "мак"]},
        {"category": "animals"},
        {"secret": "Café"},
    ],
)
def test_a_game_that_follows_the_hints_is_reviewed_as_perfect(options):
    game = hangman.play(seed=1, lives=3, **options)
    while not game.over:
        game = game.call(game.hint())
    assert {(turn.best == turn.letter, turn.skill) for turn in game.review().turns} == {(True, 1)}


def test_hints_and_the_review_do_not_know_the_class_list():
    game = hangman.play(dictionary=["jazzy"]).call("a").call("y")
    assert game.hint() == hangman.suggest("_a__y", top=1).suggestions[0].letter != "z"
    assert game.review().word_list == "everyday"


def test_hints_and_the_review_remember_a_wrong_guess():
    game = hangman.play(secret="sat", category="animals").call("a").call("t")
    for word in ("cat", "rat"):
        game = game.guess(word)
    assert game.hint() == game.call("b").review().turns[-1].best == "b"


@pytest.mark.parametrize(
    ("options", "keys", "shown"),
    [
        ({"secret": "Pokémon"}, "pokemn", "pokémon"),
        ({"secret": "cafe\u0301"}, "cafÉ", "café"),
        ({"dictionary": ["piñata"]}, "pinat", "piñata"),
        ({"secret": "cœur"}, "coeur", "coeur"),
        ({"secret": "größe"}, "große", "größe"),
        ({"secret": "ñandú", "lang": "es"}, "ñandu", "ñandú"),
        ({"secret": "café", "accents": "keep"}, "café", "café"),
    ],
)
def test_a_key_stands_for_its_accented_forms(options, keys, shown):
    game = hangman.play(**options)
    for key in keys:
        assert not game.over
        game = game.call(key)
    assert (game.won, game.pattern, game.missed) == (True, shown, "")
    assert set(game.calls) <= set(game.alphabet)


def test_a_languages_own_letters_need_their_own_keys():
    game = hangman.play(dictionary=["año"], lang="es").call("n")
    assert (game.missed, game.alphabet) == ("n", "abcdefghijklmnopqrstuvwxyzñ")


def test_accents_are_optional_in_a_guess_a_review_and_advice():
    won = hangman.play(secret="café").guess("CAFE")
    assert (won.pattern, won.lives_left) == ("café", 6)
    assert hangman.review("café", "fcae", dictionary=["cafe"]).won
    assert hangman.suggest("c_fé", dictionary=["cafe"]).guess == "cafe"
    assert hangman.suggest("c_fé", dictionary=["cafe", "café"]).guess == "café"


def test_a_win_without_a_letter_can_be_reviewed():
    review = hangman.play(secret="otter").guess("otter").review()
    assert (review.won, review.turns, review.skill) == (True, (), None)
    assert "won" in str(review)
