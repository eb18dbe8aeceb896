import random

import numpy as np
import pytest
from oracles import colours, is_legal, random_wordle, random_words

from bestguess import InputError, wordle
from bestguess.engine.work import Work
from bestguess.wordle.core.codes import feedback_codes
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row, from_code, parse_rows
from bestguess.words.spelling import Spelling


@pytest.mark.parametrize(
    ("guess", "answer", "lang", "tiles"),
    [
        ("ROPED", "POWER", None, "YGYGB"),
        ("SPREE", "SMILE", None, "GBBBG"),
        ("KAPPA", "AMPLE", None, "BYGBB"),
        ("EERIE", "THERE", None, "YBYBG"),
        ("MAMMA", "MAXIM", None, "GGYBB"),
        ("ALLOT", "LOLLY", None, "BYGYB"),
        ("ASSESS", "SEASON", None, "YYYYBB"),
        ("SETTEE", "ESTATE", None, "YYGYBG"),
        ("NIETO", "SUEÑO", "es", "BBGBG"),
        ("KİRAZ", "KIRIK", "tr", "GBGBB"),
    ],
)
def test_feedback(guess, answer, lang, tiles):
    assert wordle.feedback(guess, answer, lang=lang) == tiles
    assert wordle.explain(guess, answers=[answer], lang=lang).patterns[0].feedback == tiles


@pytest.mark.parametrize("length", [2, 3, 5, 6, 10, 11, 15])
@pytest.mark.parametrize(
    "alphabet",
    ["ab", "abcde", pytest.param("".join(map(chr, range(0x4E00, 0x5100))), marks=pytest.mark.slow)],
    ids=len,
)
def test_the_kernel_equals_the_oracle(length, alphabet):
    game = load_game(answers=random_words(random.Random(length), 150, length, alphabet))
    codes = feedback_codes(game.letters, game.letters, Work(2)).tolist()
    tiles = {code: from_code(code, length) for row in codes for code in row}
    expected = [
        [colours.__wrapped__(guess, answer) for answer in game.words] for guess in game.words
    ]
    assert [[tiles[code] for code in row] for row in codes] == expected


@pytest.mark.parametrize(
    "row",
    [
        "crane:BYBBG",
        "CRANE=bybbg",
        "crane xy-.g",
        "crane:01_02",
        "crane:⬛🟨⬜⬛\ufe0f🟩",
        "crane:⬛🟦⬛⬛🟧",
    ],
)
def test_spellings_of_a_row(row):
    assert parse_rows([row], 5, Spelling()) == [(Row("crane", "BYBBG"),)]


@pytest.mark.parametrize(
    ("rows", "boards", "message"),
    [
        (["crane"], 1, "row 1: 'crane' is not a row"),
        (["crane:BBBBB", "cran:BBBBB"], 1, "row 2: 'cran' has 4 letters"),
        ([("crane", 5)], 1, "is not text"),
        (["crane:BBBB"], 1, "4 tiles, not 5"),
        (["crane:BBZBB"], 1, "'Z' in 'BBZBB' is no colour"),
        (["cr4ne:BBBBB"], 1, "letters only"),
        (["crane:GGGGG", "moist:BBBBB"], 1, "already won"),
        (["crane:BBBBB"], 2, "feedback for 1 board, but the game has 2"),
        (["crane:BBBBB,"], 2, "board 2 is not solved yet"),
        (["crane:BBBBB"] * 101, 1, "limit of 100"),
        ([], 33, "from 1 to 32"),
    ],
)
def test_bad_rows(rows, boards, message):
    with pytest.raises(InputError, match=message):
        wordle.suggest(rows, boards=boards)


@pytest.mark.parametrize(
    ("row", "mode", "legal", "illegal"),
    [
        (Row("eerie", "YBYBG"), "hard", "genre verse", "crane"),
        (Row("crane", "BYBBB"), "hard", "brick crane", "moist"),
        (Row("crane", "BYBBB"), "strict", "vigor", "brick crane"),
    ],
)
def test_hard_and_strict_mode(row, mode, legal, illegal):
    position = Position.start(load_game(**{mode: True}), (row,))
    assert [w for w in f"{legal} {illegal}".split() if not position.violation(w)] == legal.split()


def test_legal_guesses_equal_the_oracle():
    for seed in range(300):
        options, mode = random_wordle(seed, 30)
        game = load_game(**options)
        row = Row(game.words[0], colours(game.words[0], game.words[-1]))
        position = Position.start(game, (row,))
        expected = [word for word in game.words if is_legal(word, row.word, row.feedback, mode)]
        assert game.spell(np.flatnonzero(position.legal)) == expected, seed
        assert [word for word in game.words if not position.violation(word)] == expected, seed
