import pytest

from bestguess import InputError, hangman, wordle
from bestguess.wordle.core.loading import load_game
from bestguess.words.frequency import check_language, frequencies
from bestguess.words.german import sharp_spellings
from bestguess.words.languages import language_words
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


@pytest.mark.parametrize(
    ("lang", "typed", "word"),
    [
        SECRETS[0],
        SECRETS[4],
        *(pytest.param(*s, marks=pytest.mark.slow) for s in SECRETS[1:4] + SECRETS[5:]),
    ],
)
def test_a_whole_game_of_wordle(lang, typed, word):
    assistant = wordle.assist(lang=lang, top=1, strategy="expected")
    assert "not any game's official list" in assistant.advice().notices[0]
    while not assistant.advice().solved:
        guess = assistant.advice().suggestions[0].word
        assistant = assistant.add(wordle.feedback(guess, typed, lang=lang))
    assert assistant.rows[-1] == f"{word}:GGGGG"
    assert len(assistant.rows) <= 6


@pytest.mark.parametrize(("lang", "typed", "word"), [SECRETS[0], SECRETS[4]])
def test_a_whole_game_of_hangman(lang, typed, word):
    assistant = hangman.assist("_" * len(typed), lang=lang, lives=11, top=1, strategy="greedy")
    while not (advice := assistant.advice()).solved:
        letter = advice.suggestions[0].letter
        places = [place for place, c in enumerate(word, 1) if c == letter]
        assistant = assistant.hit(letter, *places) if places else assistant.miss(letter)
    assert assistant.pattern == word
    assert advice.lives_left > 0


def test_names_and_foreign_words_are_possible_but_unlikely():
    game = load_game(lang="es")
    chances = dict(zip(game.words, game.weights, strict=True))
    for stranger in ("james", "world", "house"):
        assert 0 < chances[stranger] < chances["perro"] / 10


def test_hebrews_final_letters_match_their_plain_forms():
    assert wordle.feedback("שלום", "מלון") == "BGGY"
    assert Spelling("he").upper(Spelling("he").word("שלום")) == "שלום"


@pytest.mark.parametrize(
    ("lang", "typed", "plain"),
    [
        ("ro", "ştiu", "știu"),
        ("sr", "школа", "škola"),
        ("he", "שָׁלוֹם", "שלום"),
        ("no", "Hus", "hus"),
    ],
)
def test_a_word_finds_its_frequency_in_wordfreqs_normal_form(lang, typed, plain):
    spelling = Spelling(lang)
    check_language(lang)
    found, expected = frequencies([spelling.word(typed), spelling.word(plain)], spelling)
    assert found == expected > 1e-5


def test_the_german_sharp_s():
    words = set(language_words(Spelling("de")))
    assert words >= {"maß", "buße", "busse", "ausmaß", "schoß", "straße", "heißt", "wasser"}
    assert [sharp_spellings(w) for w in ("aussenden", "kreissäge")] == [
        ["aussenden"],
        ["kreissäge"],
    ]


def test_ordinary_words_that_english_has_too():
    for lang, words in (("fr", "chat pain lion"), ("es", "pan hotel")):
        for word in words.split():
            advice = hangman.suggest(word[:-1] + "_", lang=lang, top=1)
            assert word in [candidate.word for candidate in advice.candidates[:3]]


def test_built_lists_hold_no_junk_and_favour_no_function_word():
    game = load_game(lang="de")
    weights = dict(zip(game.words, game.weights, strict=True))
    assert max(weights["nicht"], weights["einen"]) < weights["tisch"] / 2
    assert "lalalalalala" not in language_words(Spelling("es"), 12)


def test_other_lengths():
    advice = wordle.suggest("settee:YYGYBG", length=6)
    assert advice.candidates[0].word == "estate"
    with pytest.raises(InputError, match="no word list for the language 'xx'"):
        wordle.suggest(lang="xx")
