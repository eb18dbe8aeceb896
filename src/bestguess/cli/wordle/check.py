"""`bestguess wordle check`"""

from typing import Annotated

import typer

from bestguess import wordle
from bestguess.cli.flags import Jobs, Json
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import Rows, game_flags
from bestguess.cli.wordle.tiles import wordle_screen


@game_flags
def command(
    options: "wordle.Options",
    word: Annotated[str, typer.Argument(metavar="WORD", help="The word that you have in mind.")],
    rows: Rows = None,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """What about my word? It names no other."""
    screen = wordle_screen(options)
    result = screen.work(wordle.check, word, rows or (), jobs=jobs, **options)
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
