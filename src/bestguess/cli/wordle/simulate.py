"""`bestguess wordle simulate`"""

import sys
from contextlib import redirect_stdout

from bestguess import wordle
from bestguess.cli.flags import Csv, Json, Plot
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import naming, wordle_screen
from bestguess.common.errors import counted
from bestguess.wordle.core import commands


@game_flags
def command(
    options: commands.Simulate, plot: Plot = None, csv_file: Csv = None, as_json: Json = False
) -> None:
    """Play a strategy against every answer.

    Examples:
        bestguess wordle simulate --words original --strategy entropy
        bestguess wordle simulate --puzzles 2026-09-01..2026-09-30 --opener slate
    """
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen(options)
    with redirect_stdout(sys.stderr):  # whatever the user's strategy prints
        result = screen.work(wordle.simulate, **options)
    outputs.finish(screen, result, render)


def render(screen: Screen, result: "wordle.Simulation") -> None:
    screen.say(
        f"{counted(result.games, 'game')} by {result.strategy}, "
        f"opening with {screen.upper(result.opener)} ({naming(result)})",
        f"Mean {result.mean:.4f}, total {result.total:,}, worst {result.worst}, "
        f"{counted(result.losses, 'loss', 'losses')}",
        "",
    )
    screen.bars("Guesses", result.distribution)
    screen.say("")
    rows = (
        (screen.words(game.answers, 4), screen.upper(" ".join(game.guesses)))
        for game in result.hardest[:5]
    )
    screen.table(["Hardest", "Guesses played"], rows)
