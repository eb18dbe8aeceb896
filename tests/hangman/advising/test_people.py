"""Advice against a person: the picked prior, phrases, categories and honest odds."""

import json

import pytest

from bestguess import InputError, hangman
from bestguess.hangman.core.loading import load_dictionary
from bestguess.words.bundled import labelled_groups
from bestguess.words.rude import rude_among
from bestguess.words.spelling import Spelling


def words(pattern, missed="", **options):
    return [c.word for c in hangman.suggest(pattern, missed, top=1, **options).candidates]


def test_people_pick_things_and_not_function_words():
    short = words("___")
    assert max(map(short.index, ("cat", "dog", "sun"))) < 60 < min(map(short.index, ("the", "and")))
    assert words("_o_da_")[0] == "monday"
    assert (
        words("ca_e", "v", dictionary="everyday").count("cafe")
        == words("p_nata").count("pinata")
        == 1
    )
    assert min(load_dictionary().weights) > 0


def test_each_command_has_its_default(write, monkeypatch):
    advice, by_frequency = hangman.suggest("_o_da_"), hangman.suggest("_o_da_", prior="frequency")
    assert [(a.word_list, a.prior) for a in (advice, by_frequency)] == [
        ("everyday", "picked"),
        ("english", "frequency"),
    ]
    assert hangman.solve(20).word_list == "english"
    assert load_dictionary(dictionary="enable").prior == "uniform"
    monkeypatch.chdir(write("cat", "enable").parent)
    assert words("___", dictionary="enable") == ["cat"]


def test_odds_allow_for_a_word_in_no_list(cli, write):
    advice = hangman.suggest("pengu_n", "aostr")
    assert (
        0
        < advice.unlisted_probability
        == pytest.approx(1 - advice.suggestions[0].win_probability, abs=0.05)
    )
    assert (advice.suggestions[0].proven, advice.guess) == (True, "penguin")
    assert not any(claim in cli("hangman suggest pengu_n").out for claim in ("100%", "proven"))
    assert "100%" in cli("hangman suggest pengu_n --dictionary", write("penguin")).out
    obscure = hangman.suggest("ho_dah", "w")
    assert (obscure.remaining, obscure.guess, obscure.unlisted_probability > 0.05) == (
        1,
        None,
        True,
    )
    assert hangman.suggest("zq____", "ae").suggestions[0].win_probability < 0.5


def test_known_phrases_lead_and_free_ones_follow():
    found = words("_ot _o_")
    assert (found[0], "not for" in found[:20], "pot box" in found) == ("hot dog", False, True)
    assert (words("3 5")[0], words("_o_a_ _ea_!")[0]) == ("ice cream", "polar bear!")
    assert hangman.assist("3,5").pattern == "___ _____"
    assert "leave it out" in hangman.suggest("wh_ _re y_u?").notices[0]


@pytest.mark.parametrize(
    "content", ["paper boat\ngreen tea\notter", json.dumps(["paper boat", "Green tea!", "otter"])]
)
def test_a_lists_phrases_stay_whole(write, content):
    assert words("_____ ___", dictionary=write(content)) == ["green tea"]
    assert load_dictionary(dictionary=write(content)).words == ["green tea", "otter", "paper boat"]


def test_lines_can_be_split(write):
    path = write("paper boat\ngreen tea\notter")
    assert "--split-lines" in hangman.suggest("5", dictionary=path).notices[0]
    assert words("5", dictionary=path, split_lines=True) == ["green", "otter", "paper"]
    assert len(load_dictionary(dictionary=write("a b c d e\nf g")).words) == 7


@pytest.mark.parametrize("category", labelled_groups("categories"))
def test_a_categorys_words_are_nearly_all_won(category):
    result = hangman.simulate(category=category)
    assert result.games >= 40
    assert result.losses <= 0.03 * result.games
    assert not rude_among(labelled_groups("categories")[category], Spelling())


def test_categories_are_no_dead_end():
    assert set(words("_a_", category="Animals")) == {"cat", "bat", "rat", "yak"}
    outside = hangman.suggest("narwha_", category="animals")
    assert (outside.candidates[0].word, "any word" in outside.notices[0]) == ("narwhal", True)
    own = {"pets": ["otter", "mouse"], "food": ["bread"]}
    assert words("5", dictionary=own, category="pets") == ["mouse", "otter"]
    with pytest.raises(InputError, match="no category 'toys'; try pets, food"):
        words("5", dictionary=own, category="toys")


def test_endings_read_as_endings(cli):
    assert "you won" in cli("hangman suggest", "purple narwhalz").out
    lost = cli("hangman suggest _a_ --missed e --lives 1")
    assert ("you lost" in lost.out, "1 life gone" in lost.err, "Win" in lost.out) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(("pattern", "missed"), [("_a___a", "es"), ("___e_", ""), ("_i___", "ea")])
def test_ordinary_calls_do_not_make_an_unlisted_word_likely(pattern, missed):
    advice = hangman.suggest(pattern, missed, strategy="greedy")
    assert 0.01 < advice.unlisted_probability < 0.12


def test_a_review_has_the_odds_that_advice_gave():
    state = hangman.assist("6")
    for turn in hangman.review("qwerzy", "eatrswzqy").turns:
        assert 0 < turn.hit_probability == state.advice().hit_probabilities[turn.letter] < 1
        assert turn.skill > 0
        state = state.show(turn.pattern) if turn.hit else state.miss(turn.letter)


@pytest.mark.parametrize(
    ("pattern", "missed"), [("f_ck", "aeio"), ("ho_dah", "w"), ("qu_z", ""), ("ice cre_m", "")]
)
def test_the_last_letter_wins_at_least_as_often_as_it_hits(pattern, missed):
    advice = hangman.suggest(pattern, missed)
    assert all(s.hit_probability <= s.win_probability + 1e-9 < 1 for s in advice.suggestions)
    assert sum(advice.hit_probabilities.values()) == pytest.approx(1, abs=0.01)


@pytest.mark.slow
def test_names_are_candidates_and_are_never_dealt():
    played = hangman.simulate(targets=["pikachu", "minecraft", "roblox"])
    assert (played.losses, played.results[0].word) == (0, "minecraft")
    assert hangman.simulate(targets=["pikachu"], dictionary="english", strategy="greedy").unknown
    assert "pikachu" not in hangman.play(length=7, rude=True)._deck
    assert "pornhub" not in [c.word for c in hangman.suggest("po_nhub", rude=True).candidates]


@pytest.mark.slow
def test_a_class_list_is_ranked_by_a_guesser_who_does_not_know_it():
    ranked = hangman.hardest(targets=["rhythm", "elephant", "ice cream"]).words
    assert (len(ranked), ranked[0].word, ranked[0].misses > 2) == (3, "rhythm", True)


@pytest.mark.parametrize(
    ("pattern", "likeliest"),
    [
        ("_-ray", "x-ray"),
        ("_-shir_", "t-shirt"),
        ("well-_n_wn", "well-known"),
        ("_other-in-law", "mother-in-law"),
        ("_-ray _ision", "x-ray vision"),
    ],
)
def test_known_hyphenated_words_lead(pattern, likeliest):
    assert words(pattern)[0] == likeliest


def test_any_two_words_may_be_hyphenated():
    found = words("___-free")
    assert {"tax-free", "nut-free", "cat-free"} <= set(found)
    assert found.index("tax-free") < found.index("cat-free")
