"""`bestguess wordle hint`"""

from typing import Annotated

from bestguess import wordle
from bestguess.cli.flags import Jobs, Json, flag
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import Rows, game_flags
from bestguess.cli.wordle.tiles import NO_WORD_FITS, wordle_screen
from bestguess.common import choices


@game_flags
def command(
    options: "wordle.Options",
    rows: Rows = None,
    level: Annotated[
        int, flag("--level", "1: words left. 2: letters. 3: a fact. 4: a word.", "N")
    ] = choices.HINT_LEVEL,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Hints in steps, without spoilers until the last."""
    screen = wordle_screen(options)
    result = screen.work(wordle.hint, rows or (), level=level, jobs=jobs, **options)
    screen.finish(result, as_json, render, no=not result.hints)


def render(screen: Screen, result: "wordle.Hints") -> None:
    screen.say(*(result.hints or [NO_WORD_FITS]))
    if 0 < len(result.hints) < choices.HINT_LEVELS:
        screen.say([(f"--level {len(result.hints) + 1} says more.", "dim")])
