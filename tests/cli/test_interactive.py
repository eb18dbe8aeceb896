"""Each interactive command through a real pseudo-terminal."""

import os
import sys

import pexpect
import pytest


class Terminal:
    def __init__(self, command, *more, **environment):
        arguments = ["-m", "bestguess", *command.split(), *map(str, more)]
        environment = (
            os.environ | {"TERM": "xterm-256color", "NO_COLOR": "1", "COLUMNS": "60"} | environment
        )
        self.child = pexpect.spawn(
            sys.executable, arguments, env=environment, encoding="utf-8", timeout=90
        )

    def sees(self, *texts):
        for text in texts:
            assert self.child.expect_exact([text, "Traceback"]) == 0
        return self

    def type(self, line, *texts):
        self.sees("> ").child.sendline(line)
        return self.sees(*texts)

    def ends(self):
        self.child.expect(pexpect.EOF)
        assert "Traceback" not in self.child.before
        return self.child.wait()


def test_wordle_assist():
    game = Terminal("wordle assist --words original")
    game.type("BBBBB", "221 words left").type("undo", "2,315 words left")
    game.type("crane bybb", "4 tiles, not 5").type("crane bybbb", "90 words left")
    game.type("moist:BYYBB", "3 words left").type("list", "IVORY RIGOR VIGOR")
    game.type("rigor YGGGG", "No word fits").type("fix 9", "no fix 9").type("fix 1", "1 word left")
    game.type("edit 1 BBBBB", "No word fits").type("undo", "1 word left")
    game.type("ggggg", "Solved in 4", "Skill").type("new", "2,315 words left").type("quit")
    assert game.ends() == 0


def test_wordle_assist_as_a_coach():
    game = Terminal("wordle assist --words original --hide").type("bybbb", "type your word")
    game.type("crane bybbb", "90 words left").type("hint", "Hint 1 of 4").type(
        "try moist", "yellow R"
    )
    assert "Likeliest" not in game.child.before
    game.type("has g", "words left").type("exclude vigor").type("known __gor", "1 word left")
    assert game.type("why", "RIGOR is the only").type("show", "Likeliest").type("quit").ends() == 0


def test_hangman_play_with_a_friends_secret_and_a_class_list(write):
    game = Terminal("hangman play --secret").sees("hidden): ")
    game.child.sendline("hot dog")
    game.type("o", "_ O _   _ O _").type("hot rod", "not it").type("hot dog", "You won", "Skill")
    assert game.ends() == 0
    game = Terminal("hangman play --lives 1 --dictionary", write("cat\ndog"))
    assert game.type("z", "you lost", "1 word to go").type("").type("z", "you lost").ends() == 0


def test_wordle_assist_on_several_boards():
    game = Terminal("wordle assist --words original --boards 4")
    game.type("crane BGGBG,BBGBG", "feedback for 2 boards")
    game.type("crane BGGBG,BBGBG,BYBBY,BBBBY", "306 words left")
    game.type("brake GGGGG,BBGBG,BYBBY,BBBBY", "Board 1: solved").type("undo", "306 words left")
    assert game.type("quit").ends() == 0


def test_wordle_play(write):
    game = Terminal("wordle play --hard --words nyt --answers", write("vigor"))
    game.type("cran", "4 letters").type("crane", "(R)").type("moist", "must contain R")
    game.type("undo").type("/try crane", "cannot be the answer")
    game.type("/hint", "1 word left").type("/hint").type("/hint").type("/hint", "Play VIGOR")
    game.type("vigor", "You won in 1 guess", "Skill")
    assert game.ends() == 0


def test_wordle_play_against_the_adversarial_host():
    game = Terminal("wordle play --adversarial --words original --max-guesses 2")
    assert game.type("salet").type("courd", "Out of guesses", "Engine").ends() == 0


def test_hangman_assist(write):
    game = Terminal("hangman assist --lives 11 --dictionary", write("bat cat cot dog"))
    game.type("3", "4 words left").type("t 4", "square 4").type("t 3", "3 words left")
    game.type("o", "Lives left: 10", "2 words left").type("undo", "Lives left: 11")
    game.type("miss", "Lives left: 10").type("undo").type("_a_", "does not follow")
    game.type("_at").type("list", "BAT 50%, CAT 50%").type("1", "Solved")
    assert game.type("new").type("__", "how other words are spelt").type("quit").ends() == 0


def test_hangman_play(write):
    game = Terminal("hangman play --dictionary", write("cat"))
    game.type("12", "not a single letter").type("z", "Lives left: 5").type("z", "called already")
    game.type("undo", "Lives left: 6").type("hint", "Hint: A").type("a").type("C").type(
        "t", "You won"
    )
    assert game.ends() == 0


@pytest.mark.parametrize(
    "command", ["wordle assist", "wordle play", "hangman assist", "hangman play"]
)
@pytest.mark.parametrize(("key", "code"), [("c", 130), ("d", 0)])
def test_ctrl_c_and_end_of_input(command, key, code):
    game = Terminal(command).sees("\n", "> ")
    game.child.delaybeforesend = 0.3
    game.child.send(chr(ord(key) - 96))
    assert game.ends() == code


def test_ctrl_c_in_a_search_reports_the_best_so_far():
    search = Terminal("wordle solve --words original --hard", COLUMNS="100").sees("Best SALET")
    search.child.sendintr()
    assert search.sees("total 8,1", "Not proven: the lower bound is").ends() == 130


@pytest.mark.parametrize(("flag", "shade"), [("", 40), ("--colour-blind", 208)])
def test_palettes(flag, shade):
    assert (
        Terminal(f"wordle feedback cat cat {flag}", NO_COLOR="").sees(f"48;5;{shade}m[C]").ends()
        == 0
    )
