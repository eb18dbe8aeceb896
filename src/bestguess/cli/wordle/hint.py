"""`bestguess wordle hint`"""

from bestguess import wordle
from bestguess.cli.flags import Json
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import default_to_today, game_flags
from bestguess.cli.wordle.tiles import NO_WORD_FITS, game_name, wordle_screen
from bestguess.common import choices
from bestguess.wordle.core import commands


@game_flags
def command(options: commands.Hint, as_json: Json = False) -> None:
    """Hints in steps, without spoilers until the last.

    It plays today's NYT puzzle, unless you choose another game.

    Examples:
        bestguess wordle hint crane:BYBBB
        bestguess wordle hint crane:BYBBB --level 3 --hard --puzzle none
    """
    default_to_today(options)
    screen = wordle_screen(options)
    result = screen.work(wordle.hint, **options)
    screen.finish(result, as_json, render, no=not result.hints)


def render(screen: Screen, result: "wordle.Hints") -> None:
    if result.puzzle is not None:
        screen.say([(f"Hints ({game_name(result)})", "dim")])
    screen.say(*(result.hints or [NO_WORD_FITS]))
    if 0 < len(result.hints) < choices.HINT_LEVELS:
        screen.say([(f"--level {len(result.hints) + 1} says more.", "dim")])
