"""`bestguess wordle grade`"""

from bestguess import player, wordle
from bestguess.cli.flags import Csv, Json, Plot
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import naming, wordle_screen
from bestguess.common.errors import counted
from bestguess.wordle.core import commands


@game_flags
def command(
    options: commands.Grade, plot: Plot = None, csv_file: Csv = None, as_json: Json = False
) -> None:
    """Grade every move in a file of games. Nothing is stored.

    Examples:
        bestguess wordle grade games.jsonl --words original --by model
        bestguess wordle grade my-games.csv --csv moves.csv
    """
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen(options)
    options["history"] = player.past().answers  # a game may name its day
    outputs.finish(screen, screen.work(wordle.grade, **options), render)


def render(screen: Screen, grades: "wordle.Grades") -> None:
    """Show the summary. The moves are for --csv and --json."""
    moves = [move for game in grades.games for move in game.turns]
    games, proven = sum(group.games for group in grades.summary), sum(m.proven for m in moves)
    screen.say(
        f"{counted(games, 'game')} of {counted(len(moves), 'move')}, "
        f"{proven:,} of them proven ({naming(grades)})",
        "",
    )
    rows = (
        (
            group.group,
            f"{group.games:,}",
            f"{group.won:,}",
            _with_error(group.mean, group.mean_error),
            _with_error(group.guesses_lost, group.error),
            f"{group.illegal:,}",
        )
        for group in grades.summary
    )
    headings = [">Games", ">Won", ">Guesses", ">Guesses lost", ">Illegal moves"]
    screen.table([(grades.by or "group").capitalize(), *headings], rows)
    screen.say("Both are means for a game, with standard errors. --csv saves every move.")


def _with_error(value: float, error: float | None) -> str:
    return f"{value:.3f}" if error is None else f"{value:.3f} ± {error:.3f}"
