import re
from fractions import Fraction
from itertools import product

import pytest

from bestguess import InputError, wordle
from bestguess.words.generated import generated


def test_the_generated_lists():
    assert [len(generated("equations", n)) for n in (6, 7, 8)] == [206, 6661, 17723]
    assert (len(generated("primes", 5)), generated("primes", 2)[:2]) == (8363, ("11", "13"))
    sums = ("".join(s) for n in (3, 4) for s in product("0123456789+-*/", repeat=n))
    sound = (s for s in sums if re.fullmatch(r"[1-9]\d*([-+*/][1-9]\d*)+", s))
    values = {s: eval(re.sub(r"\d+", r"F(\g<0>)", s), {"F": Fraction}) for s in sound}
    plain = [f"{s}={v}" for s, v in values.items() if v >= 0 and v.denominator == 1]
    assert sorted(e for e in plain if len(e) == 6) == list(generated("equations", 6))


def test_equations_wherever_words_work(cli, tmp_path):
    six = {"words": "equations", "length": 6}
    assert wordle.solve(save_tree=tmp_path / "tree.json", **six).total == 544
    assert (wordle.verify(tmp_path / "tree.json").total, wordle.play(**six).alphabet[:4]) == (
        544,
        "*+-/",
    )
    tiles = wordle.feedback("4*7=28", "7*4=28", symbols="0123456789*=")
    digits = tiles.translate(str.maketrans("BYG", "012"))
    for colours in (tiles, digits, tiles.replace("Y", "P"), tiles.replace("Y", "🟪")):
        for rows in (f"4*7=28:{colours}", f"4*7=28 {colours}", [f"4*7=28 {colours}"]):
            assert [c.word for c in wordle.suggest(rows, **six).candidates] == ["7*4=28"]
    assert wordle.suggest(exclude=["4*7=28"], **six).remaining == 205
    assert wordle.review("4*7=28 7*4=28", **six).won
    assert wordle.suggest(known="_*7=2_", lacks="4", **six).remaining == 1
    ran = cli("wordle suggest --words equations 48-32=16:BYBBGGBY")
    assert (ran.code, "reordered" in ran.err) == (0, True)
    with pytest.raises(InputError, match="length of equations must be from 6 to 8"):
        wordle.suggest(words="equations", length=5)


def test_a_list_of_ones_own(write):
    path = write("A1\n10\n\n1;\nb2\nx?\n")
    advice = wordle.suggest(answers=path, symbols="012;")
    assert sorted(c.word for c in advice.candidates) == ["10", "1;", "a1", "b2"]
    assert "x?" in advice.notices[0]
    assert wordle.suggest(
        ["10=YB"], answers={"a1": 1, "21": 3}, symbols="012"
    ).bits == pytest.approx(0.811, 1e-3)
    with pytest.raises(InputError, match="no usable word"):
        wordle.suggest(answers=write("11\n12\n"))
    with pytest.raises(InputError, match="symbols cannot hold"):
        wordle.suggest(answers=path, symbols="1:")
