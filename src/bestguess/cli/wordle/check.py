"""`bestguess wordle check`"""

from collections.abc import Sequence

from bestguess import wordle
from bestguess.cli.flags import Json
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import default_to_today, game_flags
from bestguess.cli.wordle.tiles import naming, wordle_screen, words_left
from bestguess.wordle.core import commands


@game_flags
def command(options: commands.Check, as_json: Json = False) -> None:
    """Grade the words that you have in mind, without naming any other.

    It plays today's NYT puzzle, unless you choose another game.

    Examples:
        bestguess wordle check moist crane:BYBBB
        bestguess wordle check sport,shout crane:BYBBB --hard --puzzle none
    """
    default_to_today(options)
    screen = wordle_screen(options)
    result = screen.work(wordle.check, **options)
    checks = result.checks if isinstance(result, wordle.Checks) else (result,)
    screen.finish(result, as_json, lambda *_: _render_all(screen, checks), not checks[0].remaining)


def _render_all(screen: Screen, checks: Sequence["wordle.Check"]) -> None:
    screen.say(f"{words_left(checks[0].remaining, checks[0].remaining)} ({naming(checks[0])})")
    for check in checks:
        render(screen, check)


def render(screen: Screen, check: "wordle.Check") -> None:
    """Show one word's grade."""
    if check.skill is not None:
        standing = "could be the answer" if check.possible else "cannot be the answer"
        if check.ignores and check.ignores not in check.remark:
            standing += f": it {check.ignores}"
        screen.say(f"{screen.upper(check.word)} {standing}. Skill {check.skill:.0%}.")
    screen.say(check.remark)
    if check.tip:
        screen.say(f"Tip: {check.tip}")
