"""What only a real terminal shows: Ctrl-C, a hidden secret, the progress bar and colours."""

import os
import sys

import pexpect
import pytest

pytestmark = pytest.mark.posix  # pexpect needs a pseudo-terminal


class Terminal:
    def __init__(self, command, **environment):
        usual = {"TERM": "xterm-256color", "NO_COLOR": "1", "COLUMNS": "100"}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "bestguess", *command.split()],
            env=os.environ | usual | environment,
            encoding="utf-8",
            timeout=90,
        )

    def sees(self, *texts):
        for text in texts:
            assert self.child.expect_exact([text, "Traceback"]) == 0
        return self

    def ends(self):
        self.child.expect(pexpect.EOF)
        assert "Traceback" not in self.child.before
        return self.child.wait()


def test_a_friends_secret_is_not_shown():
    game = Terminal("hangman play --secret").sees("hidden): ")
    game.child.sendline("hot dog")
    assert "hot dog" not in game.sees("_ _ _   _ _ _").child.before
    game.sees("> ").child.sendline("o")
    game.sees("_ O _   _ O _", "> ").child.sendeof()
    assert game.ends() == 0


def test_ctrl_c_at_a_prompt():
    game = Terminal("wordle assist").sees("Row 1> ")
    game.child.sendintr()
    # readline sees a signal that comes just before it waits only when a key follows.
    game.child.sendline()
    assert game.ends() == 130


def test_ctrl_c_in_a_search_reports_the_best_so_far():
    search = Terminal("wordle solve --words original --hard").sees("Best ")
    search.child.sendintr()
    assert search.sees("total 8,", "Not proven: the lower bound is").ends() == 130


@pytest.mark.parametrize(("flag", "shade"), [("", 40), ("--colour-blind", 208)])
def test_palettes(flag, shade):
    shown = Terminal(f"wordle feedback cat cat {flag}", NO_COLOR="")
    assert shown.sees(f"48;5;{shade}m[C]").ends() == 0
