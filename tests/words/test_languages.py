import pytest

from bestguess import InputError, hangman, wordle
from bestguess.words.spelling import Spelling

# What a player types, and the word that the game holds.
SECRETS = [
    ("es", "SUEÑO", "sueño"),
    ("de", "GRÖẞE", "größe"),
    ("fr", "ÉCOLE", "ecole"),
    ("pt", "AVIÃO", "aviao"),
    ("tr", "KIRIK", "kırık"),
    ("ru", "ПОЛЁТ", "полет"),
]


@pytest.mark.parametrize(
    ("lang", "accents", "typed", "word"),
    [
        *((lang, None, typed, word) for lang, typed, word in SECRETS),
        ("es", None, "A\u0301RBOL", "arbol"),
        ("es", "keep", "A\u0301RBOL", "árbol"),
        ("tr", None, "İNCİR", "incir"),
        ("ru", None, "МАЙКА", "майка"),
        ("fr", None, "cœur", "coeur"),
        (None, None, "İNCİR", "incir"),
        (None, None, "École", "école"),
        (None, "fold", "École", "ecole"),
    ],
)
def test_spelling(lang, accents, typed, word):
    assert Spelling(lang, accents).word(typed) == word


def test_capitals_keep_a_words_length():
    assert Spelling("de").upper("größe") == "GRÖßE"
    assert Spelling("tr").upper("incir kırık") == "İNCİR KIRIK"


@pytest.mark.parametrize(("lang", "typed", "word"), SECRETS)
def test_a_whole_game_of_wordle(lang, typed, word):
    assistant = wordle.assist(lang=lang, top=1, strategy="expected")
    assert "not any game's official list" in assistant.advice().notices[0]
    while not assistant.advice().solved:
        guess = assistant.advice().suggestions[0].word
        assistant = assistant.add(wordle.feedback(guess, typed, lang=lang))
    assert assistant.rows[-1] == f"{word}:GGGGG"
    assert len(assistant.rows) <= 6


@pytest.mark.parametrize(("lang", "typed", "word"), SECRETS)
def test_a_whole_game_of_hangman(lang, typed, word):
    assistant = hangman.assist("_" * len(typed), lang=lang, lives=11, top=1, strategy="greedy")
    while not (advice := assistant.advice()).solved:
        letter = advice.suggestions[0].letter
        places = [place for place, c in enumerate(word, 1) if c == letter]
        assistant = assistant.hit(letter, *places) if places else assistant.miss(letter)
    assert assistant.pattern == word
    assert advice.lives_left > 0


def test_names_and_foreign_words_are_possible_but_unlikely():
    chances = {
        c.word: c.probability for c in wordle.suggest(lang="es", strategy="entropy").candidates
    }
    for stranger in ("james", "world", "house"):
        assert 0 < chances[stranger] < chances["perro"] / 10


def test_other_lengths():
    advice = wordle.suggest("settee:YYGYBG", length=6)
    assert advice.candidates[0].word == "estate"
    with pytest.raises(InputError, match="no word list for the language 'xx'"):
        wordle.suggest(lang="xx")
