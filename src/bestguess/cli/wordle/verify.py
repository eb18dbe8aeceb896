"""`bestguess wordle verify`"""

from bestguess import wordle
from bestguess.cli.flags import Json, TreeFile
from bestguess.cli.screen import Screen, number
from bestguess.cli.verdict import show_problems
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.common.errors import counted


@game_flags
def command(options: "wordle.Options", tree: TreeFile, as_json: Json = False) -> None:
    """Replay a strategy tree against every answer, or check a certificate."""
    verdict = wordle.verify(tree, **options)
    wordle_screen(options).finish(verdict, as_json, render, no=not verdict.valid)


def render(screen: Screen, verdict: "wordle.Verdict") -> None:
    screen.say(
        f"{counted(verdict.answers, 'answer')}, {verdict.mode} mode (list: {verdict.word_list})"
    )
    if verdict.total is not None:
        screen.say(f"Total {number(verdict.total)}, mean {verdict.mean:.4f}, worst {verdict.worst}")
    if verdict.valid and verdict.lower_bound is not None:
        start = f" that opens with {screen.upper(', '.join(verdict.openers))}" * bool(
            verdict.openers
        )
        screen.say(f"The certificate is valid: no strategy{start} costs less.")
    else:
        show_problems(screen, verdict.problems)
