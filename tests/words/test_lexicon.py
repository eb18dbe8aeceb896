import codecs

import pytest

from bestguess import hangman, wordle
from bestguess.words.bundled import bundled
from bestguess.words.kinds import Kind
from bestguess.words.lexicon import look_up
from bestguess.words.rude import is_rude, rude_in_wordle, rude_words
from bestguess.words.spelling import Spelling

ENGLISH = Spelling()
OBSCENITY, INFLECTED, SLUR = codecs.decode("shpx fuvgf xvxrf", "rot13").split()


@pytest.mark.parametrize(
    ("kind", "members", "others"),
    [
        (Kind.NAME, "kirby doris peter", "tiger crane"),
        (Kind.INFLECTED, "cakes baked geese", "glass bonus"),
        (Kind.FUNCTION, "the which", "otter"),
        (Kind.ABBREVIATION, "ed", "otter"),
        (Kind.INFORMAL, "dekko", "otter"),
        (Kind.CONCRETE, "otter bread", "idea"),
    ],
)
def test_kinds(kind, members, others):
    words = f"{members} {others}".split()
    marked = look_up(words, ENGLISH).of_kind(kind)
    assert [word for word, mark in zip(words, marked, strict=True) if mark] == members.split()


def test_familiar_words():
    words = "shout point cakes sloot hoing towno flubs kirby".split()
    assert look_up(words, ENGLISH).familiar.tolist() == [True] * 3 + [False] * 5


def test_rude_words_have_their_inflections_and_innocent_ones_stay():
    assert rude_words(ENGLISH) >= {OBSCENITY, OBSCENITY + "ing", INFLECTED, SLUR}
    assert rude_words(ENGLISH).isdisjoint(
        "suck butt escort assess spiced cocky titer class".split()
    )
    assert rude_in_wordle(ENGLISH).isdisjoint(bundled("nyt-answers"))
    assert is_rude(f"holy {INFLECTED}", ENGLISH)


@pytest.mark.parametrize(
    ("lang", "rude", "innocent"),
    [
        ("de", "fpuynzcra", "dick"),
        ("es", "chgnf", "negro"),
        ("fr", "zreqrf", "folle"),
        ("it", "pnmmv", "pesce"),
        ("pt", "zreqnf", "comer"),
        ("ru", "жопы", "хрен"),
        ("tr", "bebfchyne", "elma"),
    ],
)
def test_each_language_with_rules_has_a_list(lang, rude, innocent):
    listed = rude_words(Spelling(lang))
    assert (codecs.decode(rude, "rot13") in listed, innocent in listed) == (True, False)
    assert OBSCENITY in listed


def test_screens_leave_rude_words_out_and_json_does_not(cli):
    command = "hangman suggest _u__ --missed eaois --prior frequency"
    assert OBSCENITY not in cli(command).out.lower()
    assert "left out as rude" in " ".join(cli(command).out.split())
    assert OBSCENITY in cli(command, "--rude").out.lower()
    printed = cli(command, "--json").json
    assert OBSCENITY in {c["word"] for c in printed["candidates"]} & set(printed["rude"])


@pytest.mark.parametrize(
    "command",
    [
        "wordle suggest --answers",
        "wordle hint --level 4 --answers",
        "wordle explain crane --answers",
        "wordle simulate --answers",
        "wordle solve --answers",
        "wordle solve --adversarial --answers",
        "wordle rank --answers",
        "wordle openers --evaluate crane --answers",
        "hangman suggest 5 --dictionary",
        "hangman simulate --dictionary",
    ],
)
def test_the_only_word_left_is_masked(cli, write, command):
    ran = cli(command, write(SLUR))
    assert ran.code == 0
    assert SLUR not in "".join(filter(str.isalpha, (ran.out + ran.err).lower()))
    assert SLUR in "".join(filter(str.isalpha, cli(command, write(SLUR), "--rude").out.lower()))


def test_rude_words_are_dealt_only_on_request_and_always_accepted():
    words = [SLUR, "crane"]
    for rude, dealt in ((False, {"crane"}), (True, set(words))):
        assert {
            wordle.play(answers=words, seed=s, rude=rude).answers[0] for s in range(20)
        } == dealt
        assert {
            hangman.play(dictionary=words, seed=s, rude=rude).answer for s in range(20)
        } == dealt
    assert wordle.play(answers=words).guess(SLUR).guesses == (SLUR,)
