import math
import random
from collections import Counter
from itertools import combinations

import highspy
import pytest
from oracles import colours, partition, random_words, wordle_totals

from bestguess import InputError, wordle
from bestguess.wordle.core.loading import load_game
from bestguess.words.bundled import bundled
from bestguess.words.frequency import frequencies, zipf
from bestguess.words.spelling import Spelling

NORVIG = {"words": "original", "frequencies": "norvig"}


def small_corpus(seed):
    draw = random.Random(seed)
    words = random_words(draw, draw.randint(8, 34), draw.choice([2, 3]), "abcdefghij")
    return {word: draw.randint(2, 10_000) for word in words}, draw.randint(1, 3), draw


def groups_of(words, answers):
    return partition(
        answers, lambda answer: tuple(colours(word, answer) for word in words)
    ).values()


def always_wins(words, answers, cap):
    turns = cap - len(words)
    return all(
        min(wordle_totals(dict.fromkeys(g, 1), answers, cap=turns).values()) < math.inf
        for g in groups_of(words, answers)
    )


@pytest.mark.parametrize("objective", ["frequency", "log-frequency"])
def test_the_program_equals_brute_force(objective):
    worth, outcomes = math.log if objective == "log-frequency" else float, set()
    for seed in range(40):
        corpus, count, _ = small_corpus(seed)
        letters = Counter("".join(corpus))
        kept = sorted(letters, key=lambda c: (-letters[c], c))[: count * len(min(corpus))]
        sets = list(combinations(corpus, count))
        values = [
            sum(worth(corpus[w]) for w in s) for s in sets if sorted("".join(s)) == sorted(kept)
        ]
        result = wordle.openers(
            count, top=3, objective=objective, answers=list(corpus), frequencies=corpus
        )
        outcomes.add(result.found)
        if values:
            assert [s.value for s in result.sets] == pytest.approx(sorted(values)[::-1][:3]), seed
            assert all(s.proven for s in result.sets), seed
        else:
            assert result.sets[0].groups == max(len(groups_of(s, corpus)) for s in sets), seed
            assert (result.status, result.notices[0][:18]) == (
                "infeasible",
                "No such set exists",
            ), seed
    assert outcomes == {True, False}


def test_identify_equals_brute_force():
    for seed in range(80):
        corpus, count, draw = small_corpus(seed)
        words, cap, letter = list(corpus), count + draw.randint(1, 2), draw.choice(["", "a"])
        required, sure = draw.sample(words, draw.randint(0, 1)), seed % 4 == 0 and count < 3
        sets = [
            s
            for s in combinations(words, count)
            if set(required) <= set(s) and letter in "".join(s)
        ]
        best = sorted(
            (len(groups_of(s, words)) for s in sets if not sure or always_wins(s, words, cap)),
            reverse=True,
        )
        result = wordle.openers(
            count,
            top=2,
            objective="identify",
            answers=words,
            frequencies=corpus,
            max_guesses=cap,
            require=required,
            require_letters=letter,
            always_win=sure,
            jobs=1 + seed % 2,
        )
        assert [s.groups for s in result.sets if result.found] == best[:2], seed
        for found in result.sets:
            assert found.proven == result.found, seed
            assert found.always_wins == always_wins(found.words, words, cap), seed


def test_identify_on_groups_too_large_to_compare_in_pairs():
    words = random_words(random.Random(0), 400, 4, "abcdefghijkl")
    guesses = words[:70]
    best = max(len(groups_of(pair, words)) for pair in combinations(guesses, 2))
    result = wordle.openers(
        2, objective="identify", answers=words, ban=words[70:], frequencies=words
    )
    assert (result.sets[0].groups, result.sets[0].proven) == (best, True)


def test_the_steps_on_norvigs_counts():
    model = wordle.OpenerModel(any_word=True, **NORVIG)
    counts, words = model.count_letters(), list(model.filter_words().items())
    assert (counts["a"], counts["e"], counts["q"], sum(counts.values())) == (
        21_942,
        18_907,
        420,
        39_933 * 5,
    )
    assert (model.rare_letters(), len(words)) == ("vwzjxq", 17_826)
    assert (words[:2], words[-1]) == (
        [("about", 1_226_734_006), ("other", 978_481_319)],
        ("igole", 12_711),
    )
    assert len(wordle.OpenerModel(**NORVIG).filter_words()) == 4115
    assert model.solve() == ("black", "young", "depth", "firms")


@pytest.mark.parametrize(
    ("any_word", "objective", "words", "value"),
    [
        (True, "frequency", "about links hefyd mrcgp", 1_567_056_291),
        (False, "frequency", "other black funds gimpy", 1_278_939_737),
        (False, "log-frequency", "black young depth firms", 72.3777),
    ],
)
def test_reference_optima(any_word, objective, words, value):
    result = wordle.openers(objective=objective, any_word=any_word, **NORVIG)
    assert (" ".join(result.sets[0].words), round(result.sets[0].value, 4)) == (words, value)
    assert (result.status, result.gap, result.sets[0].proven) == ("optimal", 0, True)


def test_reference_sets():
    sets = [
        "cling,jumpy,shark,towed",
        "black young depth firms",
        "handy swift glove crump",
        "budge comfy print shawl",
        "chump flint borde gawsy",
        "combo fatty grrrl spuds venge whilk",
    ]
    cling, black, handy, budge, chump, combo = wordle.openers(evaluate=sets, **NORVIG).sets
    assert [(s.groups, s.identified, s.largest_group) for s in (cling, black, handy, budge)] == [
        (2170, 2043, 4),
        (2196, 2094, 5),
        (2232, 2151, 3),
        (2243, 2178, 4),
    ]
    assert (cling.letters_missed, round(cling.coverage, 4), round(black.coverage, 4)) == (
        "bfqvxz",
        0.9271,
        0.9488,
    )
    assert (
        " ".join(black.hardest)
        == "civic jazzy jewel level mamma queue tweet twixt verve vivid weave woozy"
    )
    assert (handy.always_wins, budge.always_wins, chump.groups, combo.identified) == (
        True,
        True,
        2257,
        2315,
    )


@pytest.mark.slow
def test_familiar_words_that_always_win():
    answers = bundled("original-answers")[::6]
    (found,) = wordle.openers(
        objective="identify",
        min_zipf=4.3,
        always_win=True,
        crib=True,
        words="original",
        answers=answers,
        count=3,
        max_guesses=5,
    ).sets
    assert found.crib
    assert (found.always_wins, found.proven) == (True, False)
    assert zipf(frequencies(found.words, Spelling())).min() >= 4.3
    assert len(found.crib) == found.groups - found.identified
    for line in found.crib:
        assert len({colours(line.play, answer) for answer in line.answers}) == len(line.answers)


def test_a_favourite_word_gets_familiar_partners_and_their_cost():
    result = wordle.openers(2, require="stare")
    (found,), game = result.sets, load_game("nyt-2309")
    assert (result.found, result.partners, found.words[0]) == (True, found, "stare")
    assert result.status == "partners"
    assert "No such set" not in result.notices[0]
    assert "no allowed word can hold each of the letters IONLU" in result.notices[0]
    assert game.familiar[game.index[found.words[1]]]
    assert found.identified > 540
    assert found.mean_guesses == wordle.solve(opener=found.words).mean
    assert result.free_play == pytest.approx(7883 / 2309)


def test_wishes_are_met():
    (found,) = wordle.openers(
        3, require="crane", ban="moist", require_letters="w", ban_letters="D"
    ).sets
    assert found.words[0] == "crane"
    assert (
        "w" in found.letters_covered,
        "d" in found.letters_covered,
        len(found.letters_covered),
    ) == (True, False, 15)


def test_the_exported_program_solves_to_the_same_value(tmp_path):
    result = wordle.openers(2, save_model=tmp_path / "model.lp", **NORVIG)
    highs = highspy.Highs()
    highs.silent()
    highs.readModel(str(tmp_path / "model.lp"))
    highs.run()
    assert highs.getObjectiveValue() == pytest.approx(result.sets[0].value)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"count": 6}, "from 1 to 5"),
        ({"require": "crane", "ban_letters": "c"}, "its C is banned"),
        ({"count": 1, "require": "crane,moist"}, "do not fit"),
        ({"save_model": "model.png"}, "must end in .lp"),
        ({"hard": True}, "hard mode forbids"),
        ({"evaluate": "crane,cat"}, "'cat' has 3 letters"),
    ],
)
def test_impossible_wishes(options, message):
    with pytest.raises(InputError, match=message):
        wordle.openers(**options)
