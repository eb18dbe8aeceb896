"""The interactive commands, with their lines typed ahead."""

import io

import pytest


@pytest.fixture
def talk(cli, monkeypatch):
    """Type each step's first text, and expect its other texts in the reply. Gives the replies."""
    monkeypatch.setenv("COLUMNS", "200")

    def talk(command, *steps, file=None):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{step[0]}\n" for step in steps)))
        ran = cli(command, *([file] if file else []))
        assert ran.code == 0, ran.err
        replies = ran.out.split("> ")[1:]
        assert len(replies) >= len(steps)
        for (line, *expected), reply in zip(steps, replies, strict=False):
            for text in expected:
                assert text in reply, line
        return replies

    return talk


def test_wordle_assist(talk):
    talk(
        "wordle assist --words original",
        ("BBBBB", "221 words left"),
        ("undo", "2,315 words left"),
        ("crane bybb", "4 tiles, not 5"),
        ("crane bybbb", "90 words left"),
        ("moist:BYYBB", "3 words left"),
        ("list", "IVORY RIGOR VIGOR"),
        ("rigor YGGGG", "No word fits"),
        ("fix 9", "no fix 9"),
        ("fix 1", "1 word left"),
        ("edit 1 BBBBB", "No word fits"),
        ("undo", "1 word left"),
        ("ggggg", "Solved in 4", "Skill"),
        ("new", "2,315 words left"),
        ("quit",),
    )


def test_wordle_assist_as_a_coach(talk):
    replies = talk(
        "wordle assist --words original --hide",
        ("bybbb", "type your word"),
        ("crane bybbb", "90 words left"),
        ("hint", "Hint 1 of 4"),
        ("try moist", "yellow R"),
        ("has g", "words left"),
        ("exclude vigor",),
        ("known __gor", "1 word left"),
        ("why", "RIGOR is the only"),
        ("show", "Likeliest"),
    )
    assert "Likeliest" not in "".join(replies[:8])


def test_wordle_assist_on_several_boards(talk):
    talk(
        "wordle assist --words original --boards 4 --strategy entropy",
        ("crane BGGBG,BBGBG", "feedback for 2 boards"),
        ("crane BGGBG,BBGBG,BYBBY,BBBBY", "306 words left"),
        ("brake GGGGG,BBGBG,BYBBY,BBBBY", "Board 1: solved"),
        ("undo", "306 words left"),
    )


def test_wordle_assist_saves_a_game_under_todays_puzzle(talk, cli):
    talk("wordle assist", ("crane BYBBB", "puzzle 1,930"), ("vigor GGGGG", "Solved"), ("save",))
    assert [game["puzzle"] for game in cli("wordle journal list --json").json["games"]] == [1930]


def test_wordle_play(talk, write):
    talk(
        "wordle play --hard --words nyt --answers",
        ("cran", "4 letters"),
        ("crane", "(R)"),
        ("moist", "must contain R"),
        ("undo",),
        ("/try crane", "cannot be the answer"),
        ("/hint", "1 word left"),
        ("/hint",),
        ("/hint",),
        ("/hint", "Play VIGOR"),
        ("vigor", "You won in 1 guess", "Skill"),
        file=write("vigor"),
    )


def test_wordle_play_against_the_adversarial_host(talk):
    talk(
        "wordle play --adversarial --words original --max-guesses 2",
        ("salet",),
        ("courd", "Out of guesses", "Engine"),
    )


def test_hangman_assist(talk, write):
    talk(
        "hangman assist --lives 11 --dictionary",
        ("3", "4 words left"),
        ("t 4", "square 4"),
        ("t 3", "3 words left"),
        ("o", "Lives left: 10", "2 words left"),
        ("undo", "Lives left: 11"),
        ("miss", "Lives left: 10"),
        ("undo",),
        ("_a_", "does not follow"),
        ("_at",),
        ("list", "BAT 50%, CAT 50%"),
        ("1", "Solved"),
        ("new",),
        ("__", "how other words are spelt"),
        file=write("bat cat cot dog"),
    )


def test_hangman_play(talk, write):
    talk(
        "hangman play --dictionary",
        ("12", "not a single letter"),
        ("z", "Lives left: 5"),
        ("z", "called already"),
        ("undo", "Lives left: 6"),
        ("hint", "Hint: "),
        ("cot", "not it"),
        ("a",),
        ("C",),
        ("t", "You won", "Skill"),
        file=write("cat"),
    )


def test_hangman_plays_through_a_class_list(talk, write):
    talk(
        "hangman play --lives 1 --dictionary",
        ("z", "you lost", "1 word to go"),
        ("",),
        ("z", "you lost"),
        file=write("cat\ndog"),
    )


@pytest.mark.parametrize(
    "command", ["wordle assist", "wordle play", "hangman assist", "hangman play"]
)
def test_the_end_of_input_ends_a_dialogue(talk, command):
    assert len(talk(command)) == 1
