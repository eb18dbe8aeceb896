"""The command line plays today's puzzle by default. In the tests, that is puzzle 1,930."""

import pytest

ROWS = "crane:BYBBB moist:BYYBB"


@pytest.mark.parametrize("command", ["suggest", "hint", "check vigor"])
@pytest.mark.parametrize(
    ("flags", "puzzle"),
    [
        ("", 1930),
        ("--hard --words nyt --length 5", 1930),
        ("--puzzle 1000", 1000),
        ("--puzzle none", None),
        ("--words original", None),
        ("--prior uniform", None),
    ],
)
def test_the_puzzle_is_named_in_the_json_and_the_header(cli, command, flags, puzzle):
    typed = f"wordle {command} {ROWS} {flags}"
    assert cli(typed, "--json").json["puzzle"] == puzzle
    assert (f"puzzle {puzzle or 1930:,}" in cli(typed).out.lower()) == (puzzle is not None)


@pytest.mark.parametrize("flag", ["--past", "--answers"])
def test_a_users_own_words_are_no_puzzle(cli, write, flag):
    assert cli(f"wordle suggest {ROWS} --json {flag}", write("vigor")).json["puzzle"] is None


def test_several_boards_are_no_puzzle(cli):
    typed = "wordle suggest --boards 2 --strategy entropy crane:GGGBB,BGGGG --json"
    assert cli(typed).json["puzzle"] is None


def test_a_review_with_no_day_agrees_with_todays_advice_and_is_saved_undated(cli):
    advice = cli("wordle suggest crane:BYBBB --json").json
    advised = advice["suggestions"][0]["word"]
    review = cli(f"wordle review crane {advised} vigor --save --json").json
    assert (review["turns"][1]["best"], review["turns"][1]["skill"]) == (advised, 1)
    assert review["puzzle"] is None
    assert [game["puzzle"] for game in cli("wordle journal list --json").json["games"]] == [None]


def test_a_review_with_no_day_does_not_take_todays_answer_for_its_own(cli):
    assert cli("wordle journal add crane vigor --puzzle today").code == 0
    review = cli("wordle review crane moist bound found hound pound --json").json
    assert review["answer"] == "pound"


def test_a_past_answer_that_fits_is_explained(cli):
    assert "VIGOR is unlikely: it was the answer on" in cli(f"wordle suggest {ROWS}").out


@pytest.mark.parametrize(
    "command", ["suggest", "hint", "check rigor", "explain rigor", "solve --jobs 1", "review"]
)
def test_a_row_is_written_the_same_way_in_every_command(cli, command):
    last = "vigor" if command == "review" else ""
    joined = cli(f"wordle {command} {ROWS} {last} --json")
    assert joined.code == 0
    assert cli(f"wordle {command} {ROWS.replace(':', ' ')} {last} --json") == joined
