"""`bestguess wordle verify`"""

from bestguess import wordle
from bestguess.cli.flags import Json
from bestguess.cli.screen import Screen, number
from bestguess.cli.verdict import show_problems
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.common.errors import counted
from bestguess.wordle.core import commands


@game_flags
def command(options: commands.Verify, as_json: Json = False) -> None:
    """Replay a strategy against every answer, or check a certificate.

    Examples:
        bestguess wordle verify salet.json
        bestguess wordle verify salet.tree --words original --hard
    """
    verdict = wordle.verify(**options)
    wordle_screen(options).finish(verdict, as_json, render, no=not verdict.valid)


def render(screen: Screen, verdict: "wordle.Verdict") -> None:
    after = f" after {' '.join(verdict.rows)}" if verdict.rows else ""
    answers = counted(verdict.answers, "answer")
    screen.say(f"{answers}{after}, {verdict.mode} mode (list: {verdict.word_list})")
    if verdict.total is not None:
        screen.say(f"Total {number(verdict.total)}, mean {verdict.mean:.4f}, worst {verdict.worst}")
    if verdict.valid and verdict.losses:
        screen.say(f"It wins {number(verdict.wins)}, and loses {counted(verdict.losses, 'game')}.")
    if verdict.valid and verdict.lower_bound is not None:
        openers = screen.upper(", ".join(verdict.openers))
        start = f"opens with {openers} and " if openers else ""
        cap = counted(verdict.max_guesses, "guess", "guesses")
        screen.say(
            f"The certificate is valid: in {verdict.mode} mode{after}, "
            f"no strategy that {start}always wins within {cap} costs less."
        )
    else:
        show_problems(screen, verdict.problems)
