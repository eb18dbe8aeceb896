"""`bestguess hangman verify`"""

from bestguess import hangman
from bestguess.cli.flags import Json, declared_flags
from bestguess.cli.screen import Screen, number
from bestguess.cli.verdict import show_problems
from bestguess.common.errors import counted
from bestguess.hangman.core.options import Verify


@declared_flags
def command(options: Verify, as_json: Json = False) -> None:
    """Replay a strategy tree against every word.

    Examples:
        bestguess hangman verify five.json
        bestguess hangman verify five.json --dictionary mine.txt --lives 8
    """
    verdict = hangman.verify(**options)
    Screen(options).finish(verdict, as_json, render, no=not verdict.valid)


def render(screen: Screen, verdict: "hangman.Verdict") -> None:
    lives = counted(verdict.lives, "life", "lives")
    screen.say(f"{counted(verdict.words, 'word')}, {lives} (dictionary: {verdict.word_list})")
    if verdict.losses is not None and verdict.misses is not None:
        screen.say(f"Losses {number(verdict.losses)}, misses {number(verdict.misses)}")
    show_problems(screen, verdict.problems)
