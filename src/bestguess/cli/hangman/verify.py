"""`bestguess hangman verify`"""

from typing import Annotated

from bestguess import hangman
from bestguess.cli.flags import Json, TreeFile, flag
from bestguess.cli.hangman.flags import dictionary_flags
from bestguess.cli.screen import Screen, number
from bestguess.cli.verdict import show_problems
from bestguess.common.errors import counted


@dictionary_flags
def command(
    options: "hangman.Options",
    tree: TreeFile,
    lives: Annotated[int | None, flag("--lives", "Default: as the tree records.", "N")] = None,
    as_json: Json = False,
) -> None:
    """Replay a strategy tree against every word."""
    verdict = hangman.verify(tree, lives=lives, **options)
    Screen(options).finish(verdict, as_json, render, no=not verdict.valid)


def render(screen: Screen, verdict: "hangman.Verdict") -> None:
    lives = counted(verdict.lives, "life", "lives")
    screen.say(f"{counted(verdict.words, 'word')}, {lives} (dictionary: {verdict.word_list})")
    if verdict.losses is not None and verdict.misses is not None:
        screen.say(f"Losses {number(verdict.losses)}, misses {number(verdict.misses)}")
    show_problems(screen, verdict.problems)
