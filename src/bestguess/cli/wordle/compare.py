"""`bestguess wordle compare`"""

import sys
from contextlib import redirect_stdout
from typing import TYPE_CHECKING

from bestguess import wordle
from bestguess.cli.flags import Csv, Json, Plot
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen, number
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import show_guessable, wordle_screen
from bestguess.common.errors import counted
from bestguess.wordle.core import commands

if TYPE_CHECKING:
    from bestguess.wordle.bench.regrets import Regret


@game_flags
def command(
    options: commands.Compare, plot: Plot = None, csv_file: Csv = None, as_json: Json = False
) -> None:
    """Strategies on the same answers, beside the proven optimum.

    Examples:
        bestguess wordle compare entropy expected --words original
        bestguess wordle compare entropy mine:next_guess --answers mine.csv
    """
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen(options)
    with redirect_stdout(sys.stderr):  # whatever the user's strategy prints
        result = screen.work(wordle.compare, **options)
    outputs.finish(screen, result, render)


def render(screen: Screen, result: "wordle.Comparison") -> None:
    screen.say(f"{counted(result.games, 'game')}, {result.mode} mode (list: {result.word_list})")
    show_guessable(screen, result)
    if result.optimum is None:
        screen.say("No strategy always wins." if result.proven else "No optimum found yet.")
    else:
        verdict = "proven" if result.proven else f"at least {number(result.lower_bound or 0)}"
        opener = screen.upper(result.optimum_opener or "")
        screen.say(f"Optimum: {opener}, {number(result.optimum)} ({verdict})")
    rows = (
        (
            one.name,
            screen.upper(one.opener),
            number(one.total),
            f"{one.mean:.4f}",
            str(one.worst),
            f"{one.losses:,}",
            f"{one.difference:+.4f} ± {one.standard_error:.4f}" if place else "",
        )
        for place, one in enumerate(result.strategies)
    )
    screen.say("")
    headings = ["Strategy", "Opener", ">Total", ">Mean", ">Worst", ">Losses", ">Against the first"]
    screen.table(headings, rows)
    for one in result.strategies:
        if one.costliest:
            screen.say("", f"Where {one.name} gives away the most:")
            headings = ["After", ">Words", "Played", "Better", ">Guesses"]
            screen.table(headings, (_regret_row(screen, regret) for regret in one.costliest))


def _regret_row(screen: Screen, regret: "Regret") -> tuple[str, ...]:
    played = screen.upper(regret.played)
    return (
        " ".join(regret.rows) or "the start",
        f"{regret.remaining:,}",
        f"{played} (may lose)" if regret.risks_loss else played,
        screen.upper(regret.better),
        number(regret.gives_away),
    )
