"""`bestguess wordle difficulty`"""

from functools import partial

from bestguess import wordle
from bestguess.cli.flags import Csv, Json, Plot
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.common.errors import percent
from bestguess.wordle.core import commands

_ENDS = 10  # of a whole list, so many of the hardest and of the easiest are shown


@game_flags
def command(
    options: commands.Difficulty, plot: Plot = None, csv_file: Csv = None, as_json: Json = False
) -> None:
    """How hard a word is for a person: its par, and why.

    Examples:
        bestguess wordle difficulty catch vigor
        bestguess wordle difficulty --hard --csv pars.csv
    """
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen(options)
    result = screen.work(wordle.difficulty, **options)
    outputs.finish(screen, result, partial(render, every="word" in options))


def render(screen: Screen, result: "wordle.Difficulty", every: bool) -> None:
    """Print `every` word's par, or else the hardest and the easiest of those that are not rude."""
    words = [found for found in result.words if every or found.word not in result.rude]
    shown = words if every or len(words) <= 2 * _ENDS else words[:_ENDS] + words[-_ENDS:]
    screen.say(f"Par, by a model of typical players (list: {result.word_list}, {result.mode} mode)")
    turns = list(result.words[0].distribution)[1:8]
    rows = (
        (
            screen.upper(found.word),
            f"{found.par:.2f}",
            *(f"{found.distribution[n]:.0%}" for n in turns),
            percent(found.loss),
            found.reason,
        )
        for found in shown
    )
    screen.table(["Word", ">Par", *(f">In {n}" for n in turns), ">Lost", "Why"], rows)
    if len(shown) < len(words):
        screen.say(f"The hardest and the easiest of {len(result.words):,}; --csv saves them all.")
