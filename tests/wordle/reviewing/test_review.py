import pytest

from bestguess import InputError, wordle
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import position_to_solve
from bestguess.wordle.core.rules import Row
from bestguess.wordle.reviewing.grader import luck_of

GAME = "crane moist vigor"
GRID = "⬛🟨⬛⬛⬛\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"


def review(played, **options):
    return wordle.review(played, words="original", **options)


@pytest.mark.parametrize(
    ("guess", "figures"), [("crane", (90, 78.7, 0.343)), ("pizza", (150, 453.9, 0.733))]
)
def test_words_left_and_luck(guess, figures):
    (turn,) = review(guess, answer="vigor").turns
    assert (turn.remaining, round(turn.expected_remaining, 1), round(turn.luck, 3)) == figures


def test_crane_loses_exactly_ten_guesses_in_all():
    result = review(GAME)
    assert result.turns[0].guesses_lost == pytest.approx(10 / 2315, abs=1e-12)
    assert (result.turns[0].best, result.turns[0].proven, result.won) == ("salet", True, True)
    assert (result.engine_game[0], result.engine_game[-1]) == ("salet", "vigor")
    assert not any(word in result.summary.lower() for word in GAME.split())


@pytest.mark.parametrize(("word", "rows"), [("crane", ""), ("pizza", ""), ("vigor", "crane:BYBBB")])
def test_luck_averages_one_half(word, rows):
    patterns = wordle.explain(word, rows).patterns
    position = position_to_solve(load_game(), rows)
    lucks = [p.probability * luck_of(position, Row(word, p.feedback)) for p in patterns]
    assert sum(lucks) == pytest.approx(0.5)


def test_an_illegal_row_still_gets_every_figure():
    result = review(GAME, hard=True)
    assert [(t.remaining, t.legal) for t in result.turns] == [(90, True), (3, False), (1, True)]
    assert "must contain R" in result.turns[1].remark
    assert "Row 2 is illegal" in result.notices[0]
    assert result.skill == pytest.approx((result.turns[0].skill + result.turns[2].skill) / 2)
    assert all(0 <= t.skill <= 1 and t.guesses_lost >= 0 for t in result.turns)


def test_a_word_that_the_list_lacks_is_not_legal():
    result = review("crane zzzzz vigor")
    assert [turn.legal for turn in result.turns] == [True, False, True]
    assert wordle.check("zzzzz", "crane:BYBBB", words="original").remark == result.turns[1].remark
    assert result.skill == pytest.approx((result.turns[0].skill + result.turns[2].skill) / 2)
    assert review("zzzzz", answer="vigor").skill is None


@pytest.mark.parametrize(
    "played", ["crane:BYBBB moist=byybb vigor", "crane BYBBB moist vigor GGGGG"]
)
def test_rows_may_have_their_colours(played):
    assert review(played) == review(GAME)
    with pytest.raises(InputError, match="row 1 of the input is BYBBB, but CRANE against MOIST"):
        review(played.split("vigor")[0], answer="moist")


def test_a_win_at_once():
    result = wordle.review("crane", puzzle=1900)
    assert (result.won, result.turns[0].remaining, result.date) == (True, 1, "2026-09-01")


def test_a_lost_game_is_told_about_its_trap():
    result = review("salet might fight light night tight", answer="wight")
    remarks = " ".join(turn.remark for turn in result.turns)
    assert not result.won
    assert result.summary.startswith("bestguess X/6")
    assert "gambles in a trap" in remarks
    assert "on S, L, T, already grey" in review("salet split", answer="vigor").turns[1].remark


def test_an_unfinished_game_is_not_called_lost():
    result = review("salet", answer="vigor")
    assert (result.notices, result.summary[:13]) == (("The game is unfinished.",), "bestguess ?/6")


def test_an_answer_outside_the_list():
    result = review("salet guano")
    assert (result.won, result.engine_game[-1]) == (True, "guano")
    assert "GUANO is not an answer" in result.notices[0]


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        *((f"Wordle 1{mark}234 3/6*\n\n{GRID}", "hard") for mark in ",. \u00a0\u202f'"),
        (f"Wordle 9 3/6 *\n{GRID}", "hard"),
        (f"Lettergame #12 3/6*\n{GRID}", "hard"),
        (
            f"[3/6, 08:15] Al: Wordle 8 1/6\n🟩🟩🟩🟩🟩\n[3/6, 08:16] Bo: Wordle 8 3/6*\n{GRID}\n"
            * 2,
            "hard",
        ),
        (f"Look!\nWordle 1,000 🎉 3/6\n{GRID} phew\nand you?", "normal"),
        (GRID.replace("⬛", "⬜\ufe0f").replace("🟨", "🟦").replace("🟩", "🟧"), "normal"),
        (
            "Wordle 99 3/6\n"
            + GRID.replace("⬛", ":black_large_square:")
            .replace("🟨", ":yellow_square:")
            .replace("🟩", ":large_green_square:"),
            "normal",
        ),
    ],
)
def test_share_text(text, mode):
    assert wordle.review(GAME, share=text, answers=["vigor", "ivory"], words="nyt").mode == mode


def test_a_shared_loss():
    text = "Wordle 5 X/6\n" + "⬛🟩🟩🟩🟩\n" * 6
    result = review("fight light might night right sight", share=text, answer="wight")
    assert (result.won, len(result.turns)) == (False, 6)


@pytest.mark.parametrize(
    ("played", "text", "message"),
    [
        ("slate moist vigor", GRID, "row 1 of the share text is BYBBB, but SLATE"),
        ("crane vigor", GRID, "3 rows, but you gave 2"),
        (GAME, f"Wordle 7 4/6\n{GRID}", "says 4/6, but its grid has 3"),
        (GAME, f"🟩🟩🟩🟩🟩\n{GRID[6:]}", "none of the 2 grids"),
        (GAME, "hello", "no row of 5"),
        ("vigor crane vigor", None, "guess 1 is the answer"),
    ],
)
def test_games_that_cannot_be(played, text, message):
    with pytest.raises(InputError, match=message):
        review(played, share=text)
