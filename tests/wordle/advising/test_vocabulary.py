import math
import random

import pytest
from oracles import colours, wordle_totals

from bestguess import InputError, wordle
from bestguess.wordle.core.loading import load_game
from bestguess.words.bundled import bundled

GAME = load_game()
FAMILIAR = {word for word, known in zip(GAME.words, GAME.familiar, strict=True) if known}
KNOWN = FAMILIAR | set(bundled("nyt-answers"))


def candidates(advice):
    return [candidate.word for candidate in advice.candidates]


@pytest.mark.parametrize("row", ["", "adieu:BBBBB", "stare:BYBBB", "fuzzy:BBBBB"])
def test_advice_names_known_words(row):
    advice = wordle.suggest(row)
    assert advice.vocabulary == "familiar"
    assert KNOWN.issuperset(s.word for s in advice.suggestions)


def test_the_vocabulary_is_named_and_is_part_of_the_caches_key():
    every = wordle.suggest("adieu:BBBBB", vocabulary="all")
    assert (every.vocabulary, KNOWN.issuperset(s.word for s in every.suggestions)) == ("all", False)
    first = [
        wordle.suggest(words="original", strategy="entropy", vocabulary=v).suggestions[0].word
        for v in (None, "familiar")
    ]
    assert first == ["soare", "raise"]


def test_an_obscure_answer_is_no_dead_end():
    for answer in random.Random(2).sample(sorted(set(GAME.words) - KNOWN), 10):
        assistant = wordle.assist(top=1, hard=True)
        while not (advice := assistant.advice()).solved:
            assistant = assistant.add(colours(advice.suggestions[0].word, answer))
        assert assistant.rows[-1].startswith(answer)


def test_a_proof_is_relative_to_its_vocabulary():
    answers = ["bound", "found", "hound", "mound", "pound"]
    guesses = ["bumph", "thumb", "champ"]
    for vocabulary, allowed in ((None, guesses), ("familiar", guesses[1:])):
        least = min(wordle_totals(dict.fromkeys(answers, 1), allowed).values())
        options = {"answers": answers, "guesses": guesses, "vocabulary": vocabulary}
        found = wordle.solve(**options)
        assert (found.total, found.proven, found.vocabulary) == (least, True, vocabulary or "all")
        assert wordle.rank(1, **options).openers[0].total == least
    assert least > 10


def test_a_better_word_than_the_engines_is_never_marked_down():
    trap = {"answers": ["bound", "found", "hound", "mound", "pound"], "words": "nyt"}
    turn = wordle.review("bumph mound", vocabulary="familiar", **trap).turns[0]
    assert (turn.best in KNOWN, turn.skill, turn.guesses_lost) == (True, 1, 0)
    assert "even better" in turn.remark


def test_real_words_outrank_names():
    weights = dict(zip(GAME.words, GAME.weights, strict=True))
    assert min(weights["snafu"], weights["gofer"]) > 20 * max(
        map(weights.get, ("tilly", "kirby", "doris"))
    )


def test_an_excluded_word_is_neither_advised_nor_the_answer():
    usual = wordle.suggest("crane:BYBBB")
    gone = [usual.suggestions[0].word, "vigor"]
    advice = wordle.suggest("crane:BYBBB", exclude=",".join(gone))
    assert advice.remaining == usual.remaining - 1
    assert set(gone).isdisjoint(candidates(advice) + [s.word for s in advice.suggestions])


def test_clues_filter_and_use_no_turn():
    advice = wordle.suggest(known="_a_a_", has="rt", lacks="xyz")
    expected = [
        w for w in GAME.words if w[1] == w[3] == "a" and {*"rt"} <= {*w} and not {*"xyz"} & {*w}
    ]
    assert (sorted(candidates(advice)), advice.turns_left) == (expected, 6)
    assert math.fsum(c.probability for c in advice.candidates) == pytest.approx(1)
    assert candidates(wordle.suggest("crane:BBBBY", has="eee", words="original")) == []
    assert candidates(wordle.suggest("crane:BBBBG", has="eee", words="original"))[0] == "geese"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"known": "_a_"}, "3 squares"),
        ({"has": "r", "lacks": "r"}, "R is both"),
        ({"has": "3"}, "not a letter"),
    ],
)
def test_bad_clues(options, message):
    with pytest.raises(InputError, match=message):
        wordle.suggest(**options)


def test_clues_that_no_word_fits(cli):
    assert (cli("wordle suggest --known zzzzq").code, cli("wordle solve --known zzzzq").code) == (
        1,
        1,
    )
    assert "no answer in nyt is left" in cli("wordle simulate --known zzzzq").err


def test_the_assistant_takes_clues_and_undoes_them():
    start = wordle.assist(words="original").add("crane:BYBBB")
    narrow = start.narrow(exclude="vigor").narrow(known="__gor")
    assert (candidates(narrow.advice()), narrow.undo().undo()) == (["rigor"], start)
    assert narrow.restart().advice().remaining == 2314


def test_a_green_written_as_its_letter_is_called_ambiguous():
    assert "ambiguous" in wordle.suggest("HANDY=....Y", top=1).notices[0]
    assert "ambiguous" in wordle.assist(top=1).add("handy ....y").advice().notices[0]
    assert not wordle.suggest("handy:BBBBY crane:.Y...", top=1).notices
