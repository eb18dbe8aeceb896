import io
import shutil

import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright
from screenshots import boards, drawn_game, outcome

from bestguess import InputError, player, wordle

GAME = ["crane", "moist", "vigor"]


@pytest.mark.slow
def test_boards_that_a_browser_draws_in_a_font_that_was_never_seen():
    if not (path := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        results = [outcome(board) for board in boards(browser, {}, 12, seed=3)]
    assert "wrong in silence" not in results
    assert sum(result.startswith("right") for result in results) >= 11


def test_real_screenshots_read_as_finished_games_of_accepted_words(shared):
    for path in sorted((shared / "screenshots").iterdir())[::5]:
        rows = (reading := wordle.read(path)).rows
        assert [row.feedback for row in rows] == [
            wordle.feedback(row.guess, rows[-1].guess) for row in rows
        ]
        assert not wordle.suggest(rows, strategy="entropy").notices
        assert len(reading.doubts) < 4


def test_a_path_bytes_and_an_array_read_alike_with_a_word_that_no_list_has(write):
    data = drawn_game(["xqzvk", *GAME])
    for image in (data, write(data, "game.png"), np.asarray(Image.open(io.BytesIO(data)))):
        assert [row.guess for row in wordle.read(image).rows] == ["xqzvk", *GAME]


def test_commands_take_a_picture(cli, write):
    whole, half = write(drawn_game(GAME), "a.png"), write(drawn_game(GAME[:2], "vigor"), "b.png")
    assert cli("wordle read --json", half).json["rows"] == [
        {"guess": "crane", "feedback": "BYBBB"},
        {"guess": "moist", "feedback": "BYYBB"},
    ]
    typed = cli("wordle suggest crane:BYBBB moist:BYYBB --json").json
    assert cli("wordle suggest --json --image", half).json == typed
    assert cli("wordle review --json --image", whole).json["answer"] == "vigor"
    for command in ("review", "journal add"):
        assert "not won" in cli(f"wordle {command} --image", half).err
        assert "not both" in cli(f"wordle {command} crane --image", whole).err
    assert cli("wordle journal add --image", whole).code == 0
    assert player.games().games[0].guesses == tuple(GAME)


def test_a_covered_tile_is_marked_and_never_saved():
    image = Image.open(io.BytesIO(drawn_game(GAME)))
    ImageDraw.Draw(image).rectangle((150, 0, 215, 50), "white")
    reading = wordle.read(np.asarray(image))
    assert [(doubt.row, doubt.column) for doubt in reading.doubts] == [(1, 3)]
    assert "tile 3 of row 1" in wordle.suggest(image=np.asarray(image)).notices[0]
    with pytest.raises(InputError, match="doubtful"):
        player.add_game(image=np.asarray(image))


ROWS = [("crane", "BYBBB"), ("moist", "BYYBB"), ("vigor", "GGGGG")]


def board(theme, words=GAME, answer=""):
    return Image.open(io.BytesIO(drawn_game(words, answer, theme)))


def rows_of(reading):
    return [(row.guess, row.feedback) for row in reading.rows]


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("veil", ["black", "white"])
@pytest.mark.parametrize("opacity", [0.3, 0.5, 0.7])
def test_a_board_behind_a_dialog_is_read_rightly(theme, veil, opacity):
    image = board(theme)
    image = Image.blend(image, Image.new("RGB", image.size, veil), opacity)
    ImageDraw.Draw(image).rectangle((0, 330, 365, 432), "white")
    assert rows_of(wordle.read(np.asarray(image))) == ROWS
    ImageDraw.Draw(image).rectangle((0, 149, 365, 432), "white")
    assert "may hide" in wordle.read(np.asarray(image)).notices[-1]


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_a_picture_with_no_colour_is_doubted_unless_its_tiles_are_all_grey(theme):
    reading = wordle.read(np.asarray(board(theme).convert("L").convert("RGB")))
    assert (rows_of(reading), len(reading.doubts)) == (ROWS, 15)
    assert "no colour" in reading.notices[0]
    assert not wordle.read(np.asarray(board(theme, ["crane"], "moist"))).notices


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize("gap", [0, 37, 60])
def test_a_second_board_is_never_passed_over(axis, gap):
    one, other = np.asarray(board("dark")), np.asarray(board("dark", GAME, "shout"))
    between = np.repeat(one.take([0], axis), gap, axis)
    try:
        said = wordle.read(np.concatenate([one, between, other], axis)).notices[0]
    except InputError as error:
        said = str(error)
    assert "more than one board" in said


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("cut", [30, 40, 50, 60, 68])
@pytest.mark.parametrize("edge", ["top", "left", "bottom"])
def test_a_cut_row_or_column_is_read_or_doubted(theme, cut, edge):
    pixels = np.asarray(board(theme))
    pieces = {"top": pixels[cut:], "left": pixels[:, cut:], "bottom": pixels[: 229 - cut]}
    reading = wordle.read(pieces[edge])
    if [len(word) for word, _ in rows_of(reading)] == [5, 5, 5]:
        assert rows_of(reading) == ROWS or reading.doubts
    else:
        assert f"cut off at the {edge}" in reading.notices[0]


def test_the_shared_dimmed_board(shared):
    reading = wordle.read(shared / "cases" / "dimmed-board-a.png")
    assert [row.feedback for row in reading.rows] == ["BBBBB", "BGGGG", "BGGGG", "GGGGG"]
    assert [row.guess for row in reading.rows] == ["crane", "moist", "hoist", "joist"]


def test_what_is_no_board_is_refused():
    huge, noise = io.BytesIO(), np.random.default_rng(0).integers(0, 255, (300, 300, 3), np.uint8)
    Image.new("1", (8000, 7000)).save(huge, "PNG")
    refusals = [
        (huge.getvalue(), "50 megapixels"),
        (b"crane", "not a picture"),
        (drawn_game(GAME)[:300], "cannot read"),
        (noise, "no grid"),
        (noise[:1, :1], "no grid"),
        (np.zeros((99, 99, 3), np.uint8), "no grid"),
        (np.zeros((9, 9)), "8-bit"),
    ]
    for image, message in refusals:
        with pytest.raises(InputError, match=message):
            wordle.read(image)
