"""`bestguess wordle check`"""

from bestguess import wordle
from bestguess.cli.flags import Json
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import default_to_today, game_flags
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.wordle.core import commands


@game_flags
def command(options: commands.Check, as_json: Json = False) -> None:
    """Grade the word that you have in mind, without naming another.

    It plays today's NYT puzzle, unless you choose another game.

    Examples:
        bestguess wordle check moist crane:BYBBB
        bestguess wordle check sport crane:BYBBB --hard --puzzle none
    """
    default_to_today(options)
    screen = wordle_screen(options)
    result = screen.work(wordle.check, **options)
    screen.finish(result, as_json, render, no=not result.remaining)


def render(screen: Screen, result: "wordle.Check") -> None:
    if result.skill is not None:
        why = (
            f": it {result.ignores}"
            if result.ignores and result.ignores not in result.remark
            else ""
        )
        verdict = "could be the answer" if result.possible else f"cannot be the answer{why}"
        screen.say(f"{screen.upper(result.word)} {verdict}. Skill {result.skill:.0%}.")
    screen.say(result.remark)
